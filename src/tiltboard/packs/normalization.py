"""One spelling for text that looks the same, whichever program it came through."""

import re
import unicodedata

_TERMINAL_CODE = r"\x1b\[[0-9;]*m"
_UNSEEN = re.compile(
    rf"{_TERMINAL_CODE}|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ud800-\udfff\ufeff\ufffe\uffff]"
)
_LINE_BREAK = re.compile(r"\r\n?|[\x0b\x0c\u2028\u2029]")
_MANY_ACCENTS = re.compile(r"(?<![^\w\s])[^\w\s]{64}")


def plain(text: str) -> str:
    """With no padding, control codes, no-break spaces or detached accents."""
    if text.isascii() and text.isprintable():
        return text.strip()
    text = _LINE_BREAK.sub("\n", _UNSEEN.sub("", text)).replace("\xa0", " ")
    if not _MANY_ACCENTS.search(text):  # Joining those would take quadratic time.
        text = unicodedata.normalize("NFC", text)
    return text.strip()


def slug(text: str) -> str:
    """`Crème Brûlée!` as `creme-brulee`. Only the start of a long text counts."""
    bare = re.sub(r"[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", text[:200]))
    return "-".join(re.findall(r"[a-z0-9]+", bare.casefold()))


def as_id(text: str) -> str:
    """An id stays as it is, and anything else becomes one, if it has Latin letters or digits."""
    return text if re.fullmatch(r"[a-z0-9][a-z0-9-]{0,79}", text) else slug(text)[:80]
