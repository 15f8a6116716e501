"""Asking bots for their answers, at a live table or for a whole match at once."""

from collections.abc import Callable, Mapping, Sequence

from tiltboard.bots.bot import Bot
from tiltboard.kernel import PASS, Chance, Offer, Sight
from tiltboard.kernel.answering import checked_answer
from tiltboard.kernel.asking import Answer
from tiltboard.kernel.position import AnyPosition
from tiltboard.kernel.table import AnyTable


def poll(
    table: AnyTable, position: Callable[[], AnyPosition], bots: Mapping[int, Bot], chance: Chance
) -> Answer | None:
    """The first answer from these bots, or None if each that has an offer passes."""
    offers = [offer for offer in table.offers if offer.seat in bots]
    for offer in offers if table.sealing else in_polling_order(offers, chance):
        sight = Sight(table, offer.seat, position)
        if offer.required or sight.choices:
            bot = bots[offer.seat]
            choice = bot.choose(sight, chance)
            if choice == PASS and not offer.required:
                continue
            if answer := checked_answer(table, offer.seat, choice, "bot", bot.skill):
                return answer
    return None


def in_polling_order(offers: Sequence[Offer], chance: Chance) -> list[Offer]:
    """Those who may act out of turn, from one drawn by chance, and then one of those who must."""
    may: list[Offer] = []
    must: list[Offer] = []
    for offer in offers:
        if offer.required:
            must.append(offer)
        else:
            may.append(offer)
    if len(may) > 1 and (first := chance.below(len(may), "race")):
        may = may[first:] + may[:first]
    may += must if len(must) < 2 else [chance.pick(must, "race")]
    return may


def play_out(position: AnyPosition, bots: Mapping[int, Bot], chance: Chance) -> AnyPosition:
    """Plays to the end with a bot in every seat. No turn is run twice."""

    def decide(table: AnyTable, now: Callable[[], AnyPosition]) -> Answer:
        answer = poll(table, now, bots, chance)
        if answer is None:
            raise RuntimeError("A seat that must answer has no bot.")
        return answer

    return position.played_out(decide)
