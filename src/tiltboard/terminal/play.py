"""A match at one keyboard: who moves next, and when the screen changes hands."""

from tiltboard.authoring.game import AnyGame
from tiltboard.bots.answers import poll
from tiltboard.kernel import Sight
from tiltboard.kernel.position import AnyPosition
from tiltboard.kernel.questions import By
from tiltboard.kernel.state import plain
from tiltboard.terminal.dialogue import CutIn, Dialogue
from tiltboard.terminal.lines import Lines
from tiltboard.terminal.screen import Screen
from tiltboard.terminal.seats import Seats


class Play:
    def __init__(self, game: AnyGame, position: AnyPosition, seats: Seats, screen: Screen) -> None:
        self.position = position
        self._seats, self._screen = seats, screen
        self._talk = Dialogue(game, position, seats, screen)
        self._alone = seats.people[0] if len(seats.people) == 1 else None
        self._holder = self._alone
        """Whose secrets the screen may show."""

    def run(self) -> None:
        try:
            self._talk.welcome()
            while self.position.result is None:
                try:
                    self._step()
                except CutIn as wish:
                    self._cut_in(wish.seat)
            self._put_away()
            self._talk.catch_up(self.position, self._alone, keep=3)
        finally:
            self._put_away()

    def last_screen(self) -> Lines:
        return self._talk.last_screen(self.position, self._alone)

    def _step(self) -> None:
        position = self.position
        table = position.table
        asked = [seat for seat in position.waiting if seat in self._seats.people]
        if not asked and self._offer_a_play_out_of_turn():
            return
        # Luck that follows from the position, so a resumed match goes on as it would have.
        luck = table.chance.fork("bots", len(position.past), len(table.steps))
        if answer := poll(table, lambda: position, self._seats.bots, luck):
            self._play(answer.seat, answer.choice, "bot")
            if self._talk.has_a_page(self._holder):
                self._put_away()
                self._talk.catch_up(self.position, self._alone)
        else:
            self._talk.skipping = False
            self._ask(self._holder if self._holder in asked else asked[0])

    def _offer_a_play_out_of_turn(self) -> bool:
        """Before a bot moves. A shared screen pauses for any offer, so a pause shows no hand."""
        position = self.position
        if self._talk.skipping:
            return False
        if self._alone is not None:
            return bool(position.choices(self._alone)) and self._ask(self._alone)
        if any(position.table.offer_to(seat) for seat in self._seats.people):
            self._put_away()
            self._talk.pause(position, None, "Enter: go on, /cut SEAT: play out of turn, /skip")
        return False

    def _cut_in(self, seat: int) -> None:
        while True:
            try:
                self._ask(seat)
            except CutIn as wish:
                seat = wish.seat
            else:
                return

    def _ask(self, seat: int) -> bool:
        """Returns whether the seat played."""
        if self._alone is None and self._holder != seat:
            self._put_away()
            if self._has_secrets(seat):
                self._talk.hand_over(self.position, seat)
                self._holder = seat
        if not self.position.choices(seat):
            self._talk.pause(self.position, self._holder, "You have nothing to play now. Enter")
            return False
        choice = self._talk.ask(self.position, seat, self._holder)
        if choice is not None:
            self._play(seat, choice, "player")
        return choice is not None

    def _has_secrets(self, seat: int) -> bool:
        own, public = Sight.of(self.position, seat), Sight.of(self.position, None)
        sealed = self.position.table.sealing and len(own.choices) > 1
        typed = own.question is not None and own.question.accepts is not None
        hidden = self._talk.log.has_secret_for(seat) or plain(own.state) != plain(public.state)
        return bool(sealed or typed or hidden)

    def _put_away(self) -> None:
        if self._holder != self._alone:
            self._holder = None
            self._screen.wipe()

    def _play(self, seat: int, choice: str, by: By) -> None:
        before, self.position = self.position, self.position.after(seat, choice, by)
        self._talk.follow(before, self.position)
