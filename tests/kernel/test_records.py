import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tiltboard
from tests.support import auction, suite
from tiltboard import TiltboardError
from tiltboard.kernel import Question
from tiltboard.kernel.records import digest
from tiltboard.render.transcript import transcript


def mid_turn():
    match = tiltboard.new_match("auction", seed=1)
    for seat, choice in [(0, "steal"), (1, "riddle"), (2, "word:ant")]:
        match.play(seat, choice)
    return match


def resealed(record):
    return {**record, "checksum": digest({k: v for k, v in record.items() if k != "checksum"})}


def with_rules(use_game, **changes):
    rules = replace(auction.GAME.rules, revision=2, **changes)
    use_game(replace(auction.GAME, rules=rules))


def test_under_new_rules_a_turn_that_no_longer_fits_restarts_from_its_checkpoint(use_game):
    match = mid_turn()
    record = match.record()
    with_rules(use_game, turn=lambda table, seat: table.ask(seat, Question("new"), ["go"]) and None)
    loaded = tiltboard.load(record)
    assert (loaded.waiting, loaded.choices(1)) == ((1,), ("go",))
    assert loaded.view(0)["state"]["players"] == match.view(0)["state"]["players"]
    assert loaded.record()["turns"][:-1] == record["turns"][:-1]


def test_under_new_rules_a_turn_that_still_fits_goes_on(use_game):
    match = mid_turn()
    record = match.record()
    with_rules(use_game)
    assert tiltboard.load(record).view(2) == match.view(2)


def test_a_finished_record_opens_and_steps_without_running_a_rule(use_game):
    *_, end = suite.positions(auction.GAME, auction.GAME.setup(), 1)
    record = tiltboard.Match(end).record()
    with_rules(use_game, turn=None, opening=None, stages=())
    loaded = tiltboard.load(record)._position
    staging = auction.GAME.staging
    assert list(transcript(staging, loaded)) == list(transcript(staging, end))


def test_a_record_keeps_the_pack_that_it_began_with(tmp_path):
    for file in (auction.GAME.folder / "pack").iterdir():
        (tmp_path / file.name).write_text(file.read_text().replace("hand = 3", "hand = 5"))
    match = tiltboard.load(tiltboard.new_match("auction", seed=1, pack=tmp_path).record())
    match.play(0, "steal")
    assert len(match.view(1)["state"]["players"][1]["hand"]["cards"]) == 5


def test_the_order_of_keys_does_not_matter():
    match = mid_turn()
    assert tiltboard.load(json.loads(json.dumps(match.record(), sort_keys=True))).waiting == (1,)


@pytest.mark.parametrize("record", [None, "{}", [], {}, {"format": "1"}])
def test_something_else_is_not_a_record(record):
    with pytest.raises(TiltboardError, match="not a Tiltboard record"):
        tiltboard.load(record)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda record: record.update(format=2), "format 2.*Upgrade"),
        (lambda record: record.update(revision=9), "newer rules.*Upgrade"),
        (lambda record: record.update(game="chess"), "Unknown game 'chess'"),
        (lambda record: record.update(turns=[]), "damaged: turns"),
        (lambda record: record.pop("key"), "damaged: key"),
        (lambda record: record["turns"][-1]["state"].update(used=["6"] * 2), "cards are conserved"),
        (lambda record: record["turns"][-1]["answers"].reverse(), "do not fit their questions"),
    ],
)
def test_a_fault_behind_a_good_checksum_is_named(damage, message):
    record = mid_turn().record()
    damage(record)
    with pytest.raises(TiltboardError, match=message):
        tiltboard.load(resealed(record))


def places(data):
    for key in range(len(data)) if isinstance(data, list) else data:
        yield data, key
        if isinstance(data[key], list | dict):
            yield from places(data[key])


JUNK = st.sampled_from([None, -7, 10**9, 1.5, "junk", [], [[]], {"a": 1}])


@given(st.data(), JUNK)
def test_any_damage_is_caught(data, junk):
    record = mid_turn().record()
    spots = [(holder, key) for holder, key in places(record) if holder[key] != junk]
    holder, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    holder[key] = junk
    with pytest.raises(TiltboardError, match=r"damaged|not a Tiltboard record|Upgrade"):
        tiltboard.load(record)


@given(st.data(), JUNK)
def test_a_forged_record_opens_or_gets_the_clear_error(data, junk):
    record = mid_turn().record()
    spots = list(places(record))
    holder, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    holder[key] = junk
    try:
        match = tiltboard.load(resealed(record))
    except TiltboardError:
        return
    assert match.view(None)["game"] == "auction"
