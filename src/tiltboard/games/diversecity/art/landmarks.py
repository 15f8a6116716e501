"""The city's buildings and greenery. A landmark is about 130 wide, and stands on y = 45."""

from collections.abc import Callable

from markupsafe import Markup

from tiltboard.scene.shapes import disc, shape
from tiltboard.scene.svg import Content, at, el, joined, outlined, rect, use

CREAM, STONE, BRICK, INK = "#fff8e8", "#e3d5bb", "#d9694a", "#33394a"
GOLD, GLASS, LEAF, WATER, WOOD = "#ffc93c", "#a9e0f2", "#3f9f56", "#6cc4ea", "#9a6238"
ROOFS = ("#f08a6c", "#f6c453", "#7cc0e0", "#b79be0", "#f4a6bd", "#8fd0b4")


def _line(course: str, stroke: str, width: float = 3) -> Markup:
    return outlined(el("path", d=course), stroke=stroke, stroke_width=width)


def _arch(x: float, top: float, width: float, fill: str, foot: float = 45) -> Markup:
    half = width / 2
    return shape(f"M{x - half} {foot}V{top + half}a{half} {half} 0 0 1 {width} 0V{foot}z", fill)


def tree(x: float, y: float, radius: float = 17) -> Markup:
    return joined(
        [
            disc(x + 3, y + 4, radius, "#00000018"),
            disc(x, y, radius, LEAF),
            disc(x - radius / 4, y - radius / 4, radius * 0.6, "#62bd6e"),
        ]
    )


