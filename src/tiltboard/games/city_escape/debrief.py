"""What the debrief tells of City Escape."""

from tiltboard.games.city_escape.parts import Heist
from tiltboard.games.city_escape.state import State, route_of
from tiltboard.games.city_escape.telling import story, tell
from tiltboard.scene.lesson import Course, Lesson, Swing, unranking


def cause(swing: Swing, _heist: Heist) -> str:
    ways = {how for how, _start, _end in swing.own("moves")}
    if "flee" in ways and swing.gain < 0:
        return "fled from the alarm"
    if "switch" in ways:
        return "switched places" if swing.gain > 0 else "was caught in a switch"
    return "played several cards" if len(swing.own("plays")) > 1 and swing.gain > 0 else ""


LESSON: Lesson[State, Heist] = Lesson(
    course=Course(
        title="Spaces from the start",
        noun="space",
        progress=lambda _setup, state, seat: state.players[seat].at,
        goal=lambda setup: route_of(setup).last,
        cause=cause,
    ),
    unranked=unranking(story=story, tell=tell),
)
