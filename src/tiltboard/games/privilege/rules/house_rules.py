"""Three changes that the rulebook does not have, for a class to vote on."""

from tiltboard.kernel import house_rule

HOUSE_RULES = (
    house_rule(
        "equal_banks",
        "Equal banks",
        "After every turn the money in the two banks is split evenly, "
        "and nobody loses a square for being poorer.",
        silences=("outranked",),
    ),
    house_rule(
        "free_tolls",
        "Tolls cost nothing",
        "A stuck piece steps onto a closed square for free, instead of paying the other player.",
    ),
    house_rule(
        "change_anywhere",
        "CHANGE from any square",
        "At the start of every turn you may change one trait of your character, "
        "without needing a CHANGE square.",
    ),
)
