"""Asking bots for their answers, at a live table or for a whole match at once."""

from collections.abc import Callable, Mapping

from tiltboard.bots import Bot
from tiltboard.kernel import PASS, Chance, Sight
from tiltboard.kernel.answering import checked_answer
from tiltboard.kernel.asking import Answer
from tiltboard.kernel.position import AnyPosition
from tiltboard.kernel.table import AnyTable


def poll(
    table: AnyTable, position: Callable[[], AnyPosition], bots: Mapping[int, Bot], chance: Chance
) -> Answer | None:
    """The first answer from these bots, or None if each that has an offer passes.

    Those who may act out of turn are asked before those who must act. Chance orders each group.
    """
    offers = [offer for offer in table.offers if offer.seat in bots]
    if len(offers) > 1:
        offers = sorted(chance.shuffled(offers, "race"), key=lambda offer: offer.required)
    for offer in offers:
        sight = Sight(table, offer.seat, position)
        if offer.required or sight.choices:
            bot = bots[offer.seat]
            choice = bot.choose(sight, chance)
            if choice == PASS and not offer.required:
                continue
            if answer := checked_answer(table, offer.seat, choice, "bot", bot.skill):
                return answer
    return None


def play_out(position: AnyPosition, bots: Mapping[int, Bot], chance: Chance) -> AnyPosition:
    """Plays to the end with a bot in every seat. No turn is run twice."""

    def decide(table: AnyTable, now: Callable[[], AnyPosition]) -> Answer:
        answer = poll(table, now, bots, chance)
        if answer is None:
            raise RuntimeError("A seat that must answer has no bot.")
        return answer

    return position.played_out(decide)
