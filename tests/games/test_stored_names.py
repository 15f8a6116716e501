"""Records store these names, so no refactoring may change them."""

import json
import re
from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import cycle, islice
from pathlib import Path

import pytest

from tests.support import auction, suite
from tests.support.stored_names import check_pinned, field_paths
from tiltboard.bots.answers import play_out
from tiltboard.games.registry import all_games, find_game
from tiltboard.kernel import Chance
from tiltboard.kernel.chance import key_from
from tiltboard.kernel.position import Position
from tiltboard.kernel.state import plain

MATCHES = 40
each_game = pytest.mark.parametrize("name", list(all_games()))


def kept(name, file):
    return Path(__file__).parent / name.replace("-", "_") / file


def varied_setups(game):
    """Each other value of an option alone, and all house rules at once, at each player count."""
    options = game.rules.options
    changes = [{one.name: value} for one in options for value in list(one.values)[1:]]
    house_rules = {one.name: True for one in game.rules.house_rules}
    return map(game.setup, cycle(reversed(game.rules.players)), cycle([*changes, house_rules]))


def kinds_in_source(game):
    """Some events are too rare to count on meeting."""
    source = "".join(path.read_text(encoding="utf-8") for path in game.folder.rglob("*.py"))
    return set(re.findall(r'emit\(\s*"([\w-]+)"', source))


@cache
def stored_by(name):
    """The questions and streams of many matches, and the facts of each kind of event."""
    game, questions, streams, events = find_game(name), set(), set(), defaultdict(list)
    for number, setup in enumerate(islice(varied_setups(game), MATCHES)):
        bots = suite.bots_for(game, setup, "random" if number % 3 == 2 else "steady")
        match = play_out(Position.new(setup, key_from(number)), bots, Chance(key_from(number, 1)))
        questions |= {answer.question for answer in match.answers}
        streams |= {stream.partition(":")[0] for stream in match.table.chance.used}
        for event in match.events_from(0):
            events[event.kind].append(event.facts)
    return questions, streams, events


@each_game
def test_every_name_that_records_store_is_pinned(name, request):
    game, (questions, streams, events) = find_game(name), stored_by(name)
    declared = {one.kind for one in game.encoding.questions} if game.encoding else set()
    found = {
        "stages": set(game.rules.stages_by_name),
        "questions": questions | declared,
        "events": {*events, *kinds_in_source(game), *game.rules.events.by_kind},
        "chance streams": streams,
        "fields of the state": field_paths(game.rules.state),
        "options": {f"{one.name}={value}" for one in game.rules.options for value in one.values},
    }
    check_pinned(kept(name, "stored-names.json"), found, request.config.getoption("--rewrite"))


@each_game
def test_each_kind_of_event_stores_its_facts_in_the_same_order(name, request):
    """The example of each kind is one whose facts differ the most, so that a swap shows."""
    _questions, _streams, events = stored_by(name)
    text = "".join(
        f"{kind} {json.dumps(plain(max(facts, key=lambda one: len(set(one)))))}\n"
        for kind, facts in sorted(events.items())
    )
    path = kept(name, "stored-events.txt")
    if request.config.getoption("--rewrite"):
        path.write_text(text)
    assert text == path.read_text(), "Records store facts by position. Add new ones at the end."


def test_a_lost_name_fails_even_in_a_rewrite(tmp_path):
    path = tmp_path / "names.json"
    check_pinned(path, {"stages": {"bidding"}}, rewrite=True)
    with pytest.raises(AssertionError, match=r"store \['bidding'\] among the stages"):
        check_pinned(path, {"stages": {"bid"}}, rewrite=True)


def stages_stored(stages):
    setup = auction.GAME.setup()
    setup = replace(setup, rules=replace(setup.rules, stages=stages))
    bots = suite.bots_for(auction.GAME, setup, "random")
    match = play_out(Position.new(setup, key_from(1)), bots, Chance(key_from(2)))
    return {turn.start.stage for turn in match.past} - {"opening", "turn"}


def test_a_stage_is_stored_by_its_given_name_or_else_by_its_functions():
    assert stages_stored({"sealed-bids": auction.bidding}) == {"sealed-bids"}
    assert stages_stored((auction.bidding,)) == {"bidding"}
    with pytest.raises(LookupError, match=r"Add it to `Rules\.stages`"):
        stages_stored(())
