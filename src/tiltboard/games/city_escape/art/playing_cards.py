"""The 52 playing cards and their back, as symbols of 100 by 140."""

from functools import cache
from textwrap import wrap

from markupsafe import Markup

from tiltboard.games.city_escape.rules.playing_cards import GAME_DECK, rank_of
from tiltboard.scene.svg import (
    ART,
    Content,
    at,
    drawing,
    el,
    joined,
    outlined,
    rect,
    symbol,
    text,
    use,
)

BOX = "0 0 100 140"
RED, BLACK, GOLD, PAPER, NIGHT = "#c8202f", "#14122e", "#ffcf4d", "#fffdf7", "#352a86"
SUITS = {
    "H": "M0 44C-30 18-46 0-46-18C-46-46-10-52 0-22C10-52 46-46 46-18C46 0 30 18 0 44Z",
    "D": "M0-48Q16-22 38 0Q16 22 0 48Q-16 22-38 0Q-16-22 0-48Z",
    "S": "M0-48C-28-22-44-8-44 10C-44 34-14 38-4 20Q-6 38-18 48H18Q6 38 4 20C14 38 44 34 44 10"
    "C44-8 28-22 0-48Z",
    "C": "M-4 14Q-6 38-18 48H18Q6 38 4 14A22 22 0 1 0 15-9A22 22 0 1 0-15-9A22 22 0 1 0-4 14Z",
}
# For each rank, the heights of the pips in the side columns and in the middle one.
PIPS: dict[str, tuple[tuple[int, ...], tuple[int, ...]]] = {
    "2": ((), (-32, 32)),
    "3": ((), (-32, 0, 32)),
    "4": ((-30, 30), ()),
    "5": ((-30, 30), (0,)),
    "6": ((-30, 0, 30), ()),
    "7": ((-30, 0, 30), (-15,)),
    "8": ((-30, 0, 30), (-15, 15)),
    "9": ((-33, -11, 11, 33), (0,)),
    "10": ((-33, -11, 11, 33), (-22, 22)),
}
HATS = {
    "K": "M-15-29L-18-44L-8-37L0-47L8-37L18-44L15-29Z",
    "Q": "M-14-29Q-20-42-9-39Q0-52 9-39Q20-42 14-29Z",
    "J": "M-16-28Q-14-44 4-43Q20-41 16-28Z",
}


@cache
def playing_cards() -> Markup:
    return joined([_suits(), _back(NIGHT), map(_face, GAME_DECK)])


def card_face(card: str, caption: str) -> str:
    """A card as a drawing of its own. Paper has no log, so a caption may say what it does."""
    rank, suit, ink = _look(card)
    index = [text(rank, 15, x=-39, y=-52), use(suit, 10, -39, -44)]
    lines = wrap(caption, 18)
    words = [
        text(line, 7.5, y=-55 + 8 * row - 4 * (len(lines) - 1), fill=NIGHT)
        for row, line in enumerate(lines)
    ]
    middle = el("g", _middle(rank, suit, ink), transform="scale(.94)")
    face = at(50, 70, middle, _both_ways([index, words]), fill=ink)
    return drawing(100, 140, el("defs", _suits()), _blank("#fff"), face)


def card_back(colour: str) -> str:
    return drawing(100, 140, el("defs", _back(colour)), el("use", href=f"#{ART}card-back"))


def _suits() -> Content:
    return [symbol(f"suit-{suit}", el("path", d=outline)) for suit, outline in SUITS.items()]


def _blank(paper: str = PAPER) -> Markup:
    return rect(1, 1, 98, 138, rx=9, fill=paper, stroke="#8b86a8", stroke_width=1.5)


def _both_ways(half: Content) -> Content:
    return [half, el("g", half, transform="rotate(180)")]


def _look(card: str) -> tuple[str, str, str]:
    return rank_of(card), f"suit-{card[-1]}", RED if card[-1] in "HD" else BLACK


def _face(card: str) -> Markup:
    rank, suit, ink = _look(card)
    narrow: dict[str, str] = (
        {"textLength": "24", "lengthAdjust": "spacingAndGlyphs"} if rank == "10" else {}
    )
    index = [text(rank, 25, x=-34, y=-44, **narrow), use(suit, 17, -35, -32)]
    centre = at(50, 70, _middle(rank, suit, ink), _both_ways(index), fill=ink)
    return symbol(f"card-{card}", _blank(), centre, box=BOX)


def _middle(rank: str, suit: str, ink: str) -> Content:
    if rank == "A":
        return use(suit, 52)
    if rank in HATS:
        frame = rect(-22, -50, 44, 100, rx=4, fill="#fdf0cf", stroke=ink, stroke_width=1.2)
        return [frame, _both_ways(_courtier(rank, suit, ink))]
    sides, middle = PIPS[rank]
    places = [*((x, y) for y in sides for x in (-15, 15)), *((0, y) for y in middle)]
    return [
        use(suit, 19, -x, -y, transform="rotate(180)") if y > 0 else use(suit, 19, x, y)
        for x, y in places
    ]


def _courtier(rank: str, suit: str, ink: str) -> Content:
    """In a burglar's mask."""
    return [
        el("path", d="M-22 0Q-20-13 0-14Q20-13 22 0Z"),
        use(suit, 8, 0, -5, fill=GOLD),
        el("circle", cy=-22, r=12, fill=PAPER, stroke=ink, stroke_width=1.2),
        rect(-12, -26, 24, 7, rx=3, fill=BLACK),
        [el("circle", cx=x, cy=-22.5, r=1.8, fill=PAPER) for x in (-5, 5)],
        el("path", d=HATS[rank], fill=GOLD, stroke=ink, stroke_width=1.2),
    ]


def _back(colour: str) -> Markup:
    diamonds = [el("path", d=f"M0 {-1.4 * r}L{r} 0L0 {1.4 * r}L{-r} 0Z") for r in (28, 36)]
    keyhole = el("path", d="M-7 17L-4 1A9 9 0 1 1 4 1L7 17Z", fill=GOLD)
    return symbol(
        "card-back",
        _blank(),
        rect(7, 7, 86, 126, rx=5, fill=colour),
        at(50, 70, outlined(diamonds, stroke="#ff5fa2"), keyhole),
        box=BOX,
    )
