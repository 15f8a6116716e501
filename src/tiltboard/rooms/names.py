"""The names at a table: which a person may take, and what the bots are called."""

import unicodedata
from collections.abc import Collection, Iterator
from itertools import count

import regex

from tiltboard.kernel.errors import TiltboardError

BOT_NAMES = ("Pebble", "Comet", "Waffle", "Fig", "Quill", "Thimble", "Radish", "Nutmeg", "Zinc")
LONGEST_NAME = 24

# The last three count as symbols, but show nothing. One is the blank of Braille.
_UNSEEN = r"\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Cs}\u2800\ufffc\U0001d159"
_INVISIBLE = regex.compile(f"[{_UNSEEN}]")
_PART_OF_A_CHARACTER = regex.compile(r"\p{Join_Control}|\p{Variation_Selector}|\p{Emoji_Component}")
"""Invisible, but emoji and some scripts need them."""
_VISIBLE = regex.compile(rf"[^{_UNSEEN}\p{{Mark}}\s]")
_PILED_MARKS = regex.compile(r"[\p{Mn}\p{Me}]{5}|\p{Script=Inherited}{4}")
"""Tibetan and Hebrew put up to four of their own on a letter. Accents come in threes at most."""


def checked_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if not 1 <= len(name) <= LONGEST_NAME:
        raise TiltboardError(f"A name has 1 to {LONGEST_NAME} characters, not {len(name)}.")
    if not _VISIBLE.search(name) or _INVISIBLE.search(_PART_OF_A_CHARACTER.sub("", name)):
        raise TiltboardError("That name holds invisible characters. Use ones that can be seen.")
    if _PILED_MARKS.search(_INVISIBLE.sub("", name)):
        raise TiltboardError("That name piles too many marks on one letter. Leave some out.")
    return name


def distinct_name(name: str, taken: Collection[str]) -> str:
    """With a number after it, if it could be mistaken for one that is taken."""
    return next(one for one in _numbered([name]) if not _is_like_any(one, taken))


def bot_name(taken: Collection[str]) -> str:
    """If it can be, one with an initial of its own."""
    initials = {name[:1].upper() for name in taken}
    names = sorted(BOT_NAMES, key=lambda name: name[0] in initials)
    return next(one for one in _numbered(names) if not _is_like_any(one, taken))


def _numbered(names: Collection[str]) -> Iterator[str]:
    yield from names
    yield from (f"{name} {number}" for number in count(2) for name in names)


def _is_like_any(name: str, others: Collection[str]) -> bool:
    looks = _looks(name)
    return any(looks & _looks(other) for other in others)


def _looks(name: str) -> set[str]:
    """Case is folded both before and after, as "Ian" is like "ian" and also like "lan"."""
    return {_skeleton(name.casefold()), _skeleton(_skeleton(name).casefold())}


def _skeleton(text: str) -> str:
    """The same for texts that look alike, as in Unicode's standard on security (UTS 39)."""
    prototypes = "".join(map(_prototype, unicodedata.normalize("NFKD", _INVISIBLE.sub("", text))))
    return unicodedata.normalize("NFKD", prototypes)


def _prototype(character: str) -> str:
    # Its tables take a moment to load, and only a room needs them.
    from confusable_homoglyphs.confusables import confusables_data as look_alikes

    # A prototype lists all that look like it, and each of those lists only the prototype.
    if len(alike := look_alikes.get(character, ())) != 1:
        return character
    other: str = alike[0]["c"]
    return other if len(look_alikes.get(other, ())) > 1 else min(character, other)
