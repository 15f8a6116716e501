"""A sound little race, and ways to break it. None of them tells the search anything."""

from dataclasses import dataclass, replace

from tests.support import auction
from tiltboard.kernel import Question, Rules
from tiltboard.packs import CardModel, Model, PackShape
from tiltboard.packs.validation import FORMAT, checked_pack

GOAL = 8
ROUNDS = 30
GO = Question("go")
SHOP = Question("shop")


@dataclass(slots=True)
class Runner:
    at: int = 0
    gems: int = 0
    naps: int = 0
    steps: int = 0
    sunk: bool = False


@dataclass(slots=True)
class State:
    runners: list[Runner]
    chest: int = 1_000_000


def walk(table, seat, *more):
    """Asks, and makes the move unless the answer is one of `more`."""
    me = table.state.runners[seat]
    choice = table.ask(seat, GO, ["on", "wait", *["back"] * (me.at > 0), *more])
    if choice in ("on", "back"):
        me.at += 1 if choice == "on" else -1
        me.steps += 1  # It rises for ever, and is no holding.
        table.emit("walks", seat, me.at)
    if me.at >= GOAL:
        table.win(seat)
    return choice


def sound(table, seat):
    """Anyone may stall for ever, and random play seldom finishes."""
    walk(table, seat)


def onward(sight, _chance):
    return next((one for one in ("repay", "on", "leave") if one in sight.choices), sight.choices[0])


def toy(turn, steady=onward, opening=lambda _table: None, stages=(), cards=(), **declared):
    shape = PackShape(
        decks={"omens": CardModel}, board=Model, check=lambda *_: (), build=lambda *_: 0
    )
    rules = Rules(
        game="toy",
        revision=1,
        players=range(2, 4),
        state=State,
        lay_out=lambda setup: State([Runner() for _seat in range(setup.players)]),
        opening=opening,
        turn=turn,
        stages=stages,
        cap=lambda players: ROUNDS * players,
        score=lambda _setup, state, seat: (state.runners[seat].at, state.runners[seat].gems),
        laws=lambda _setup, _state: {},
    )
    if not cards:
        shape = replace(shape, decks={})
    game = replace(
        auction.GAME, rules=rules, pack_shape=shape, steady=steady, usual_players=2, **declared
    )
    data = {
        "about": {"format": FORMAT, "game": "toy", "title": "Toy"},
        "board": {},
        "decks": {"omens": [{"id": card, "text": card.title()} for card in cards]} if cards else {},
    }
    vars(game)["built_in_pack"] = checked_pack("toy", shape, data)
    return game


def mine(gain):
    """Whoever steps onto space 3 gets `gain(table, seat)` gems."""

    def turn(table, seat):
        me = table.state.runners[seat]
        if walk(table, seat) != "wait" and me.at == 3:
            me.gems += gain(table, seat)

    return turn


def stolen(table, seat):
    table.state.runners[1 - seat].gems -= 1
    return 1


def from_the_chest(table, _seat):
    table.state.chest -= 1
    return 1


def day_labour(table, seat):
    if walk(table, seat, "work") == "work":
        table.state.runners[seat].gems += 1


def tiring_mine(table, seat):
    me = table.state.runners[seat]
    if me.naps:
        me.naps -= 1
    elif walk(table, seat) != "wait" and me.at == 3:
        me.gems, me.naps = me.gems + 1, 1


def shop(gems):
    """On space 2 one may browse, for so many gems a time, until one leaves."""

    def turn(table, seat):
        me = table.state.runners[seat]
        walk(table, seat)
        while me.at == 2 and table.ask(seat, SHOP, ("leave", "browse")) == "browse":
            me.gems += gems

    return turn


def gamble(table, seat):
    walk(table, seat)
    while table.ask(seat, SHOP, ("leave", "roll")) == "roll" and table.roll(seat) > 1:
        pass


def maze(table):
    table.ask(table.seat, SHOP, ("left", "right"))
    return maze


def into_the_maze(table, seat):
    return maze if walk(table, seat) == "back" and table.state.runners[seat].at == 2 else None


def swamp(way_out):
    """The short cut from space 4 ends in a swamp, where `way_out(table, seat)` frees a runner."""

    def turn(table, seat):
        me = table.state.runners[seat]
        if me.sunk:
            me.sunk = not way_out(table, seat)
        elif walk(table, seat, *["cut"] * (me.at == 4)) == "cut":
            me.sunk = True

    return turn


def wallow(table, seat):
    table.ask(seat, GO, ("wallow", "shout"))
    return False


def roll_in_vain(table, seat):
    table.ask(seat, GO, ("roll",))
    table.state.runners[seat].steps += 1
    return table.roll(seat) > 6


def password(table, seat):
    """Steady play always gives the first answer, and so stays sunk."""
    return all(table.ask(seat, GO, ("a", "b", "c")) == letter for letter in "cbc")


def rope(table, seat):
    """A rival throws it at every third step, so it never comes while that rival stands still."""
    table.ask(seat, GO, ("shout",))
    return table.state.runners[1 - seat].steps % 3 == 0


def bailiff(forgives=False, may_repay=False):
    """A feast brings debt, and a debtor who reaches space 3 is sent home."""

    def turn(table, seat):
        me = table.state.runners[seat]
        choice = walk(
            table, seat, *["feast"] * (not me.gems), *["repay"] * (may_repay and me.gems < 0)
        )
        if choice == "feast":
            me.gems = -5
        elif me.gems and (choice == "repay" or table.roll(seat, 20) == 20):
            me.gems = 0
        if me.gems < 0 and me.at >= 3:
            table.emit("seized", seat)
            me.at, me.gems = 0, 0 if forgives else me.gems

    return turn


def storms(one_in):
    """In some matches the wind is so strong that steady play stays at home."""

    def opening(table):
        table.state.chest = table.roll(0, one_in)

    def steady(sight, chance):
        return "wait" if sight.state.chest == 1 else onward(sight, chance)

    return toy(sound, steady, opening)


def omens(*drawn):
    def turn(table, seat):
        walk(table, seat)
        table.emit("omen", seat, table.pick(drawn, "omens", seat))

    return turn


def fragile(table, seat):
    me = table.state.runners[seat]
    if walk(table, seat) == "back":
        me.gems = 1 // (me.at - 2) * 0
