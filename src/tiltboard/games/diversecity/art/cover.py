"""The box cover."""

from tiltboard.games.diversecity.art.board import ASPHALT, GRASS, KERB
from tiltboard.games.diversecity.art.landmarks import GOLD, LANDMARKS, tree
from tiltboard.games.diversecity.art.symbols import GROUP_SIGNS
from tiltboard.scene.svg import at, drawing, el, icon, outlined, pawn, rect, use


def draw_cover() -> str:
    """A street of the five groups' landmarks."""
    row = zip(("tower", "hall", "mural", "lanterns", "library"), (2, 0, 3, 1, 4), strict=True)
    colours = [sign.colour for sign in GROUP_SIGNS.values()]
    return drawing(
        400,
        280,
        el("defs", icon("piano"), pawn()),
        rect(0, 0, 400, 280, fill="#bfe9f7"),
        el("circle", cx=338, cy=38, r=24, fill=GOLD),
        [
            rect(x, top, 46, 160, rx=4, fill="#9dd6ec")
            for x, top in zip(range(-8, 400, 52), (62, 34, 70, 22, 56, 40, 74, 66), strict=True)
        ],
        rect(0, 136, 400, 144, fill=GRASS),
        [
            at(44 + 78 * place, 116, el("g", LANDMARKS[art](colours[group]), transform="scale(.6)"))
            for place, (art, group) in enumerate(row)
        ],
        rect(0, 150, 400, 66, fill=KERB),
        rect(0, 155, 400, 56, fill=ASPHALT),
        outlined(
            el("path", d="M0 183H400"), stroke="#fff", stroke_width=3, stroke_dasharray="16 18"
        ),
        [
            use("pawn", 40, x, 181, color=colour)
            for x, colour in [(96, "#c62f3a"), (214, "#1f63c6"), (262, "#1c7c45")]
        ],
        [tree(x, y) for x, y in [(300, 246), (340, 260), (376, 240)]],
        preserveAspectRatio="xMidYMid slice",
    )
