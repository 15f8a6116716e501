"""What one seat is shown, as parts for `as_json`. Beside its log, nothing else reaches a client."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

import orjson

from tiltboard.kernel import Event, Table
from tiltboard.kernel.position import AnyPosition, Position, Turn
from tiltboard.kernel.sight import AnySight, Sight
from tiltboard.kernel.state import plain
from tiltboard.scene.parts import Line
from tiltboard.scene.staging import Names, Staging

AnyStaging = Staging[Any, Any]


def as_json(shown: Any) -> bytes:
    """The JSON of `plain(shown)`, several times sooner."""
    return orjson.dumps(shown, plain, orjson.OPT_NON_STR_KEYS)


def kept_json(shown: Any) -> bytes:
    """A copy, as even the shortest of orjson's results holds on to 4 KB."""
    return memoryview(as_json(shown)).tobytes()


def shown_scene(staging: AnyStaging, sight: AnySight, names: Names) -> dict[str, Any]:
    result = sight.result and {**plain(sight.result), "story": staging.story(sight, names)}
    return {
        **vars(staging.scene(sight, names)),
        "active": sight.active,
        "waiting": sorted(sight.waiting),
        "turns": sight.turns,
        "result": result,
    }


def shown_question(staging: AnyStaging, sight: AnySight, names: Names) -> dict[str, Any] | None:
    if sight.question is None or not sight.choices:
        return None
    wording = vars(staging.word(sight, names))
    return {"kind": sight.question.kind, "required": sight.required, **wording}


def seconds_to_show(events: Iterable[Event], tell: Callable[[Event], Line]) -> float:
    """Only public events count, or the length of a pause would tell of a private one."""
    return sum(cue.seconds for event in events if event.to is None and (cue := tell(event).cue))


def turn_by_turn(position: AnyPosition) -> Iterator[tuple[Turn[Any], AnyPosition]]:
    """Each turn, with the position that it left."""
    turns = position.past if position.result else position.turns
    for number, turn in enumerate(turns, 1):
        if number == len(turns):
            yield turn, position
        else:
            yield turn, Position(turns[:number], Table(position.setup, turns[number].start))


class NamedTurn(NamedTuple):
    """A turn as a spectator saw it."""

    events: list[tuple[Event, Names]]
    sight: AnySight
    """Of the table that it left, and `names` for that."""
    names: Names


def named_turns(
    position: AnyPosition, names: Names, names_at: Callable[[int], Names] | None = None
) -> Iterator[NamedTurn]:
    """If names changed during play, `names_at` has those for the event of each number."""
    names_at, passed = names_at or (lambda _event: names), 0
    for turn, then in turn_by_turn(position):
        numbered = enumerate(turn.events, passed)
        events = [(event, names_at(number)) for number, event in numbered if event.to is None]
        passed += len(turn.events)
        yield NamedTurn(events, Sight.of(then, None), names if then.result else names_at(passed))


def frames(
    staging: AnyStaging,
    position: AnyPosition,
    names: Names,
    names_at: Callable[[int], Names] | None = None,
) -> Iterator[dict[str, Any]]:
    """A spectator's log and scene after each turn. No rule is run."""
    told = 0
    for turn in named_turns(position, names, names_at):
        log = [
            {"n": line, **vars(staging.tell(event, position.table.pack, named))}
            for line, (event, named) in enumerate(turn.events, told + 1)
        ]
        told += len(log)
        yield plain({"log": log, "scene": shown_scene(staging, turn.sight, turn.names)})
