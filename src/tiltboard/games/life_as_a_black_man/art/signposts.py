"""What the printed board adds, as no space lights up on it: arrows, doors and two rents."""

from collections.abc import Iterator
from math import atan2, degrees

from tiltboard.games.life_as_a_black_man.art.buildings import NIGHT
from tiltboard.games.life_as_a_black_man.art.layout import CORPORATE_X, MIDDLE, SKY, Layout, Point
from tiltboard.games.life_as_a_black_man.rules.payday import RENTS
from tiltboard.games.life_as_a_black_man.schema.board import CHURCH_DOOR, STARTS
from tiltboard.games.life_as_a_black_man.schema.effects import dollars
from tiltboard.scene.svg import Content, at, el, square, text

DOORS = {"church": "IN", CHURCH_DOOR: "OUT", "prison": "IN", "corporate": "IN"}


def signposts(layout: Layout, cell: int) -> Content:
    head = el("path", d="M-4-7L6 0L-4 7z", fill=NIGHT, stroke="#fff", stroke_width=1.5)
    arrows = [
        at(x * cell, y * cell, el("g", head, transform=f"rotate({turn:.0f})"))
        for (x, y), turn in _arrows(layout)
    ]
    doors = [
        at(x * cell, y * cell, square(36, rx=8, fill="#fff"), text(word, 17, y=6, fill=NIGHT))
        for name, word in DOORS.items()
        for x, y in [layout.places[name]]
    ]
    rents = [
        text(f"Rent {dollars(RENTS[area])}", size, x=x * cell, y=y * cell, fill=ink)
        for area, size, x, y, ink in (
            ("downtown", 24, MIDDLE - 7.9, SKY + 1.1, NIGHT),
            ("corporate", 17, CORPORATE_X, layout.ground - 0.2, "#fff"),
        )
    ]
    return [doors, rents, el("g", arrows, data_ink="keep")]


def _arrows(layout: Layout) -> Iterator[tuple[Point, float]]:
    board = layout.board
    for name, steps in board.ahead.items():
        for step in steps:
            here, there = layout.places[name], layout.places[step]
            if board.area(name) == board.area(step) == "downtown":
                continue
            if board.area(step) == "downtown":  # The roads out leave upward, and then bend.
                last_leg = Point(there.x, there.y + 1.1), there
                if board.area(name) not in STARTS:
                    last_leg = Point(there.x + 2, there.y), there
                yield _between(here, Point(here.x, here.y - 1.1))
                yield _between(*last_leg)
            else:
                yield _between(here, there)


def _between(here: Point, there: Point) -> tuple[Point, float]:
    middle = Point((here.x + there.x) / 2, (here.y + there.y) / 2)
    return middle, degrees(atan2(there.y - here.y, there.x - here.x))
