"""The six crooks. They are animals, so that no real group is drawn as criminals."""

from typing import NamedTuple

from tiltboard.games.city_escape.art.scenery import CREAM, GOLD, INK, RED, line
from tiltboard.games.city_escape.schema.models import Portrait
from tiltboard.scene.shapes import both, disc, oval, shape
from tiltboard.scene.svg import ART, Content, el, outlined, rect, symbol, use

BLUSH = "#f79aa8"


class Crook(NamedTuple):
    backdrop: str
    body: Content
    head: Content
    prop: Content = ""
    """Held in front of the head, and left off the token."""


def portraits() -> Content:
    """For each crook, the symbols `portrait-`, `token-`, `bust-` (no backdrop) and `head-`."""
    crooks: dict[Portrait, Crook] = {
        "brute": _bear(),
        "driver": _hare(),
        "hacker": _owl(),
        "pickpocket": _raccoon(),
        "mastermind": _fox(),
        "locksmith": _mole(),
    }
    frame = el("clipPath", rect(-50, -50, 100, 100, rx=14), id=f"{ART}frame")
    return [frame, [_symbols(name, crook) for name, crook in crooks.items()]]


def _symbols(name: str, crook: Crook) -> Content:
    framed = [
        rect(-50, -50, 100, 100, fill=crook.backdrop),
        disc(0, 0, 44, "#ffffff38"),
        use(f"bust-{name}", 100),
    ]
    return [
        symbol(f"head-{name}", _inked(crook.head)),
        symbol(f"bust-{name}", _inked(crook.body), use(f"head-{name}", 100), _inked(crook.prop)),
        symbol(f"portrait-{name}", el("g", framed, clip_path=f"url(#{ART}frame)")),
        symbol(
            f"token-{name}",
            disc(0, 3, 52, "#00000073"),
            disc(0, 0, 47.5, "currentColor", stroke="#fff", stroke_width=5),
            disc(0, 0, 32, CREAM),
            use(f"head-{name}", 90, y=3),
        ),
    ]


def _inked(parts: Content) -> Content:
    return outlined(parts, stroke=INK, stroke_width=2.2)


def _flat(*parts: Content) -> Content:
    return el("g", parts, stroke="none")


def _eye(x: float, y: float, size: float = 3.4) -> Content:
    return _flat(disc(x, y, size, INK), disc(x + size / 3, y - size / 3, size / 3, "#fff"))


def _bear() -> Crook:
    fur, muzzle = "#a8683f", "#f0cb9c"
    body = [
        shape("M-58 54Q-60 8-24 6H24Q60 8 58 54z", "#fff"),
        line("M-43 19H43M-52 32H52M-54 45H54", INK, 6),
    ]
    head = [
        both(disc(26, -27, 10, fur), _flat(disc(26, -27, 5, muzzle))),
        shape("M0-33C22-33 30-20 34-2C39 20 22 29 0 29S-39 20-34-2C-30-20-22-33 0-33z", fur),
        shape("M-13-33q0-13 13-13t13 13z", RED),
        rect(-16, -35, 32, 7, rx=3, fill=RED),
        shape("M-31-13Q-16-21 0-14Q16-21 31-13L33-3Q16 4 0-4Q-16 4-33-3z", INK),
        both(_flat(disc(13, -8, 5.4, "#fff"), oval(24, 10, 5, 3.4, "#e58a72"))),
        both(line("M9-24q5 0 10 3", INK, 2.2)),
        [_eye(x, -8) for x in (-12, 12)],
        oval(0, 12, 15, 12.5, muzzle),
        shape("M-6 4q6-3 12 0q-1 6-6 6t-6-6z", INK),
        line("M0 10v4m-7 1q7 7 14 0", INK, 2.2),
    ]
    petals = ((0, -6), (6, -2), (4, 5), (-4, 5), (-6, -2))
    daisy = [
        line("M29 46q0-12 5-20", "#2f9e57", 3),
        [disc(35 + x, 22 + y, 4, "#ff8fbd", stroke_width=1.4) for x, y in petals],
        disc(35, 22, 3.4, GOLD, stroke_width=1.4),
        oval(27, 46, 13, 10, fur),
        line("M15 43h6m-6 6h6", INK, 1.6),
    ]
    return Crook("#56b8e8", body, head, daisy)


