import pytest

from benchmarks.city_escape_characters import win_rates
from tests.games.city_escape.arranged import HEIST, OnTheRun, landed_on, playing
from tiltboard.bots import find_bot
from tiltboard.bots.answers import poll
from tiltboard.games.city_escape import GAME
from tiltboard.games.city_escape.rules.contests.catalog import CONTESTS
from tiltboard.kernel import Chance, Sight
from tiltboard.kernel.chance import key_from
from tiltboard.lab.intervals import wilson


def choice_of(match):
    return GAME.steady(Sight.of(match.position, 0), Chance(key_from(0)))


def fought(name, skills, seed, **how):
    match = landed_on(name, key=key_from(seed), **how)
    bots = {seat: find_bot("steady", GAME, skill) for seat, skill in enumerate(skills)}
    chance = Chance(key_from(seed, "bots"))
    while match.contest and not match.result:
        answer = poll(match.position.table, None, bots, chance)
        match.say(answer.seat, answer.choice)
    return match


def test_it_switches_with_the_leader_and_holds_back_only_one_who_is_near_the_safe():
    def choice(card, *at):
        return choice_of(OnTheRun(3, at, cards=[card]).play("draw"))

    assert choice("10S", 5, 20, 40) == "switch:2"
    assert (choice("9S", 5, 20, 40), choice("9S", 5, 80, 40)) == ("ahead", "back:1")


def test_it_plans_the_card_that_reaches_the_safe():
    match = OnTheRun(2, [80, 89], ["mastermind"], cards=["KS", "10C", "4C", "3C"]).play("draw")
    assert choice_of(match) == "4C"


@pytest.mark.parametrize("reflexes", ["timed", "untimed"])
@pytest.mark.parametrize("name", CONTESTS)
@pytest.mark.slow
def test_more_skill_wins_more_in_every_contest(name, reflexes):
    def wins(*skills):
        ends = [fought(name, skills, seed, reflexes=reflexes) for seed in range(40)]
        return sum(bool(end.result) if name == "safe-crack" else end.winner == 0 for end in ends)

    assert wins(1, 0) > wins(0, 1)


def test_perfect_play_at_tic_tac_toe_sends_both_back_three():
    assert {tuple(fought("tic-tac-toe", (1, 1), seed).spaces) for seed in range(10)} == {(6, 2)}


def test_a_bot_of_the_usual_skill_opens_the_safe_half_the_time():
    opened = sum(bool(fought("safe-crack", (0.6, 0.6), seed).result) for seed in range(300))
    assert opened / 300 == pytest.approx(0.5, abs=0.07)


def test_each_attempt_in_a_turn_has_its_own_luck():
    match = playing("brute-strength")
    for _heave in range(3):
        match.say(0, "attempt")
        match.say(1, match.position.table.sealed[0][1])
    assert len({force for *_heading, force, _spent in match.happened("heaved")}) > 1


@pytest.mark.soak
def test_each_character_wins_20_to_30_percent_and_less_without_its_power():
    usual = win_rates(None, 20_000)  # Fewer cannot tell the best, at about 28%, from 30%.
    for name in HEIST.characters:
        low, high = wilson(*usual[name])
        assert 0.2 < low < high < 0.3
        assert wilson(*win_rates(name, 1500)[name])[1] < low
