"""Reading a record. Only its open turn is run again, so it outlives changes to the rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, Field, NonNegativeInt, TypeAdapter, ValidationError

from tiltboard.kernel.chance import Chance
from tiltboard.kernel.errors import BadRecord, TiltboardError, one_of, quoted
from tiltboard.kernel.events import Event, Seats, as_tuples
from tiltboard.kernel.position import AnyPosition, Position, Result, Turn
from tiltboard.kernel.questions import Answer
from tiltboard.kernel.records import FORMAT, digest
from tiltboard.kernel.rules import Setup
from tiltboard.kernel.state import plain
from tiltboard.kernel.table import Checkpoint, Mismatch, Table

FindSetup = Callable[[str, int, dict[str, str], Any], Setup[Any, Any]]
"""Gives the setup for a record's game, players, options and pack."""


class _Turn(BaseModel):
    stage: str
    turns: NonNegativeInt
    order: Seats
    active: int | None
    chance: dict[str, NonNegativeInt]
    state: dict[str, Any]
    answers: tuple[Answer, ...]
    events: tuple[Event, ...]


class _Record(BaseModel):
    game: str
    revision: int
    players: int
    options: dict[str, str]
    key: Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
    result: Result | None
    pack: Any
    turns: Annotated[list[_Turn], Field(min_length=1)]


def load_record(record: object, find_setup: FindSetup) -> AnyPosition:
    if not isinstance(record, dict) or type(record.get("format")) is not int:
        raise BadRecord("This is not a Tiltboard record. Use what `match.record()` returned.")
    _check_format(record)
    try:
        checksum = digest({key: value for key, value in record.items() if key != "checksum"})
    except (TypeError, ValueError, RecursionError):
        raise _damaged("it is not JSON data") from None
    if record.get("checksum") != checksum:
        raise _damaged("its contents do not match its checksum")
    return load_parts(record, find_setup)


def load_parts(
    parts: dict[str, Any], find_setup: FindSetup, earlier: Sequence[Turn[Any]] = ()
) -> AnyPosition:
    """Opens a record that was kept in pieces, by a store that guards against damage itself.

    Its turns follow on from any `earlier` ones that have been read before.
    """
    _check_format(parts)
    try:
        record = _Record.model_validate(parts)
        setup = find_setup(record.game, record.players, record.options, record.pack)
        if record.revision > setup.rules.revision:
            raise BadRecord(f"This record is from newer rules of {record.game}. Upgrade Tiltboard.")
        return _position(record, setup, earlier)
    except ValidationError as error:
        first = error.errors()[0]
        raise _damaged(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    except TiltboardError:
        raise
    except (LookupError, TypeError, ValueError) as error:
        raise _damaged(f"its game cannot be in that state ({quoted(error)})") from error


def _check_format(record: dict[str, Any]) -> None:
    if record["format"] > FORMAT:
        raise BadRecord(
            f"This record has format {quoted(record['format'])}, and this Tiltboard reads up to "
            f"{FORMAT}. Upgrade Tiltboard."
        )


def _damaged(cause: str) -> BadRecord:
    return BadRecord(f"This record is damaged: {cause}. Use an unedited copy.")


def _position(record: _Record, setup: Setup[Any, Any], earlier: Sequence[Turn[Any]]) -> AnyPosition:
    fields = plain(earlier[-1].start.state) if earlier else {}
    *past, last = *earlier, *_turns(record, setup, fields)
    if broken := setup.broken_laws(last.start.state):
        raise _damaged(f"it breaks the law that {one_of(broken)}")
    position = Position(tuple(past), Table(setup, last.start))
    if record.result is not None:
        return replace(position, result=record.result)
    try:
        return position.run(last.steps)
    except Mismatch:
        if record.revision == setup.rules.revision:
            raise _damaged("its last answers do not fit their questions") from None
        return position.run(())


def _turns(record: _Record, setup: Setup[Any, Any], fields: dict[str, Any]) -> list[Turn[Any]]:
    key = bytes.fromhex(record.key)
    kind: type = setup.rules.state
    turns = []
    for turn in record.turns:
        fields |= turn.state
        state = _reader(kind).validate_python(fields)
        chance = Chance(key, turn.chance)
        start = Checkpoint(state, chance, turn.order, turn.stage, turn.turns, turn.active)
        events = tuple(
            Event(name, setup.rules.events.typed(name, as_tuples(facts)), to)
            for name, facts, to in turn.events
        )
        turns.append(Turn(start, turn.answers, events))
    return turns


@cache
def _reader(state: Any) -> TypeAdapter[Any]:
    return TypeAdapter(state)
