"""The city that rises to Freedom."""

from functools import lru_cache

from markupsafe import Markup

from tiltboard.games.life_as_a_black_man.art import buildings
from tiltboard.games.life_as_a_black_man.art.buildings import CREAM, GOLD, NIGHT
from tiltboard.games.life_as_a_black_man.art.layout import (
    BAY,
    CHURCH_X,
    CORPORATE_X,
    COURT,
    DISTRICT_WIDTH,
    MIDDLE,
    PRISON_X,
    SKY,
    WIDTH,
    Layout,
)
from tiltboard.games.life_as_a_black_man.art.signposts import signposts
from tiltboard.games.life_as_a_black_man.art.symbols import (
    ANYWHERE,
    AREAS,
    KINDS,
    OTHER_ICONS,
    TINTS,
    TYPES,
)
from tiltboard.games.life_as_a_black_man.rules.payday import RENTS
from tiltboard.games.life_as_a_black_man.rules.state import Sight, board_of
from tiltboard.games.life_as_a_black_man.schema.board import (
    CHURCH_DOOR,
    FREEDOM,
    LOGO,
    STARTS,
    City,
)
from tiltboard.games.life_as_a_black_man.schema.effects import dollars
from tiltboard.scene import Sign
from tiltboard.scene.svg import (
    Content,
    anchor,
    at,
    drawing,
    el,
    icon,
    outlined,
    pawn,
    rect,
    square,
    symbol,
    text,
    use,
)

CELL = 50
TILE = 43


def draw_board(sight: Sight) -> str:
    return draw_city(board_of(sight.setup))


@lru_cache(maxsize=8)
def draw_city(board: City, on_paper: bool = False) -> str:
    layout = Layout(board)
    signs = [*AREAS.values(), *ANYWHERE.values(), *TYPES.values()]
    icons = dict.fromkeys([*OTHER_ICONS, *(sign.icon for sign in signs)])
    width, height = WIDTH * CELL, layout.height * CELL
    frame = el("clipPath", rect(0, 0, WIDTH, layout.height, rx=0.6), id="art-frame")
    tiles = [_tile(kind, sign) for kind, sign in KINDS.items()]
    return drawing(
        width,
        height,
        el("defs", pawn(), buildings.dawn("art-dawn"), frame, map(icon, icons), tiles),
        el("g", el("g", _scenery(layout), clip_path="url(#art-frame)"), transform=f"scale({CELL})"),
        _captions(layout),
        [_space(layout, name) for name in layout.places],
        signposts(layout, CELL) if on_paper else "",
        data_token_size=68,
        data_least_scale=0.66,
    )


def _scenery(layout: Layout) -> Content:
    ground, places = layout.ground, layout.places
    half = 3.5 * BAY + 0.2
    return [
        rect(0, 0, WIDTH, ground, fill="url(#art-dawn)"),
        buildings.rays(*places[FREEDOM], 60),
        el(
            "g",
            buildings.skyline(WIDTH, ground, layout.board.rows * 1.05, "#d98a8f", 2.3),
            buildings.skyline(WIDTH, ground, layout.board.rows * 0.72, "#96679a", 1.9),
            data_ink="skip",
        ),
        buildings.church(CHURCH_X, ground),
        buildings.prison_and_court(PRISON_X, ground),
        buildings.glass_tower(CORPORATE_X, places[layout.board.corporate_exit].y - 0.6, ground),
        buildings.tower(MIDDLE - half, SKY - 0.7, 2 * half, ground),
        rect(0, ground, WIDTH, layout.height - ground, fill=NIGHT),
        [_district(layout, area) for area in STARTS],
        _ways(layout),
    ]


def _district(layout: Layout, area: str) -> Content:
    left, top = layout.centre_of(area) - DISTRICT_WIDTH / 2 + 0.12, layout.districts_top
    box = left, top, DISTRICT_WIDTH - 0.24, layout.start_line + 0.85 - top
    return rect(*box, rx=0.4, fill=CREAM), rect(*box, rx=0.4, fill=AREAS[area].colour, opacity=0.5)


