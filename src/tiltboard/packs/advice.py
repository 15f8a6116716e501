"""What is legal in a pack, but unwise."""

from tiltboard.kernel.errors import quoted
from tiltboard.kernel.rules import Pack
from tiltboard.packs.choices import ANSWER_AT, is_spoiled_by_shuffling
from tiltboard.packs.shape import Fault, P, PackShape


def pack_warnings(shape: PackShape[P], pack: Pack[P]) -> list[Fault]:
    """Each one's `what` can be shown alone."""
    warnings = []
    for name, cards in pack.data["decks"].items():
        size, few = sum(card["count"] for card in cards), shape.guide.table(name).few
        title = shape.guide.title(name)
        if size < few:
            what = (
                f"The deck “{title}” has only {size} card{'s' * (size > 1)}, so players will "
                f"soon see the same again. Give it {few} or more"
            )
            warnings.append(Fault(f"{name}.toml", "", what))
        if cards[4:] and all(card["count"] == row for row, card in enumerate(cards, 1)):
            what = f"The copies in “{title}” run 1, 2, 3. If they number the rows, remove them"
            warnings.append(Fault(f"{name}.toml", "", what, (0, "count")))
        for card in filter(is_spoiled_by_shuffling, cards):
            what = (
                f"A choice of {quoted(card['text'])} refers to the others, but they are shuffled. "
                f"To keep their order, give the right one's letter in `{ANSWER_AT}`"
            )
            warnings.append(Fault(f"{name}.toml", "", what, (card["id"], ANSWER_AT)))
    return [*warnings, *shape.warn(pack.contents)]
