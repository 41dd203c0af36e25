"""Several queries in one text. Nothing here guards the database: each query is checked as run."""

import re

from psobp_engine.tables.sources.addresses import Backend

_COMMENTS = r"--[^\n]*|/\*.*?\*/"
_MYSQL_COMMENTS = r"--(?=\s|$)[^\n]*|\#[^\n]*|/\*.*?\*/"

# A doubled quotation mark needs no rule: it reads as two quoted texts side by side.
_QUOTED = r"""'[^']*'|"[^"]*"|`[^`]*`"""
_QUOTED_BY_BACKEND = {
    Backend.SQLITE: rf"{_QUOTED}|\[[^\]]*\]",
    Backend.POSTGRESQL: rf"\b[eE]'(?:[^'\\]|\\.|'')*'|\$(?P<tag>\w*)\$.*?\$(?P=tag)\$|{_QUOTED}",
    Backend.MYSQL: r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|`[^`]*`""",
    Backend.ORACLE: _QUOTED,
}

_NAME = r"""(?:"[^"]*")+|(?:`[^`]*`)+|\[[^\]]*\]|\w+"""
# FROM also stands within a function's brackets, as in EXTRACT(YEAR FROM day).
_FIRST_TABLE = re.compile(
    rf"\bFROM\s+(?:(?:{_NAME})\.)*+(?P<table>(?>{_NAME}))(?!\s*\))", re.IGNORECASE
)


def split_statements(sql: str, backend: Backend) -> list[str]:
    """Split at each semicolon outside quotes and comments. Parts with no SQL are dropped."""
    comments = _MYSQL_COMMENTS if backend is Backend.MYSQL else _COMMENTS
    tokens = rf"(?P<comment>{comments})|{_QUOTED_BY_BACKEND[backend]}|\S"
    statements = []
    start = 0
    holds_sql = False
    for token in re.finditer(tokens, sql, re.DOTALL):
        if token[0] == ";":
            if holds_sql:
                statements.append(sql[start : token.start()].strip())
            start = token.end()
            holds_sql = False
        elif token["comment"] is None:
            holds_sql = True
    if holds_sql:
        statements.append(sql[start:].strip())
    return statements


def first_table_name(statement: str) -> str | None:
    """The first table that the statement seems to read, without its schema and quotes."""
    found = _FIRST_TABLE.search(statement)
    return found["table"].strip('"`[]') if found else None
