"""The box cover."""

from tiltboard.games.privilege.art.board import MAPLE, WALNUT, grain
from tiltboard.games.privilege.art.symbols import coin, die, draughtsman
from tiltboard.scene.svg import at, drawing, el, square, use


def draw_cover() -> str:
    """One piece has a lit way across the board. The other faces a wall."""
    lit = {(2, 4), (2, 3), (3, 2), (3, 1), (4, 0), (1, 2), (0, 4), (5, 4), (5, 3), (6, 0), (0, 0)}
    tiles = [
        at(
            column * 62,
            row * 62,
            square(60, rx=5, fill=(MAPLE if (column, row) in lit else ("#6d4a2c", WALNUT))[shade]),
        )
        for row in range(-1, 6)
        for column in range(-1, 8)
        for shade in [(row + column) % 2]
    ]
    pieces = [
        el("defs", el("g", coin(), die(), map(draughtsman, (0, 1))), grain("art-cover-grain")),
        use("coin", 42, 3 * 62, 2 * 62),
        use("die", 40, 1 * 62, 2 * 62),
        use("coin", 42, 4 * 62, 0),
        use("draughtsman-0", 62, 3 * 62, 1 * 62),
        use("draughtsman-0", 62, 2 * 62, 3 * 62),
        use("draughtsman-1", 62, 5 * 62, 3 * 62),
    ]
    return drawing(
        400,
        280,
        el("rect", width=400, height=280, fill="#3f2715"),
        el("g", tiles, pieces, transform="translate(-4 46) rotate(-8)"),
        el("rect", width=400, height=280, fill="url(#art-cover-grain)"),
        preserveAspectRatio="xMidYMid slice",
    )