def house(x: float, y: float, variety: int) -> Markup:
    """A roof from above: pitched either way, or flat."""
    detail = (
        rect(-18, 0, 36, 18, fill="#00000022"),
        rect(0, -18, 18, 36, fill="#00000022"),
        joined([rect(-13, -13, 26, 26, rx=2, fill="#ffffff55"), rect(0, -9, 9, 7, fill=CREAM)]),
    )
    return at(
        x,
        y,
        rect(-15, -14, 36, 36, rx=3, fill="#00000020"),
        rect(-18, -18, 36, 36, rx=3, fill=ROOFS[variety % len(ROOFS)]),
        detail[variety // len(ROOFS) % len(detail)],
    )


def _hall(colour: str) -> Content:
    return [
        rect(-56, -18, 112, 63, rx=4, fill=colour),
        _arch(0, -58, 64, colour),
        disc(0, -27, 21, CREAM),
        use("piano", 27, y=-27, color=colour),
        rect(-62, 0, 124, 15, rx=4, fill=GOLD),
        [disc(x, 7.5, 2.6, "#fff") for x in range(-54, 55, 12)],
        [_arch(x, 21, 20, INK) for x in (-32, 0, 32)],
    ]


def _museum(colour: str) -> Content:
    return [
        rect(-50, -20, 100, 58, fill=colour),
        shape("M-64-18L0-56L64-18z", CREAM),
        _line("M-64-18L0-56L64-18z", colour, 5),
        disc(0, -32, 7, GOLD),
        [rect(x - 5, -15, 10, 50, fill=CREAM) for x in (-46, -23, 0, 23, 46)],
        rect(-58, 33, 116, 6, fill=STONE),
        rect(-66, 39, 132, 6, fill=CREAM),
    ]


def _lanterns(colour: str) -> Content:
    return [
        el("ellipse", cy=30, rx=64, ry=17, fill=WATER),
        _line("M-36 32Q0-2 36 32", colour, 9),
        _line("M-58 28V-52M58 28V-52", WOOD, 5),
        _line("M-58-48Q0-22 58-48", INK, 2),
        [
            at(
                x,
                y,
                el("ellipse", rx=12, ry=14, fill=fill),
                _line("M-5-14h10M-5 14h10M0 14v7", INK),
            )
            for x, y, fill in [(-36, -25, "#ef5b4c"), (0, -20, GOLD), (36, -25, "#ef5b4c")]
        ],
    ]


def _market(colour: str) -> Content:
    def stall(fill: str) -> Content:
        return [
            rect(-25, -8, 50, 53, fill=INK),
            rect(-28, 22, 56, 23, rx=2, fill=WOOD),
            [disc(x, 18, 6, food) for x, food in [(-15, GOLD), (0, "#ef5b4c"), (15, "#8fd06a")]],
            [
                rect(-30 + 12 * n, -26, 12, 26, rx=5, fill=CREAM if n % 2 else fill)
                for n in range(5)
            ],
        ]

    return [
        _line("M-62-50Q0-28 62-50", INK, 2),
        [disc(x, -36 - x * x / 340, 4.5, GOLD) for x in range(-50, 51, 20)],
        at(-33, 0, stall(colour)),
        at(33, 0, stall("#ef5b4c")),
    ]


def _tower(colour: str) -> Content:
    return [
        rect(-56, 12, 112, 33, fill=CREAM),
        shape("M-62 13l12-17H50l12 17z", colour),
        rect(-21, -38, 42, 83, fill=STONE),
        shape("M-27-37L0-70L27-37z", colour),
        disc(0, -16, 16, INK),
        disc(0, -16, 13, "#fff"),
        _line("M0-25v9h8", INK, 2.5),
        _arch(0, 18, 18, INK),
        [_arch(x, 20, 10, GLASS, foot=36) for x in (-45, -31, 31, 45)],
    ]


def _mill(colour: str) -> Content:
    sail = rect(2, -46, 13, 36, fill=CREAM, stroke=WOOD, stroke_width=2), _line("M0 0V-48", WOOD)
    return [
        shape("M-30 45L-18-22H18L30 45z", colour),
        shape("M-21-20a21 21 0 0 1 42 0z", INK),
        _arch(0, 22, 17, INK),
        at(0, -20, [el("g", sail, transform=f"rotate({35 + 90 * turn})") for turn in range(4)]),
        disc(0, -20, 5, GOLD),
    ]


def _mural(colour: str) -> Content:
    return [
        rect(-64, -42, 128, 87, rx=4, fill=BRICK),
        rect(-58, -36, 116, 72, fill=colour),
        disc(24, -8, 19, GOLD),
        shape("M-58 36V8Q-32-20-4 12T58 6V36z", "#ee5f94"),
        shape("M-58 36V26Q-20 6 10 24T58 20V36z", "#4cc38a"),
        _line("M-46-20q7-8 12 0q5-8 12 0M-22-10q5-6 9 0q4-6 9 0", "#fff"),
    ]


def _observatory(colour: str) -> Content:
    return [
        disc(-46, -42, 13, GOLD),
        _line("M6-20L42-54", INK, 13),
        shape("M-44 6a44 44 0 0 1 88 0z", colour),
        shape("M4-38l14 5L22 6H6z", GLASS),
        rect(-50, 4, 100, 41, rx=3, fill=CREAM),
        rect(-54, 2, 108, 7, rx=3, fill=STONE),
        _arch(0, 17, 20, INK),
        [disc(x, 25, 6, GLASS) for x in (-31, 31)],
    ]


def _library(colour: str) -> Content:
    return [
        disc(0, -32, 26, WATER),
        shape("M-18-46q12-6 14 4t-9 13zM4-36q12-12 19 0t-11 17z", LEAF),
        rect(-60, -14, 120, 59, rx=3, fill=colour),
        rect(-52, -6, 104, 43, fill=CREAM),
        [
            rect(-49 + 11 * n, top, 9, 37 - top, fill=ROOFS[n % len(ROOFS)])
            for n, top in enumerate((2, 8, 0, 5, 10, 1, 7, 3, 9))
        ],
    ]


def _garden(colour: str) -> Content:
    def bed(crop: str) -> Content:
        plants = [[disc(x, 5, 7, LEAF), disc(x, 3, 3.5, crop)] for x in (-18, 0, 18)]
        return rect(-30, 0, 60, 17, rx=4, fill=WOOD), plants

    return [
        shape("M-38 0V-30L0-56L38-30V0z", GLASS),
        _line("M-38 0V-30L0-56L38-30V0zM-38-30H38M-13 0V-46M13 0V-46", colour, 4),
        [
            at(x, y, bed(crop))
            for x, y, crop in [
                (-33, 7, "#ef5b4c"),
                (33, 7, GOLD),
                (-33, 29, "#b79be0"),
                (33, 29, "#ff9b45"),
            ]
        ],
    ]


LANDMARKS: dict[str, Callable[[str], Content]] = {
    "hall": _hall,
    "museum": _museum,
    "lanterns": _lanterns,
    "market": _market,
    "tower": _tower,
    "mill": _mill,
    "mural": _mural,
    "observatory": _observatory,
    "library": _library,
    "garden": _garden,
}
