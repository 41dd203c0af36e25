import pytest

from psobp_engine.runtime.messages import Message
from psobp_engine.runtime.names import readable


def undecoded(name, encoding):
    return name.encode(encoding).decode(errors="surrogateescape")


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("体检2019.csv", "gbk"),
        ("一院体检.xlsx", "gbk"),
        ("Müller.csv", "cp1252"),
        ("café.csv", "cp1252"),
        ("体检 é 😀.csv", "utf-8"),
    ],
)
def test_a_name_reads_as_it_was_written(name, encoding):
    assert readable(undecoded(name, encoding)) == name


def test_a_folder_and_its_file_may_differ_in_encoding():
    assert readable("/数据/" + undecoded("体检.csv", "gbk")) == "/数据/体检.csv"


def test_half_a_character_is_replaced():
    assert readable("a\ud83d.csv") == "a\N{REPLACEMENT CHARACTER}.csv"


def test_a_message_holds_readable_names():
    name = undecoded("体检", "gbk")
    assert str(Message("files", "{one}: {all}", one=name, all=[name])) == "体检: 体检"
