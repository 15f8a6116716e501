"""A match as whole turns, however many stages each has."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from tiltboard.kernel import Event
from tiltboard.kernel.position import AnyPosition, Turn
from tiltboard.kernel.questions import Answer
from tiltboard.kernel.table import STAGES, TURN, Checkpoint


@dataclass(frozen=True, slots=True)
class WholeTurn:
    seat: int
    stages: tuple[Turn[Any], ...]
    end: Checkpoint[Any]
    answers_before: int

    @property
    def start(self) -> Checkpoint[Any]:
        return self.stages[0].start

    @property
    def answers(self) -> list[Answer]:
        return [answer for stage in self.stages for answer in stage.answers]

    @property
    def events(self) -> list[Event]:
        return [event for stage in self.stages for event in stage.events]


def whole_turns(position: AnyPosition) -> list[WholeTurn]:
    """Those that are finished."""
    stages = position.turns
    begins = [index for index, stage in enumerate(stages) if stage.start.stage == TURN]
    turns = []
    answers = sum(len(stage.steps) for stage in stages[: begins[0]]) if begins else 0
    for first, following in pairwise(begins):
        own, seat = stages[first:following], stages[first].start.active
        if seat is not None:
            turns.append(WholeTurn(seat, own, stages[following].start, answers))
        answers += sum(len(stage.steps) for stage in own)
    return turns


def turn_start(position: AnyPosition) -> Checkpoint[Any] | None:
    """Of the turn that is under way, or that the cap has cut off."""
    if position.result and position.result.winners:
        return None
    starts = (stage.start for stage in reversed(position.turns))
    return next((start for start in starts if start.stage == TURN), None)


def without_past(position: AnyPosition) -> AnyPosition:
    return replace(position, past=())


def answers_this_turn(position: AnyPosition) -> list[Answer]:
    stages = position.turns
    first = max((at for at, one in enumerate(stages) if one.start.stage == TURN), default=0)
    return [answer for stage in stages[first:] for answer in stage.answers]


def luck_used(at: Checkpoint[Any]) -> int:
    return sum(drawn for stream, drawn in at.chance.used.items() if stream != STAGES)


def drew_on_chance(before: Checkpoint[Any], after: Checkpoint[Any]) -> bool:
    return luck_used(before) != luck_used(after)


def open_answers(position: AnyPosition) -> list[Answer]:
    """Every listed answer of every seat."""
    offers = () if position.result else position.table.offers
    return [
        Answer(offer.seat, offer.question.kind, choice, "bot")
        for offer in offers
        for choice in offer.listed()
    ]