def _hare() -> Crook:
    fur, leather = "#f7efe4", "#8a4a2c"
    body = [
        shape("M-32 54q0-24 22-26h20q22 2 22 26z", "#2b3566"),
        shape("M12 26q16 2 22-8t18-6l-5 7l6 6q-10-2-16 5t-25 4z", RED),
        rect(-17, 23, 34, 11, rx=5, fill=RED),
    ]
    head = [
        shape("M-16-18Q-28-40-16-48Q-2-44-3-20z", fur),
        shape("M3-20Q2-44 19-47Q36-46 41-31Q29-30 21-36Q21-26 16-17z", fur),
        _flat(shape("M-11-24Q-20-37-15-42Q-8-38-8-24M8-24Q8-37 16-41Q16-30 12-23", BLUSH)),
        shape("M-22-6Q-24 4-30 9l5 2l-3 5Q-18 28 0 28T28 16l-3-5l5-2Q24 4 22-6z", fur),
        shape("M-25 2Q-27-25 0-25T25 2L18-8H-18z", leather),
        both(disc(11.5, -5, 10.5, GOLD), disc(11.5, -5, 7, "#c4f1ff", stroke_width=1.4)),
        [_eye(x, -4.5) for x in (-10, 13)],
        shape("M-5 16v8h10v-8M0 16v8", "#fff", stroke_width=1.6),
        line("M-14 13q7 7 14 1q8 6 15-3", INK, 2),
        shape("M-4 8h8l-4 5z", "#f0708a", stroke_width=1.6),
    ]
    wheel = [
        line("M-27 58a28 22 0 0 1 54 0", INK, 9),
        line("M-27 58a28 22 0 0 1 54 0", "#c98a4b", 4.5),
        both(oval(19, 45, 6.5, 6, fur)),
    ]
    return Crook("#ffb13d", body, head, wheel)


def _owl() -> Crook:
    hood, lime = "#27406b", "#7dffb0"
    head = [
        both(shape("M14-30L31-39L29-14z", hood)),
        shape("M0-33C24-33 36-14 35 4Q32 30 0 30T-35 4C-36-14-24-33 0-33z", hood),
        oval(0, 1, 28, 24, "#b98a5e"),
        _flat(shape("M0-10Q-12-24-23-11Q-32 6-14 17L0 23L14 17Q32 6 23-11Q12-24 0-10", CREAM)),
        both(rect(3, -11, 23, 20, rx=7, fill=lime, stroke_width=3.2)),
        [_eye(x, 0, 5.4) for x in (-13, 13)],
        both(line("M3-12L24-20", INK, 3.6)),
        shape("M-5 8q5-5 10 0L0 19z", "#ff9d2e"),
    ]
    laptop = [
        rect(-27, 31, 54, 26, rx=4, fill="#cdd5ee"),
        line("M-9 37l5 4l-5 4m10 0h8", "#0d7a4d", 2.6),
    ]
    return Crook("#2fc492", shape("M-42 54q0-30 24-34h36q24 4 24 34z", hood), head, laptop)


def _raccoon() -> Crook:
    fur, dark = "#9aa3b8", "#2b2c47"
    body = [
        shape("M-28 54Q-54 44-47 14Q-28 22-22 44z", fur),
        line("M-46 28l9-5M-42 40l12-7", dark, 5),
        shape("M-29 54q0-28 20-31h18q20 3 20 31z", "#2f7f78"),
        shape("M-10 24L0 50L10 24z", CREAM),
    ]
    head = [
        both(shape("M12-24Q20-40 31-37Q35-24 26-13z", fur), _flat(disc(26, -29, 4, dark))),
        shape("M0-27Q26-27 30-4l9 11l-8 2l2 6Q0 41-33 15l2-6l-8-2l9-11Q-26-27 0-27z", fur),
        _flat(
            both(shape("M2-7Q14-22 28-8L20 4z", "#fff")),
            both(shape("M2-4Q16-16 29-2L32 7Q18 15 3 5z", dark)),
            shape("M0 1Q14 10 15 19Q8 27 0 27T-15 19Q-14 10 0 1", "#fff"),
            oval(-14, 0, 6, 4.6, "#fff"),
        ),
        _eye(-12, 0),
        line("M10 1q5-6 11 0", "#fff", 2.6),
        oval(0, 10, 4.4, 3, INK),
        line("M-7 18q9 6 17-3", INK, 2),
        shape("M-22-20Q-24-37-2-37Q19-37 20-23z", "#c9853f"),
        shape("M-23-19Q2-29 27-21Q22-14 8-17T-23-19z", "#9a5c2a"),
    ]
    watch = [
        line("M35 22v11", GOLD, 2.4),
        disc(36, 39, 8.5, GOLD),
        disc(36, 39, 5.4, "#fff", stroke="none"),
        line("M36 35v4h3", INK, 1.4),
        line("M24 38L33 22", INK, 9),
        line("M24 38L33 22", "#2f7f78", 5),
        disc(35, 21, 4.6, dark),
    ]
    return Crook("#ff7fa8", body, head, watch)


