"""The checks that every game passes, at any point of a match."""

import json
from itertools import product
from xml.etree import ElementTree

import pytest

import tiltboard
from tests.support.twins import twins
from tiltboard.bots import find_bot
from tiltboard.bots.answers import play_out, poll
from tiltboard.kernel import Chance, Sight, Table
from tiltboard.kernel.chance import key_from
from tiltboard.kernel.position import Position
from tiltboard.kernel.state import plain
from tiltboard.render.log import LOG_LINES
from tiltboard.render.screen_reader import table_in_words
from tiltboard.render.view import seconds_to_show
from tiltboard.rooms.room import Room
from tiltboard.rooms.state import RoomState, Seat
from tiltboard.rooms.views.room import view_json

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]


def every_option(game):
    options = game.rules.options
    for values in product(*(option.values for option in options)):
        yield dict(zip((option.name for option in options), values, strict=True))


def every_setup(game):
    return [game.setup(*each) for each in product(game.rules.players, every_option(game))]


def bots_for(game, setup, name):
    return dict.fromkeys(range(setup.players), find_bot(name, game))


def positions(game, setup, seed, bot="random"):
    """Each position of a match whose answers are fed one at a time, as at a live table."""
    bots, chance = bots_for(game, setup, bot), Chance(key_from(seed, "bots"))
    position = Position.new(setup, key_from(seed))
    yield position
    while position.result is None:
        answer = poll(position.table, lambda now=position: now, bots, chance)
        position = position.after(answer.seat, answer.choice, answer.by)
        yield position


def play_checked(game, setup, seed, bot, close_checks):
    """Plays a match with the quick checks at each question, and all of them at a few."""
    bots, chance = bots_for(game, setup, bot), Chance(key_from(seed, "bots"))

    def decide(table, now):
        assert setup.broken_laws(table.state) == []
        required = [offer for offer in table.offers if offer.required]
        assert required
        assert all(offer.listed() for offer in required)
        return poll(table, now, bots, chance)

    end = Position.new(setup, key_from(seed)).played_out(decide)
    assert setup.broken_laws(end.table.state) == []
    check_result(end)
    for _check in range(close_checks):
        number = chance.pick([number for number, turn in enumerate(end.past) if turn.steps])
        turn = end.past[number]
        steps = turn.steps[: chance.below(len(turn.steps))]
        check_closely(
            game, Position(end.past[:number], Table(setup, turn.start)).run(steps), chance
        )
    return end


def check_closely(game, position, chance):
    seat = chance.pick([None, *range(position.setup.players)])
    check_choices(position)
    check_record(position)
    check_secrets(game, position, seat, chance)
    check_imagining(game, position, seat, chance)
    check_staging(game, position, seat)
    check_staging(game, position.stopped(), seat)
    check_record(position.stopped())


def all_views(match, position):
    return [match.view(seat) for seat in [None, *range(position.setup.players)]]


def check_choices(position):
    """Offered choices are accepted, others change nothing, and clones are independent."""
    match = tiltboard.Match(position)
    before = all_views(match, position), match.record()
    for seat in range(position.setup.players):
        choices = match.choices(seat)
        assert len(set(choices)) == len(choices)
        for choice in choices:
            clone = match.clone()
            clone.play(seat, choice)
            assert position.setup.broken_laws(clone._position.table.state) == []
        for wrong in ("", "no-such-choice", 0, None):
            with pytest.raises(tiltboard.IllegalMove):
                match.play(seat, wrong)
    assert (all_views(match, position), match.record()) == before


def check_record(position):
    match = tiltboard.Match(position)
    record = match.record()
    loaded = tiltboard.load(json.loads(json.dumps(record)))
    assert loaded.record() == record
    assert all_views(loaded, position) == all_views(match, position)
    assert (loaded.waiting, loaded.result) == (match.waiting, match.result)


