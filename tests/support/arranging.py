"""Arranged positions, so that a rule's test reads like the rule."""

from dataclasses import replace

from tiltboard.kernel import Chance, Table
from tiltboard.kernel.chance import key_from
from tiltboard.kernel.position import Position
from tiltboard.kernel.state import copy_of
from tiltboard.kernel.table import STAGES


class LoadedDice(Chance):
    """Rolls the given faces first, and draws the given cards. All other chance is as usual."""

    def __init__(self, key, used=None, faces=(), cards=()):
        super().__init__(key, used)
        self.faces, self.cards = list(faces), list(cards)

    def copy(self):
        return LoadedDice(self.key, self.used.copy(), self.faces, self.cards)

    def pick(self, items, stream=""):
        if self.cards and self.cards[0] in items:
            return self.cards.pop(0)
        return self._unloaded().pick(items, stream)

    def shuffled(self, items, stream=""):
        return self._unloaded().shuffled(items, stream)

    def take(self, items, stream=""):
        return items.pop(items.index(self.pick(items, stream)))

    def below(self, bound, stream=""):
        """Whatever a game calls its dice. Picks and shuffles do not come this way."""
        if self.faces and stream != STAGES:
            assert 1 <= self.faces[0] <= bound
            return self.faces.pop(0) - 1
        return super().below(bound, stream)

    def _unloaded(self):
        chance = Chance(self.key)
        chance.used = self.used
        return chance


class Arranged:
    """A match at the start of a seat's turn. Change `state` freely until the first question."""

    def __init__(self, game, players=None, dice=(), cards=(), active=0, key=None, **options):
        self.setup = game.setup(players, options)
        opened = Position.new(self.setup, key or key_from("arranged"))
        while opened.table.active is None:
            opened = opened.after(opened.waiting[0], opened.choices(opened.waiting[0])[0])
        start = opened.table.start
        self._start = replace(
            start,
            state=copy_of(start.state),
            chance=LoadedDice(start.chance.key, faces=dice, cards=cards),
            order=tuple(range(self.setup.players)),
            active=active,
        )
        self._position = None

    @property
    def players(self):
        return self.state.players

    @property
    def position(self):
        if self._position is None:
            self._position = Position((), Table(self.setup, self._start)).run(())
        return self._position

    @property
    def state(self):
        return self._position.table.state if self._position else self._start.state

    @property
    def asked(self):
        """Who must answer, and what."""
        (offer,) = [offer for offer in self.position.table.offers if offer.required]
        return offer.seat, offer.question.kind

    @property
    def choices(self):
        return set(self.position.choices(self.asked[0]))

    @property
    def result(self):
        return self.position.result

    def own_dice(self, seat, sides):
        """What this seat rolls first without arranged dice, which a stored match cannot keep."""
        chance = Chance(self._start.chance.key)
        return [chance.below(each, f"dice:{seat}") + 1 for each in sides]

    def play(self, *choices):
        """Each choice is from whoever is asked next."""
        for choice in choices:
            self._position = self.position.after(self.asked[0], choice)
        return self

    def play_all(self, choices):
        """Sealed answers, by seat."""
        for seat, choice in choices.items():
            self._position = self.position.after(seat, choice)
        return self

    def say(self, seat, *choices):
        for choice in choices:
            self.play_all({seat: choice})
        return self

    @property
    def waiting(self):
        return self.position.waiting

    def happened(self, kind):
        return [event.facts for event in self.position.events(None) if event.kind == kind]
