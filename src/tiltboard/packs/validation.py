"""From a pack's data to a pack, or to a list of every fault in it."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import ValidationError

from tiltboard.kernel.errors import TiltboardError, one_of, quoted
from tiltboard.kernel.rules import Pack
from tiltboard.packs.shape import (
    MOST_CARDS,
    CardModel,
    Fault,
    FieldError,
    Model,
    P,
    PackShape,
    Text,
)

M = TypeVar("M", bound=Model)

FORMAT = 1
ABOUT_FILE = "pack.toml"
BOARD_FILE = "board.toml"
MOST_FAULTS_SHOWN = 100
TOO_MANY = f"A pack holds at most {MOST_CARDS:,} cards in all, counting copies. Remove some"

_CURES = {
    "missing": "This is missing. Add it",
    "extra_forbidden": "No such field. Check its spelling, or remove it",
    "string_too_short": "This is empty. Fill it in",
    "string_too_long": "This is too long. Cut it to {max_length:,} characters",
    "too_short": "There are too few of these. Give at least {min_length}",
    "too_long": "There are too many of these. Give at most {max_length}",
    "greater_than_equal": "This is too low. Make it {ge:,g} or more",
    "less_than_equal": "This is too high. Make it {le:,g} or less",
    "multiple_of": "Make this a multiple of {multiple_of}",
}


class About(Model):
    format: int
    game: str
    title: Text
    licence: str = ""
    note: str = ""


class BadPack(TiltboardError):
    def __init__(self, faults: list[Fault]) -> None:
        self.faults = faults
        count = f"{len(faults)} fault{'s' * (len(faults) > 1)}"
        shown = [f"  {fault}" for fault in faults[:MOST_FAULTS_SHOWN]]
        super().__init__("\n".join([f"This pack has {count} to mend:", *shown]))

    def __reduce__(self) -> tuple[Any, ...]:
        return BadPack, (self.faults,)


def checked_pack(game: str, shape: PackShape[P], data: Any) -> Pack[P]:
    """`data` holds `about`, `board` and `decks`, as files or a record gave them."""
    faults: list[Fault] = []
    about = _checked_about(game, data["about"])
    decks = {
        name: _checked_deck(name, model, data["decks"].get(name), faults)
        for name, model in shape.decks.items()
    }
    faults += [
        Fault(f"{name}.toml", "", f"{game} has no such deck. Its decks: {one_of(shape.decks)}")
        for name in data["decks"]
        if name not in shape.decks
    ]
    if sum(card.count for cards in decks.values() for card in cards) > MOST_CARDS:
        raise BadPack([*faults, Fault("", "", TOO_MANY)])
    board = checked_model(shape.board, data["board"], BOARD_FILE, "", faults)
    unread = {f"{name}.toml" for name, cards in decks.items() if not cards}
    of_the_whole = [*shape.check_cards(decks), *(shape.check(decks, board) if board else ())]
    faults += [fault for fault in of_the_whole if fault.file not in unread]
    if faults or board is None:
        raise BadPack(faults)
    whole = {
        "about": about.model_dump(),
        "board": board.model_dump(),
        "decks": {name: [card.model_dump() for card in cards] for name, cards in decks.items()},
    }
    return Pack(whole, shape.build(decks, board))


def _checked_about(game: str, data: Any) -> About:
    """These faults come alone: under the wrong game or format, all others would be noise."""
    faults: list[Fault] = []
    written = data.get("format")
    if type(written) is int and written != FORMAT:
        cure = "Upgrade Tiltboard" if written > FORMAT else f"Write format = {FORMAT}"
        raise BadPack([Fault(ABOUT_FILE, "format", f"This format cannot be read. {cure}")])
    about = checked_model(About, data, ABOUT_FILE, "", faults)
    if about is None:
        raise BadPack(faults)
    if about.game != game:
        raise BadPack([Fault(ABOUT_FILE, "game", f"It is for {quoted(about.game)}, not {game}")])
    return about


def _checked_deck(
    name: str, model: type[CardModel], rows: Any, faults: list[Fault]
) -> list[CardModel]:
    file = f"{name}.toml"
    if isinstance(rows, Fault):
        faults.append(rows)
        return []
    if not isinstance(rows, list) or not 0 < len(rows) <= MOST_CARDS:
        faults.append(Fault(file, "", f"This deck needs 1 to {MOST_CARDS:,} [[cards]] entries"))
        return []
    cards = []
    for number, row in enumerate(rows, 1):
        given = row.get("id") if isinstance(row, dict) else None
        named = f" ({quoted(given)})" if isinstance(given, str) else ""
        if card := checked_model(model, row, file, f"card {number}{named}", faults, number - 1):
            cards.append(card)
    faults += [
        Fault(
            file, f"card {same!r}", f"{times} cards have this id. Give each its own", (same, "id")
        )
        for same, times in Counter(card.id for card in cards).items()
        if times > 1
    ]
    return cards


def checked_model(
    model: type[M], data: Any, file: str, where: str, faults: list[Fault], *at: int
) -> M | None:
    if isinstance(data, Fault):
        faults.append(data)
        return None
    try:
        return model.model_validate(data)
    except ValidationError as error:
        faults += _faults_in(error, file, where, at)
        return None


def _faults_in(
    error: ValidationError, file: str, where: str, at: tuple[int, ...]
) -> Iterator[Fault]:
    for problem in error.errors():
        field = " ".join(
            str(part + 1 if isinstance(part, int) else part) for part in problem["loc"]
        )
        if cure := _CURES.get(problem["type"]):
            what = cure.format(**problem.get("ctx", {}))
        else:
            what = problem["msg"].removeprefix("Value error, ")
        cause = problem.get("ctx", {}).get("error")
        path = (*at, *problem["loc"], *([cause.field] if isinstance(cause, FieldError) else []))
        yield Fault(file, ", ".join(filter(None, [where, field])), what, path)
