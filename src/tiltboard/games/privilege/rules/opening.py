"""Before the first move: characters, the board and who starts."""

from itertools import cycle, islice, product

from tiltboard.games.privilege.rules.state import Character, Piece, Player, Setup, State, Table
from tiltboard.games.privilege.schema.checks import TRAITS, Contents
from tiltboard.games.privilege.schema.squares import CHANGE, DICE, MONEY, SIDE, SUCCESS, opposite
from tiltboard.kernel import Question

BUILD = Question("build")
TRAITS_APART = (2, 3)


def lay_out(setup: Setup) -> State:
    starts = (1, 4, 7) if setup.short else (0, 2, 4, 6, 8)
    return State(
        [
            Player([Piece(square) for square in starts]),
            Player([Piece(opposite(square)) for square in starts]),
        ]
    )


def opening(table: Table) -> None:
    state = table.state
    for seat, player in enumerate(state.players):
        allowed = characters_beside(table.pack, state.players[1 - seat].character)
        if table.setup.options["characters"] == "built":
            build_character(table, seat, allowed)
        else:
            player.character = table.pick(allowed, "character", seat)
        table.emit("character", seat, player.character)
    state.first_characters = tuple(player.character for player in state.players)
    state.squares = draw_board(table, *state.first_characters)
    table.start_with(table.pick((0, 1), "first"))
    table.emit("starts", table.order[0])


def fair_pair(one: Character, other: Character) -> bool:
    return sum(mine != theirs for mine, theirs in zip(one, other, strict=True)) in TRAITS_APART


def characters_beside(pack: Contents, other: Character) -> list[Character]:
    everyone = product(*pack.by_trait.values())
    return [character for character in everyone if not other or fair_pair(character, other)]


def build_character(table: Table, seat: int, allowed: list[Character]) -> None:
    for index, trait in enumerate(TRAITS):
        value = table.ask(seat, BUILD, dict.fromkeys(one[index] for one in allowed), trait)
        allowed = [character for character in allowed if character[index] == value]
        table.state.players[seat].character += (value,)


def draw_board(table: Table, first: Character, second: Character) -> tuple[str, ...]:
    """Lays one half by chance and turns it about for the other, so that it is even."""
    mix = table.pack.mix
    alone = (
        [value for value in first if value not in second],
        [value for value in second if value not in first],
    )
    both = [value for value in first if value in second]
    neither = [value for value in table.pack.values if value not in first + second]

    def spread(values: list[str], count: int) -> list[str]:
        return table.shuffled(islice(cycle(table.shuffled(values, "board")), count), "board")

    def in_pairs(values: list[str]) -> list[tuple[str, str]]:
        return list(zip(values[::2], values[1::2], strict=True))

    own = list(zip(*(spread(values, mix.each_alone) for values in alone), strict=True))
    pairs = [
        *in_pairs([MONEY] * mix.money + [DICE] * mix.dice + [CHANGE] * mix.change),
        *in_pairs(spread(neither, mix.neither)),
        *in_pairs(spread(both, mix.both)),
        *(pair[::-1] if index % 2 else pair for index, pair in enumerate(own)),
    ]
    squares = [SUCCESS] * SIDE**2
    for square, pair in enumerate(table.shuffled(pairs, "board"), SIDE):
        squares[square], squares[opposite(square)] = pair

    if table.setup.options["board"] == "tilted":
        favoured = table.pick((0, 1), "tilt")
        others = [square for square, mark in enumerate(squares) if mark in alone[1 - favoured]]
        for square in table.shuffled(others, "tilt")[: mix.tilt]:
            squares[square] = table.pick(alone[favoured], "tilt")
    return tuple(squares)