def _fox() -> Crook:
    fur = "#f5812e"
    body = [
        shape("M-36 54q0-26 24-30h24q24 4 24 30z", "#2a2350"),
        shape("M-13 24L0 54L13 24z", "#fff"),
        shape("M0 36l-10-5v11l20-11v11z", RED, stroke_width=1.6),
    ]
    head = [
        both(shape("M7-24L30-44Q35-26 27-9z", fur), _flat(shape("M17-24L28-35Q29-26 26-18", INK))),
        shape("M0-27Q25-27 29-6L38 6Q20 16 7 28Q0 33-7 28Q-20 16-38 6L-29-6Q-25-27 0-27z", fur),
        shape("M-38 6Q-12-4 0 20Q12-4 38 6Q20 16 7 28Q0 33-7 28Q-20 16-38 6z", "#fff"),
        shape("M-21-6h14q-1 7-7 7t-7-7z", "#fff", stroke_width=1.8),
        disc(13, -4, 9, "#e6f9ff"),
        disc(13, -4, 8, "none", stroke=GOLD, stroke_width=2.4),
        [_eye(-13, -3.4, 2.8), _eye(12, -4)],
        line("M-22-13l15 4M6-17q7-6 15-1M5 23q8-2 12-10", INK, 2.2),
        oval(0, 19, 4.2, 3, INK),
        shape("M-11-27l-2-19h26l-2 19z", "#2a2350"),
        _flat(shape("M-10.5-33h21v5h-21", RED)),
        line("M-16-26h32", INK, 4),
    ]
    plans = [
        line("M21 1q10 16 3 32", GOLD, 1.4),
        shape("M-42 54l-5-27l31-5l5 27z", "#2f7fe0"),
        line("M-41 32l8-1l1 7l8-1M-26 27l5 4m-1-5l-3 6M-36 43l16-2", "#fff", 1.4),
        oval(-28, 50, 7.5, 6, fur),
    ]
    return Crook("#9a7bf0", body, head, plans)


def _mole() -> Crook:
    fur = "#6b5f85"
    body = [
        shape("M-38 54q0-32 22-36h32q22 4 22 36z", "#3573c9"),
        line("M-19 22q-3 18 8 20v5", "#dfe6f7", 2.6),
        disc(-11, 45, 4.4, "#dfe6f7"),
    ]
    head = [
        shape("M0-30Q26-30 30-2Q34 28 0 29Q-34 28-30-2Q-26-30 0-30z", fur),
        shape("M-28-15Q-26-38 0-38T28-15z", GOLD),
        rect(-33, -18, 66, 6, rx=3, fill="#f0a52e"),
        [disc(0, -27, 9, "#dfe6f7"), disc(0, -27, 5, "#fff", stroke_width=1.4)],
        _flat(oval(0, 15, 17, 12, "#c9b4c9")),
        both(disc(11, -2, 8, "#fff"), line("M15 12l20-4M15 16l20 3", INK, 1.3)),
        [_eye(x, -1.5, 2.5) for x in (-10, 10)],
        line("M-3-3h6M-9 18q9 5 18 0", INK, 2),
        shape("M-3 21v5h6v-5", "#fff", stroke_width=1.4),
        oval(0, 10, 8, 6, "#ff8fa8"),
        _flat(oval(-2, 8, 2.6, 1.5, "#fff")),
    ]
    key = [
        shape("M34 52V26a8 8 0 1 1 6 0v7h6v4h-6v15z", GOLD),
        disc(37, 18.5, 3, "#f26a5b"),
        oval(33, 45, 10, 7, BLUSH),
        line("M37 42h5m-5 5h5", INK, 1.4),
    ]
    return Crook("#f26a5b", body, head, key)
