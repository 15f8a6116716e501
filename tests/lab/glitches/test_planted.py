import json

import pytest

import tiltboard
from tests.lab.glitches import toys
from tests.lab.glitches.toys import toy
from tiltboard.lab.glitches.budget import Budget
from tiltboard.lab.glitches.search import find_glitches
from tiltboard.lab.simulate import Trial
from tiltboard.lab.workers import Workers


@pytest.fixture
def search(use_game):
    def search(game, **limits):
        use_game(game)
        budget = Budget(
            1, answers_per_task=1_000, answers_per_shrink=8_000, positions=200, **limits
        )
        return find_glitches(Trial("toy", seed=7), Workers(1), budget).glitches

    return search


def opened(glitch):
    return tiltboard.load(json.loads(json.dumps(glitch.record)))


def choices(glitch, seat=None):
    answers = [answer for turn in glitch.record["turns"] for answer in turn["answers"]]
    return [choice for who, _question, choice, _by in answers if seat in (None, who)]


def runners(glitch):
    return opened(glitch).view(None)["state"]["runners"]


NEAR_MISSES = {
    "stalling by choice, and a counter that only counts": toy(toys.sound),
    "a gain that takes the whole turn": toy(toys.day_labour),
    "a gain that costs the next turn": toy(toys.tiring_mine),
    "a gain by chance": toy(toys.mine(lambda table, seat: table.roll(seat))),
    "a gain at a rival's cost": toy(toys.mine(toys.stolen)),
    "a gain from a supply that runs out": toy(toys.mine(toys.from_the_chest)),
    "a gain with a ceiling": toy(toys.mine(lambda t, seat: int(t.state.runners[seat].gems < 100))),
    "a turn that luck ends": toy(toys.gamble),
    "a way out that steady play misses": toy(toys.swamp(toys.password)),
    "a way out once a rival moves": toy(toys.swamp(toys.rope)),
    "a penalty that clears the debt": toy(toys.bailiff(forgives=True)),
    "a debt that can be repaid at will": toy(toys.bailiff(may_repay=True)),
    "a cap rate under 2%": toys.storms(one_in=400),
    "cards that all come up": toy(toys.omens("sun", "moon"), cards=("sun", "moon")),
}


@pytest.mark.parametrize("name", NEAR_MISSES)
def test_a_near_miss_is_not_reported(search, name):
    assert [glitch.summary for glitch in search(NEAR_MISSES[name])] == []


def test_a_square_that_pays_at_every_visit_is_a_farm(search):
    (farm,) = search(toy(toys.mine(lambda _table, _seat: 2), rule_events={"walking": "walks"}))
    assert farm.kind == "farm"
    assert "`gems`" in farm.summary
    assert "gains 2" in farm.summary
    assert "walking" in farm.summary
    assert max(runner["gems"] for runner in runners(farm)) >= 6
    assert len(choices(farm)) <= 20


def test_a_question_that_comes_back_for_ever_is_an_endless_turn(search):
    (endless,) = search(toy(toys.shop(gems=0)))
    assert endless.kind == "endless-turn"
    assert len(choices(endless)) <= 8
    match = opened(endless)
    while not match.result:
        match.play(match.waiting[0], "browse")
    assert (match.result.ending, match.result.turns < 6) == ("capped", True)


def test_a_loop_within_a_turn_can_be_a_farm_too(search):
    assert {glitch.kind for glitch in search(toy(toys.shop(gems=1)))} == {"endless-turn", "farm"}


def test_a_stage_with_no_end_is_an_endless_turn(search):
    (endless,) = search(toy(toys.into_the_maze, stages=(toys.maze,)))
    assert endless.kind == "endless-turn"
    assert "`shop`" in endless.summary
    assert opened(endless).choices(opened(endless).waiting[0]) == ("left", "right")
    assert len(choices(endless)) < 40


def test_rules_that_spin_are_an_endless_turn(search):
    def turn(table, seat):
        choice = toys.walk(table, seat)
        while choice == "back":
            pass

    (hang,) = search(toy(turn), hang_seconds=0.2)
    assert hang.kind == "endless-turn"
    assert f"play({opened(hang).waiting[0]}, 'back')" in hang.summary


