"""The box cover."""

from tiltboard.games.city_escape.art.portraits import portraits
from tiltboard.games.city_escape.art.scenery import (
    CREAM,
    GOLD,
    INK,
    RED,
    STEEL,
    bank,
    fade,
    line,
    paint,
    props,
    scatter,
    terrace,
)
from tiltboard.scene.shapes import disc, oval, shape
from tiltboard.scene.svg import Content, drawing, el, rect, use

CREW = (
    ("brute", 116, -14, -90),
    ("hacker", 66, -106, -44),
    ("locksmith", 66, -58, -39),
    ("pickpocket", 66, -8, -33),
    ("mastermind", 68, 42, -40),
    ("driver", 72, 92, -43),
)
"""Who rides where: size and centre, farthest first."""


def draw_cover() -> str:
    """All six in one car, against the moon. The bottom third is left quiet for the title."""
    stars = "".join(f"M{scatter(n) % 400} {scatter(n, n) % 110}h0" for n in range(40))
    return drawing(
        400,
        280,
        el("defs", props(), portraits(), fade("street", "#3a3478", INK)),
        rect(0, 0, 400, 196, fill=paint("sky")),
        line(stars, CREAM, 1.6),
        disc(152, 96, 160, paint("warm")),
        disc(152, 96, 86, "#ffe9a8"),
        shape("M330 170L262 0h48zM364 170L366 0h44z", paint("beam")),
        el("g", terrace(0, 460, 300, 170), transform="scale(.65)"),
        el("g", bank(), transform="translate(348 170)scale(.46)"),
        rect(0, 170, 400, 110, fill=paint("street")),
        line("M0 170H400", "#8078cc", 2),
        line("M0 222H400", "#ffcf4d66", 3, stroke_dasharray="26 22"),
        oval(172, 205, 140, 7, "#00000055"),
        el("g", _car(), transform="translate(164 156)rotate(-3)scale(.94)"),
        preserveAspectRatio="xMidYMid slice",
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def _car() -> Content:
    hull = "M-142-24L-110-12H112Q150-10 156 8v16H-132Q-142 0-142-24z"
    return [
        line("M-172-6h22M-180 8h32M-166 20h20", "#ffffff99"),
        shape("M-77-34L-70-10H40L46-34z", INK),
        shape("M152 0L260 4V50L152 10z", "#ffe9a840"),
        [use(f"bust-{name}", size, x, y) for name, size, x, y in CREW],
        shape("M132-8L118-42L116-10z", "#c4f1ff99", stroke=STEEL, stroke_width=2.5),
        shape(hull, RED, stroke=INK, stroke_width=2.5),
        shape("M-136-6L90 0L-133 6z", CREAM),
        line("M-136 24H158", "#dfe6f7", 6),
        oval(151, 4, 4, 7, GOLD, stroke=INK, stroke_width=2),
        [[disc(x, 27, 22, INK), disc(x, 27, 13, CREAM), disc(x, 27, 7, STEEL)] for x in (-86, 100)],
    ]