def received(game, position, seat):
    """All that reaches a seat, through the Python API or a room, pauses included."""
    setup, sight = position.setup, Sight.of(position, seat)
    names = NAMES[: setup.players]
    seats = [Seat(name=name) for name in names]
    state = RoomState(game=game.id, options=dict(setup.options), seats=seats, host_hash="", salt="")
    pushed = json.loads(view_json(Room("SUITE", state, setup, position), seat))
    return {
        **pushed,
        "question": pushed["prompt"],
        "view": sight.as_json(),
        "cues": [
            plain(game.staging.tell(event, sight.pack, names).cue)
            for event in sight.events[-LOG_LINES:]
        ],
        "board": game.staging.board(sight),
        "words": plain(table_in_words(game.staging, sight, names)),
        "offered": [offer.seat for offer in position.table.offers],
        "pause": seconds_to_show(
            position.table.events,
            lambda event: game.staging.tell(event, position.table.pack, names),
        ),
    }


def check_secrets(game, position, seat, chance):
    """Returns how many twins were compared."""
    if position.result is not None:
        return 0
    true = received(game, position, seat)
    assert position.table.chance.key.hex() not in json.dumps(true)
    others = list(twins(position, seat, chance))
    for twin in others:
        assert received(game, twin, seat) == true
        if twin.table.chance.used == twin.table.start.chance.used:  # No draw had to be matched.
            check_twins_imagine_alike(game, position, twin, seat)
    return len(others)


def check_twins_imagine_alike(game, one, other, seat):
    bots = bots_for(game, one.setup, "steady")
    ends = [
        play_out(world.imagined(seat, key_from(1)), bots, Chance(key_from(2)))
        for world in (one, other)
    ]
    assert ends[0].events(None) == ends[1].events(None)


def check_imagining(game, position, seat, chance):
    imagined = position.imagined(seat, key_from(chance.below(1000)))
    assert received(game, imagined, seat) == received(game, position, seat)
    assert position.setup.broken_laws(imagined.table.state) == []
    check_result(play_out(imagined, bots_for(game, position.setup, "steady"), chance))


def check_staging(game, position, seat):
    """The wording covers the choices, and all that is pointed at exists."""
    shown = received(game, position, seat)
    json.dumps(shown)
    scene, question = shown["scene"], shown["question"]
    board = ElementTree.fromstring(shown["board"])
    anchors = {part.get("data-anchor") for part in board.iter()}
    anchors |= {f"seat-{panel['seat']}" for panel in scene["panels"]}
    anchors |= {name for widget in scene["widgets"] for name in widget["anchors"]}
    anchors |= {
        part["anchor"] for part in [*scene["hand"], *(scene["card"] or {}).get("lines", [])]
    }
    assert [panel["seat"] for panel in scene["panels"]] == list(range(position.setup.players))
    assert {token["at"] for token in scene["tokens"]} <= anchors
    ids = {part.get("id") for part in board.iter()} - {None}
    assert all(name.startswith("art-") for name in ids)
    things = [*scene["hand"], *(question["choices"] if question else ()), scene["card"] or {}]
    things += [
        one
        for panel in scene["panels"]
        for one in (*panel["chips"], *panel["counters"], *panel["timeline"])
    ]
    things += [cue.get("card", {}) for cue in shown["cues"] if cue]
    symbols = {one.get("icon") for one in things} | {token["shape"] for token in scene["tokens"]}
    assert {f"art-{name}" for name in symbols if name} <= ids
    assert {name for mark in scene["marks"] for name in mark["anchors"]} <= anchors
    choices = question["choices"] if question else []
    assert tuple(choice["id"] for choice in choices) == position.choices(seat)
    assert all(choice["label"] for choice in choices)
    assert {name for choice in choices for name in choice["taps"]} <= anchors
    taps = [tuple(choice["taps"]) for choice in choices if choice["taps"]]
    assert len(set(taps)) == len(taps)
    assert set(shown["words"]["leads_to"]) <= set(position.choices(seat))
    for passage in shown["words"]["passages"]:
        assert all(len(row) == len(passage["headings"]) for row in passage["rows"])


def check_result(position):
    result, setup = position.result, position.setup
    assert sorted(result.standings) == list(range(setup.players))
    assert result.ending in ("won", "capped")
    assert bool(result.winners) == (result.ending == "won")
    assert set(result.standings[: len(result.winners)]) == set(result.winners)
    assert 0 < result.turns <= setup.rules.cap(setup.players)
    assert position.waiting == ()
    assert not any(position.choices(seat) for seat in range(setup.players))