@pytest.mark.parametrize(
    ("way_out", "words"), [(toys.wallow, "walled in"), (toys.roll_in_vain, "found no way out")]
)
def test_a_seat_with_no_way_to_win_is_shown_as_it_gets_stuck(search, way_out, words):
    (stuck,) = search(toy(toys.swamp(way_out)))
    assert stuck.kind == "cannot-win"
    assert words in stuck.summary
    (seat,) = [seat for seat, runner in enumerate(runners(stuck)) if runner["sunk"]]
    assert f"seat {seat}" in stuck.summary
    assert choices(stuck, seat) == ["on"] * 4 + ["cut"]


def test_a_penalty_that_leaves_its_cause_is_a_debt_trap(search):
    (trap,) = search(toy(toys.bailiff()))
    assert trap.kind == "debt-trap"
    assert "`gems` is below zero, but is still in debt afterwards" in trap.summary
    assert "left it owing 5, 5 and 5. From there" in trap.summary
    events = opened(trap).view(None)["events"]
    assert max(events.count(["seized", seat]) for seat in (0, 1)) == 3


def test_a_cap_rate_over_2_percent_counts(search):
    (endless,) = search(toys.storms(one_in=8))
    assert endless.kind == "endless-match"
    assert "after turn 1:" in endless.summary
    assert choices(endless) == ["wait"] * 6


def test_an_endless_match_is_cut_soon_after_it_can_no_longer_end(search):
    def turn(table, seat):
        toys.walk(table, seat)
        if table.turns == 10 and table.roll(seat, 3) == 1:
            table.state.chest = 1  # The storm comes late.

    (endless,) = search(toy(turn, toys.storms(one_in=2).steady))
    assert "after turn 11:" in endless.summary
    assert choices(endless) == ["on"] * 10 + ["wait"] * 6


def test_cards_and_rules_that_never_fire_are_named(search):
    game = toy(
        toys.omens("sun", "moon"),
        cards=("sun", "moon", "comet"),
        rule_events={"walking": "walks", "flying": "flies"},
    )
    card, rule = search(game)
    assert card.kind == rule.kind == "never-fires"
    assert card.summary.endswith(": `comet`.")
    assert "flying" in rule.summary
    assert opened(card).result


def test_what_never_fires_comes_with_a_whole_match_that_is_shrunk(search):
    def dawdler(sight, _chance):
        return "wait" if sight.turns in range(3, 9) else "on"

    (rule,) = search(toy(toys.sound, dawdler, rule_events={"flying": "flies"}))
    assert opened(rule).result.ending == "won"
    assert len(choices(rule)) == 2 * toys.GOAL - 1  # Steady play takes six more.


def test_a_card_that_is_dealt_but_can_never_be_played_does_not_count_as_fired(search):
    cards = ("sun", "moon", "star", "comet")

    def turn(table, seat):
        table.emit("dealt", seat, cards)
        toys.walk(table, seat, *(f"play:{card}" for card in cards[:3]))

    (card,) = search(toy(turn, cards=cards))
    assert "could never be played" in card.summary
    assert card.summary.endswith(": `comet`.")


def test_a_rule_that_raises_comes_with_the_seed_and_a_record_that_repeats_it(search):
    (error,) = search(toy(toys.fragile))
    match = opened(error)
    (seat,) = match.waiting
    assert error.kind == "error"
    assert "seed 7" in error.summary
    assert f"play({seat}, 'back')" in error.summary
    assert choices(error, seat) == ["on"] * 3
    with pytest.raises(ZeroDivisionError):
        match.play(seat, "back")


def test_an_opening_that_raises_still_has_a_record(search):
    (error,) = search(toy(toys.sound, opening=lambda _table: {}["board"]))
    assert "KeyError" in error.summary
    assert opened(error).result.turns == 0


def test_a_bot_that_raises_is_not_blamed_on_the_rules(search):
    def steady(sight, _chance):
        return ["on"][sight.state.runners[sight.asked].at // 5]

    (error,) = search(toy(toys.sound, steady))
    assert "steady bot raises IndexError" in error.summary
    assert max(runner["at"] for runner in runners(error)) == 5


def test_a_question_with_no_choices_is_an_error(search):
    def turn(table, seat):
        if toys.walk(table, seat) == "back":
            table.ask(seat, toys.SHOP, ())

    (error,) = search(toy(turn))
    match = opened(error)
    assert "no choices" in error.summary
    assert match.choices(match.waiting[0]) == ()
