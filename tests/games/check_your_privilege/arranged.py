"""Arranged matches of Check Your Privilege."""

from tests.support.arranging import Arranged
from tiltboard.games.check_your_privilege import GAME
from tiltboard.games.check_your_privilege.rules.scoring import vp_of
from tiltboard.kernel.chance import key_from

DECK = GAME.built_in_pack.contents
TWENTY = "asian-5 man-5 adhd-5 woman-5"


class AtTheTable(Arranged):
    """Each hand is a string of cards. So is each tableau, with Buffs as in `man-5+pin+gala`.

    Unless `cards` says otherwise, whoever draws gets a Psych Buff that nobody asked for.
    """

    def __init__(self, hands=(), tableaux=(), players=None, cards=None, **how):
        players = players or max(2, len(hands), len(tableaux))
        named = " ".join([*hands, *tableaux]).replace("+", " ").split()
        spare = [one for one in reversed(DECK.buffs) if one not in named][:8]
        super().__init__(GAME, players, cards=spare if cards is None else cards, **how)
        self.state.draw_pile.cards = sorted(set(DECK.cards) - set(named))
        for seat, player in enumerate(self.players):
            player.hand.cards = sorted("".join(hands[seat : seat + 1]).split())
            columns = [one.split("+") for one in "".join(tableaux[seat : seat + 1]).split()]
            player.tableau = {identity: buffs for identity, *buffs in columns}

    @property
    def vp(self):
        return [vp_of(DECK, player) for player in self.players]

    @property
    def held(self):
        return [len(player.hand) for player in self.players]

    def offered(self, seat, beginning=""):
        return {one for one in self.position.choices(seat) if one.startswith(beginning)}


def a_win_that_steady_misses():
    """Seat 1 can take 5 VP from a rival who trails, with an Event that steady keeps for defence."""
    tableaux = ["white-5", "man-5 woman-5 adhd-5"]
    matches = (
        AtTheTable(["", "delivery"], tableaux, cards=[], active=1, key=key_from(seed))
        for seed in range(99)
    )
    return next(match for match in matches if len(match.choices) == 2)
