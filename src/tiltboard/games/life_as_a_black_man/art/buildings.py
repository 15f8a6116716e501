"""The sky and the buildings behind the spaces. Sizes are in cells."""

from math import cos, pi, sin
from zlib import crc32

from markupsafe import Markup

from tiltboard.scene.svg import Content, at, el, rect

NIGHT, DUSK, STONE, CREAM, GOLD = "#2c2750", "#4b4379", "#d9d2c4", "#fff6e0", "#ffc93c"


def _polygon(fill: str, *points: tuple[float, float]) -> Markup:
    return el("polygon", points=" ".join(f"{x:.2f},{y:.2f}" for x, y in points), fill=fill)


def dawn(name: str) -> Markup:
    stops = [(0, "#ffe9a8"), (0.35, "#ffc98a"), (0.7, "#f59a86"), (1, "#a8729f")]
    colours = [el("stop", offset=offset, stop_color=colour) for offset, colour in stops]
    return el("linearGradient", colours, id=name, x2=0, y2=1)


def rays(x: float, y: float, length: float) -> Content:
    def edge(turn: float) -> tuple[float, float]:
        return x + length * cos(turn * pi / 12), y + length * sin(turn * pi / 12)

    return [_polygon("#ffffff30", (x, y), edge(ray), edge(ray + 1)) for ray in range(0, 24, 2)]


def skyline(width: float, ground: float, tallest: float, colour: str, wide: float) -> Content:
    """Towers that grow toward the middle."""
    towers: list[Content] = []
    for number in range(int(width / wide) + 1):
        left, variety = number * wide, crc32(f"{colour}{number}".encode())
        central = 1 - abs(left + wide / 2 - width / 2) / width
        height = tallest * central * (0.62 + variety % 40 / 100)
        towers.append(rect(left, ground - height, wide * 0.92, height, fill=colour))
        towers.append(
            [
                rect(
                    left + wide * across, ground - height + 0.5 + floor, 0.3, 0.45, fill="#fff0c055"
                )
                for floor in range(min(4, int(height) - 1))
                for across in (0.2, 0.55)
                if variety >> (floor + int(across * 9)) & 1
            ]
        )
    return towers


def tower(left: float, top: float, width: float, ground: float) -> Content:
    """Downtown, whose windows are the spaces."""
    return [
        rect(left + width * 0.3, top - 0.9, width * 0.4, 1.0, fill=DUSK),
        rect(left + width * 0.12, top - 0.45, width * 0.76, 0.6, fill=DUSK),
        rect(left, top, width, ground - top, rx=0.15, fill=NIGHT),
    ]


def glass_tower(middle: float, top: float, ground: float) -> Content:
    left, right = middle - 1.55, middle + 1.55
    return [
        _polygon("#0b6f7d", (left, ground), (left, top), (right, top - 1), (right, ground)),
        _polygon(
            "#ffffff22", (middle, ground), (middle, top - 0.5), (right, top - 1), (right, ground)
        ),
    ]


def church(middle: float, ground: float) -> Content:
    roof = "#5d2f96"
    return at(
        middle,
        ground,
        rect(-0.08, -11.5, 0.16, 1.3, fill=GOLD),
        rect(-0.4, -11.2, 0.8, 0.16, fill=GOLD),
        rect(-0.75, -9.2, 1.5, 2, fill=CREAM),
        _polygon(roof, (-1, -9.1), (0, -10.5), (1, -9.1)),
        rect(-4.6, -3.2, 9.2, 3.2, fill="#f0e2c4"),
        _polygon(roof, (-5, -3.1), (-3, -4.6), (3, -4.6), (5, -3.1)),
        _polygon(CREAM, (-3, 0), (-3, -6.3), (0, -8.2), (3, -6.3), (3, 0)),
        _polygon(roof, (-3.5, -6), (0, -8.6), (3.5, -6), (3.2, -5.8), (0, -8), (-3.2, -5.8)),
        [rect(x - 0.35, -2.5, 0.7, 1.6, rx=0.35, fill="#f2a33c") for x in (-3.8, -2.1, 2.1, 3.8)],
        el("circle", cy=-4.5, r=0.85, fill=GOLD, stroke=roof, stroke_width=0.12),
    )


def prison_and_court(middle: float, ground: float) -> Content:
    return at(
        middle,
        ground,
        _polygon(STONE, (-3.2, -8.3), (0, -9.6), (3.2, -8.3)),
        rect(-2.8, -8.3, 5.6, 2.3, fill="#8d8779"),
        [rect(x - 0.2, -8.3, 0.4, 2.2, fill=CREAM) for x in (-2.5, -1.7, -0.9, 0.9, 1.7, 2.5)],
        rect(-3.2, -6.3, 6.4, 0.4, fill=STONE),
        rect(-3.4, -5.95, 6.8, 5.95, fill="#7c8591"),
        [rect(x * 0.45 - 0.04, -5.95, 0.08, 5.95, fill="#00000018") for x in range(-7, 8)],
    )
