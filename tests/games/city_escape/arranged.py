"""Arranged matches of City Escape, for the tests of its rules, its rooms and its screens."""

from tests.support.arranging import Arranged
from tiltboard.games.city_escape import GAME
from tiltboard.games.city_escape.rules.contests.catalog import POOLS, SAFE_CRACK

HEIST = GAME.built_in_pack.contents
ROUTE = HEIST.full
DUEL, FIREFIGHT = min(ROUTE.duels), min(ROUTE.firefights)


class OnTheRun(Arranged):
    def __init__(self, players=2, at=(), crew=(), **how):
        super().__init__(GAME, players, **how)
        others = [name for name in HEIST.characters if name not in crew]
        for player, name in zip(self.players, [*crew, *others], strict=False):
            player.character = name
        for player, space in zip(self.players, at, strict=False):
            player.at = space

    @property
    def spaces(self):
        return [player.at for player in self.players]

    @property
    def contest(self):
        return self.state.contest

    def hold(self, seat, *cards):
        for card in cards:
            self.state.main_deck.remove(card)
            self.players[seat].bonus.append(card)
        return self

    def ready(self):
        return self.play_all(dict.fromkeys(self.waiting, "ready"))

    @property
    def winner(self):
        """Of the contest, which must have ended."""
        won, lost = self.happened("wins-contest"), self.happened("no-winner")
        assert len(won) + len(lost) == 1
        return won[0][0] if won else None


def landed_on(name, players=2, cards=(), **how):
    """Seat 0 has begun this contest, against seat 1 if it is a duel. Nobody is ready yet."""
    duel = name in POOLS["duel"]
    space = ROUTE.last if name == SAFE_CRACK else DUEL if duel else FIREFIGHT
    match = OnTheRun(players, at=[space - 6, 5], cards=["2C", *cards], **how).play("draw")
    if duel and players > 2:
        match.play("challenge:1")
    return match if name == SAFE_CRACK else match.play(name)


def playing(name, players=2, **how):
    return landed_on(name, players, **how).ready()