def _ways(layout: Layout) -> Content:
    """A road between each two spaces that are not both Downtown."""
    board, roads = layout.board, dict[str, list[str]]()
    for name, steps in board.ahead.items():
        for step in steps:
            (x, y), (to_x, to_y) = layout.places[name], layout.places[step]
            area = board.area(step if board.area(name) == "downtown" else name)
            road = f"M{x:.2f} {y:.2f}L{to_x:.2f} {to_y:.2f}"
            if area in STARTS and board.area(step) == "downtown":
                outer = area in (STARTS[0], STARTS[-1])
                street = layout.ground + (0.4 if outer else 1.05)
                top, middle = layout.districts_top + 0.4, layout.centre_of(area)
                road = f"M{x:.2f} {y:.2f}V{top:.2f}H{middle:.2f}"
                road += f"V{street:.2f}H{to_x:.2f}V{to_y:.2f}"
            elif area == "corporate" and board.area(step) == "downtown":
                road = f"M{x:.2f} {y:.2f}V{to_y:.2f}H{to_x:.2f}"
            if area != "downtown":
                roads.setdefault(area, []).append(road)
    light = {"corporate": GOLD, "freedom": GOLD, "prison": "#c5ccd6", "church": "#c9aef2"}
    return [
        outlined(el("path", d="".join(lines)), stroke=light.get(area, CREAM), stroke_width=0.26)
        for area, lines in roads.items()
    ]


def _captions(layout: Layout) -> Content:
    def caption(words: str, x: float, y: float, size: float, fill: str) -> Markup:
        return text(words, size, x=x * CELL, y=y * CELL, fill=fill)

    ground, legend_y = layout.ground, (layout.height - 0.8) * CELL
    legend = [
        at(
            (3.2 + 6 * place) * CELL,
            legend_y,
            use(f"tile-{kind}", TILE),
            text(sign.name, 30, x=34, y=11, fill=CREAM, text_anchor="start"),
        )
        for place, (kind, sign) in enumerate(ANYWHERE.items())
    ]
    return [
        caption("CHURCH", CHURCH_X, ground - 6.75, 24, "#5d2f96"),
        caption("COURTS", PRISON_X, ground - 8.42, 24, NIGHT),
        caption("PRISON", PRISON_X, ground - 2.85, 28, "#fff"),
        caption("CORPORATE", CORPORATE_X, ground - 1.2, 21, "#fff"),
        caption("AMERICA", CORPORATE_X, ground - 0.65, 21, "#fff"),
        caption("DOWNTOWN", MIDDLE - 7.9, SKY + 0.4, 36, NIGHT),
        legend,
    ]


def _tile(kind: str, sign: Sign) -> Markup:
    """Pale, so that only the pawns are in strong colour."""
    return symbol(
        f"tile-{kind}",
        square(100, rx=22, fill=TINTS.get(kind, "#fff")),
        use(sign.icon, 70, color=sign.colour),
    )


def _space(layout: Layout, name: str) -> Markup:
    x, y = (place * CELL for place in layout.places[name])
    outline, face = square(TILE + 5, rx=12), _marker(name)
    if name == COURT:
        return anchor(name, x, y, "The courts", "Only a card sends you here.", outline, face)
    space = layout.board.spaces[name]
    area = AREAS[space.area]
    rent = f"Rent here is {dollars(RENTS[space.area])}." if space.area in RENTS else "No rent here."
    label, note = area.name, area.note or f"Nothing happens on this space. {rent}"
    if space.kind:
        sign = KINDS[space.kind]
        label = sign.name if sign.name == area.name else f"{sign.name}, {area.name}"
        note = f"{sign.note} {rent * (space.kind == 'payday')}"
        face = use(f"tile-{space.kind}", TILE)
    elif name in STARTS:
        face = _district_sign(name)
    elif name == FREEDOM:
        outline = el("circle", r=84)
    return anchor(name, x, y, label, note, outline, face)


def _district_sign(name: str) -> Content:
    area = AREAS[name]
    rent = f"Rent {dollars(RENTS[name])}" if name in RENTS else "No rent"
    size = min(24, 216 // len(area.name))
    return [
        rect(-226, -27, 452, 54, rx=16, fill=area.colour),
        text(area.name.upper(), size, x=-44, y=8, fill="#fff", text_anchor="end"),
        text(rent, 21, x=52, y=7, fill="#fff", text_anchor="start"),
        el("circle", r=15, fill="#ffffff55", stroke="#fff", stroke_width=3),
    ]


def _marker(name: str) -> Content:
    if name == FREEDOM:
        return [
            el("circle", r=92, fill="#fff", opacity=0.5),
            el("circle", r=78, fill=GOLD, stroke="#fff", stroke_width=5),
            text("FREEDOM", 26, y=9, fill=NIGHT, font_weight=800),
        ]
    if name == LOGO:
        return use("footprints", 34, color=GOLD)
    shapes = {COURT: "scale", CHURCH_DOOR: "log-out"}
    plain = square(TILE - 2, rx=10, fill="#f4efe4", stroke="#8c82ad", stroke_width=2)
    return [plain, use(shapes[name], 28, color=NIGHT) if name in shapes else ""]
