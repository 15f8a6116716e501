"""HTML that came along when a card was pasted from a web page or exported by a quiz site."""

import html
import re

from tiltboard.packs.normalization import plain

_BLOCKS = ("p", "div", "li", "ul", "ol", "tr", "td", "pre", "blockquote", "h1", "h2", "h3", "h4")
_INLINE = ("a", "b", "i", "u", "s", "em", "strong", "span", "font", "code", "mark", "small", "cite")
_OTHER = ("br", "hr", "img", "sub", "sup", "style", "table", "tbody", "o:p", "html", "body")
_ATTRIBUTE = r"""\s++[\w:-]++=(?:"[^"<]*+"|'[^'<]*+'|[^\s<>]++)"""
_TAG = re.compile(
    rf"<(/?)({'|'.join(_BLOCKS + _INLINE + _OTHER)})(?:{_ATTRIBUTE})*+\s*+/?>|<!--[^<>]*-->",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&#?\w{1,32};")
# With a space or nothing on both sides, as in `What does <br> do?`, a tag is what is asked about.
_BREAK = re.compile(r"<br ?/?>(?=[^\s?.,])|[^\s(\"'“‘]<br ?/?>", re.IGNORECASE)
_SMALL = {
    "sup": (str.maketrans("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ"), "^"),
    "sub": (str.maketrans("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎"), "_"),
}
_LONGEST = 10_000


def without_entities(text: str) -> str:
    """Only those that end in a semicolon, so that `&copy` in an address stays."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def without_markup(text: str) -> str:
    """`3 < 5`, `List<String>` and a tag that stands alone are no markup, and stay."""
    if len(text) > _LONGEST or not ("<" in text or "&" in text):
        return text
    tags = {(tag[1], tag[2].lower()) for tag in _TAG.finditer(text) if tag[2]}
    if any(("/", name) in tags for slash, name in tags if not slash) or _BREAK.search(text):
        return plain(_as_shown(text))
    return plain(without_entities(text))


def _as_shown(text: str) -> str:
    from bs4 import BeautifulSoup

    marks = re.compile(rf"{_TAG.pattern}|{_ENTITY.pattern}|(?P<stray>[<&])", re.IGNORECASE)
    sound = marks.sub(lambda mark: html.escape(mark[0]) if mark["stray"] else mark[0], text)
    soup = BeautifulSoup(sound, "html.parser")
    for tag in soup.find_all(_SMALL):
        tag.replace_with(_raised_or_lowered(tag.name, tag.get_text()))
    for tag in soup.find_all([*_BLOCKS, "br", "hr"]):
        tag.insert_before("\n")
        tag.insert_after("\n")
    return re.sub(r"\s*\n\s*", "\n", re.sub("[ \xa0]+", " ", soup.get_text()))


def _raised_or_lowered(kind: str, text: str) -> str:
    """10<sup>3</sup> must not become 103."""
    table, sign = _SMALL[kind]
    if all(ord(character) in table for character in text):
        return text.translate(table)
    if text in ("st", "nd", "rd", "th", "o", "®", "™"):
        return text
    return f"{sign}({text})" if text[1:] else f"{sign}{text}"
