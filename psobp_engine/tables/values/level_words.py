"""The levels that clinics share, such as male and never, in their usual spellings."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from psobp_engine.runtime.messages import Message
from psobp_engine.tables.values.levels import level_key


class _CommonLevel(NamedTuple):
    title: Message
    synonyms: str = ""  # folded, and parted by "|"


_COMMON_LEVELS = (
    _CommonLevel(Message("level", "male"), "m|man|men|男|男性"),
    _CommonLevel(Message("level", "female"), "f|woman|women|女|女性"),
    _CommonLevel(Message("level", "yes"), "y|true|是|有"),
    _CommonLevel(Message("level", "no"), "n|false|否|无|没有"),
    _CommonLevel(
        Message("level", "never"), "never smoked|never smoker|从不|从未|从不吸烟|从不饮酒"
    ),
    _CommonLevel(Message("level", "former"), "former smoker|ex-smoker|quit|已戒|已戒烟|已戒酒"),
    _CommonLevel(Message("level", "current"), "current smoker|目前仍有|现在吸烟|目前吸烟"),
    _CommonLevel(Message("level", "rarely"), "seldom|很少"),
    _CommonLevel(Message("level", "occasionally"), "occasional|偶尔"),
    _CommonLevel(Message("level", "sometimes"), "有时"),
    _CommonLevel(Message("level", "often"), "frequently|经常"),
    _CommonLevel(Message("level", "weekly"), "每周"),
    _CommonLevel(Message("level", "daily"), "every day|每天|每日"),
    _CommonLevel(Message("level", "primary"), "primary school|小学"),
    _CommonLevel(Message("level", "middle school"), "junior high|初中"),
    _CommonLevel(Message("level", "secondary"), "secondary school|中学"),
    _CommonLevel(Message("level", "high school"), "高中"),
    _CommonLevel(Message("level", "college"), "大专或大学"),
    _CommonLevel(Message("level", "university"), "大学"),
    _CommonLevel(Message("level", "postgraduate"), "研究生"),
    _CommonLevel(Message("level", "none")),
    _CommonLevel(Message("level", "low")),
    _CommonLevel(Message("level", "light")),
    _CommonLevel(Message("level", "mild")),
    _CommonLevel(Message("level", "medium")),
    _CommonLevel(Message("level", "moderate")),
    _CommonLevel(Message("level", "high")),
    _CommonLevel(Message("level", "heavy")),
    _CommonLevel(Message("level", "severe")),
    _CommonLevel(Message("level", "very poor")),
    _CommonLevel(Message("level", "poor")),
    _CommonLevel(Message("level", "fair")),
    _CommonLevel(Message("level", "good")),
    _CommonLevel(Message("level", "very good")),
    _CommonLevel(Message("level", "excellent")),
)
_TITLES = {each.title.template: each.title for each in _COMMON_LEVELS}
_WORD_OF_SPELLING = {
    spelling: each.title.template
    for each in _COMMON_LEVELS
    for spelling in (each.title.template, *each.synonyms.split("|"))
    if spelling
}
# What these say to a question that takes only yes or no. "Former" could be either.
_AS_YES_OR_NO = {"never": "no", "current": "yes", "daily": "yes"}
_INITIALS = ({"m", "f"}, {"y", "n"})  # alone, M may be medium or married


def common_title(level: str, levels: Iterable[str]) -> Message | str:
    """A common English level as a message, so that it is translated; any other as it is."""
    if level_key(level) not in _WORD_OF_SPELLING:  # spares reading hundreds of levels for each
        return level
    word = _words_of(levels).get(level_key(level))
    is_own_wording = not level.isascii() or " " in level
    if word is None or (is_own_wording and level_key(level) != word):
        return level
    return _TITLES[word]


def same_levels(texts: Iterable[str], level_of_name: Mapping[str, str]) -> dict[str, str]:
    """The level that each text means, where exactly one does. A level may have several names."""
    words = _words_of(level_of_name)
    by_word: dict[str, set[str]] = {}
    for name, level in level_of_name.items():
        by_word.setdefault(words.get(level_key(name), ""), set()).add(level)
    by_word.pop("", None)
    is_yes_or_no = by_word.keys() >= {"yes", "no"} and len(set(level_of_name.values())) == 2
    by_key = {level_key(name): level for name, level in level_of_name.items()}
    found = {}
    for text in texts:
        key = level_key(text)
        word = _WORD_OF_SPELLING.get(key, "")
        if is_yes_or_no:
            word = _AS_YES_OR_NO.get(word, word)
        if key in by_key:
            found[text] = by_key[key]
        elif len(by_word.get(word, ())) == 1:
            (found[text],) = by_word[word]
    return found


def _words_of(levels: Iterable[str]) -> dict[str, str]:
    """From the key of each common level to its English word."""
    keys = {level_key(level) for level in levels}
    for pair in _INITIALS:
        letters = {key for key in keys if len(key) == 1 and key.isascii()}
        if letters != pair:
            keys -= pair
    return {key: _WORD_OF_SPELLING[key] for key in keys if key in _WORD_OF_SPELLING}
