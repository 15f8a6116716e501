"""The box cover."""

from tiltboard.games.life_as_a_black_man.art import buildings
from tiltboard.games.life_as_a_black_man.art.buildings import GOLD, NIGHT
from tiltboard.games.life_as_a_black_man.art.symbols import AREAS
from tiltboard.games.life_as_a_black_man.schema.board import STARTS
from tiltboard.scene.svg import drawing, el, outlined, rect


def draw_cover() -> str:
    """Four roads lead up to one city."""
    roads = [
        outlined(
            el("path", d=f"M{foot} 15L{top} 10.5"), stroke=AREAS[area].colour, stroke_width=1.1
        )
        for area, foot, top in zip(STARTS, (-1, 6.5, 13.5, 21), (8.2, 9.4, 10.6, 11.8), strict=True)
    ]
    windows = [
        rect(8.55 + column * 0.8, 4.1 + row * 0.9, 0.5, 0.55, fill=GOLD, opacity=lit)
        for row in range(7)
        for column in range(4)
        for lit in [1 if (row * 3 + column * 5) % 4 else 0.25]
    ]
    city = [
        rect(0, 0, 20, 11, fill="url(#art-dawn)"),
        buildings.rays(10, 2, 30),
        el("circle", cx=10, cy=2, r=1.5, fill=GOLD, stroke="#fff", stroke_width=0.12),
        buildings.skyline(20, 10.5, 8, "#d98a8f", 1.7),
        buildings.skyline(20, 10.5, 5.5, "#96679a", 1.4),
        el("g", buildings.church(0, 0), transform="translate(3.8 10.5) scale(.5)"),
        buildings.glass_tower(14.2, 5.6, 10.5),
        buildings.tower(8.1, 3.6, 3.8, 10.5),
        windows,
        rect(0, 10.5, 20, 4, fill=NIGHT),
        roads,
    ]
    return drawing(
        400,
        280,
        el("defs", buildings.dawn("art-dawn")),
        el("g", city, transform="scale(20)"),
        preserveAspectRatio="xMidYMid slice",
    )
