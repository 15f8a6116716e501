"""The pack's cards, as they look."""

from collections.abc import Iterator

from tiltboard.authoring.printing import Face
from tiltboard.games.privilege.art.board import WALNUT
from tiltboard.games.privilege.art.symbols import pictogram
from tiltboard.games.privilege.schema.models import Contents
from tiltboard.scene.svg import at, drawing, el, use


def faces(pack: Contents) -> Iterator[Face]:
    for value in pack.values.values():
        shown = at(50, 50, use(f"trait-{value.id}", 80))
        yield Face(
            deck="traits",
            id=value.id,
            count=value.count,
            deck_title="Trait",
            colour=WALNUT,
            icon="id-card",
            drawing=str(drawing(100, 100, el("defs", pictogram(value)), shown)),
            title=value.text,
            does=f"You may enter squares with this picture and the word {value.word.upper()}.",
            tags=[value.trait.capitalize()],
        )
