"""A quiz card's choices: whether they refer to each other, and the letters typed before them."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from tiltboard.packs.normalization import slug

LETTERS = "abcdefghi"
ANSWER_AT = "answer_at"
"""The field that fixes a card's order, by the letter of its right answer."""

# These patterns read a choice as bare lower-case words. A false match costs only the shuffle.
_NONE = r"none|neither|ningun[ao]?|ni|aucune?"
_SOME = rf"{_NONE}|all|both|either|any|each|tod[ao]s|amb[ao]s|l[ao]s dos|toutes"
_OTHERS = (
    r"above|below|these|those|them|preceding|previous|foregoing|following|others?|listed|mentioned"
    r"|options?|choices?|answers?|anteriores|est[ao]s|ell[ao]s|opciones|respuestas|reponses"
)
_FILLER = (
    r"of|the|two|three|four|one|is|are|correct|true|right|wrong|false|incorrect|apply"
    r"|de|l[ao]s?|es|son|(?:in)?correct[ao]s?|ciert[ao]s?|verdader[ao]s?|fals[ao]s?|ces"
)
_BY_PLACE = re.compile(
    rf"\b(?:{_SOME}|one|two|some|not|no)(?: (?:{_FILLER}))* (?:{_OTHERS})\b"
    rf"|^(?:{_SOME})(?: (?:{_FILLER}))*$|^(?:they|these) are (?:all|both)\b"
    r"|\b(?:the|as) above$|^(?:only )?the (?:first|last) (?:two|three)\b|^[an]ota$"
)
_JOINT = r"and|or|nor|but not|y|o|ni|et|ou"
_NOUN = r"options?|choices?|answers?|opcion(?:es)?|respuestas?"
_BY_LETTER = re.compile(
    rf"\b(?:{_NOUN}) [a-f1-6]\b|\b(?:{_SOME}|only|solo|tanto) [a-f1-6] (?:{_JOINT}|como)\b"
    rf"|^(?:[a-f] )+(?:(?:{_JOINT}) )?[a-f](?: (?:{_FILLER}|only|both))*$"
    rf"|^(?:[1-6] )+(?:{_JOINT}) [1-6](?: (?:{_FILLER}|only|both))*$"
    rf"|^(?:(?:{_SOME}|only|solo|same as)(?: of| but| except)? (?:[a-f] )*)(?:(?:{_JOINT}) )?[a-f]$"
    rf"|^[a-f] (?:only|(?:{_JOINT}) [a-f]\b)|^la [a-f] y la [a-f]\b"
)
_LABEL = re.compile(
    r"[(\[]?(?P<letter>[a-i])(?:\.?[)\]]|\.-|\.(?= |\w\w)|:(?= )| [-–—] )\s*"
    r"|\(?(?P<number>[1-9])\)\s*",
    re.IGNORECASE,
)


def _words(choice: str) -> str:
    return slug(choice.replace("&", " and ")).replace("-", " ")


def names_letters(choice: str) -> bool:
    """As `Both A and B` does."""
    return bool(_BY_LETTER.search(_words(choice)))


def refers_to_others(choice: str) -> bool:
    return names_letters(choice) or bool(_BY_PLACE.search(_words(choice)))


def usual_rank(choice: str) -> tuple[bool, ...]:
    """Sorts plain choices first, and then `Both A and B`, `All of these` and `None of these`."""
    if not refers_to_others(choice):
        return (False,)
    return True, bool(re.match(rf"(?:{_NONE})\b", _words(choice))), not names_letters(choice)


def is_spoiled_by_shuffling(card: Mapping[str, Any]) -> bool:
    if "wrong" not in card or "answer" not in card or card.get(ANSWER_AT):
        return False
    return any(map(refers_to_others, (card["answer"], *card["wrong"])))


def split_label(choice: str) -> tuple[int, str]:
    """`B) Peru` as 2 and `Peru`. A choice with no label has 0."""
    found = _LABEL.match(choice)
    if not found or found.end() == len(choice):
        return 0, choice
    number = int(found["number"] or LETTERS.find(found["letter"].lower()) + 1)
    return number, choice[found.end() :]


def without_labels(choices: Sequence[str]) -> list[str] | None:
    """None unless the labels run A, B, C, since `B. B. King` may be a whole choice."""
    numbers, texts = zip(*map(split_label, choices), strict=True)
    in_a_run = numbers == tuple(range(1, len(choices) + 1))
    return [*texts] if in_a_run and len({text.casefold() for text in texts}) == len(texts) else None
