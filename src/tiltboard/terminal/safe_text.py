"""Text that is safe to print. Each character gives one, so that columns stay in line."""

import shlex
import subprocess
import sys
import unicodedata

PLAINER = dict(zip("’‘“”–—−×…·←→↑↓─│═░♣♦♥♠╭╮╰╯", "''\"\"---x~.<>^v-|=#cdhs++++", strict=True))


def printable(text: str) -> str:
    """Packs' and players' words must not drive the terminal."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else " " for letter in text)


def as_typed(*words: object) -> str:
    """Part of a command, quoted for this system's shell."""
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return printable(join([*map(str, words)]))


def legible(text: str, encoding: str) -> str:
    """Printable, and with a likeness for each character that the console lacks."""
    text = printable(text)
    if _has(encoding, text):
        return text
    return "".join(letter if _has(encoding, letter) else _likeness(letter) for letter in text)


def _has(encoding: str, text: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True


def _likeness(letter: str) -> str:
    bare = unicodedata.normalize("NFKD", letter)[0]
    return PLAINER.get(letter) or (bare if bare.isascii() else "?")
