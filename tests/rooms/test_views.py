"""Views are built from what earlier ones left behind, and must equal those built from nothing."""

import json
from itertools import islice
from pathlib import Path
from unittest.mock import Mock, patch

import pytest

import tiltboard
from tests.support.planting import room_at
from tests.support.suite import positions
from tiltboard.games.registry import all_games, find_game
from tiltboard.kernel import Sight
from tiltboard.kernel.position import Position
from tiltboard.kernel.records import record_of
from tiltboard.kernel.state import plain
from tiltboard.render.log import LOG_LINES, Log
from tiltboard.rooms import questions
from tiltboard.rooms.views import LONGEST_BACKLOG, view_json
from tiltboard.scene import Line

CITY = find_game("diversecity")


def match_of(game, seed=1, answers=150):
    return list(islice(positions(game, game.setup(), seed, "steady"), answers))


def tell(event, names):
    return CITY.staging.tell(event, CITY.built_in_pack.contents, names)


def view_of(room, seat):
    return json.loads(view_json(room, seat))


def whole_log(room, seat):
    events, pack = room.position.events(seat), room.position.table.pack
    return [
        plain(room.game.staging.tell(event, pack, room.names))
        | ({"private": True} if event.to else {})
        for event in events[-LOG_LINES:]
    ]


def seconds_of(lines):
    return sum(line["cue"]["seconds"] for line in lines if line["cue"])


def check_views(room, backlog=LONGEST_BACKLOG):
    for seat in [None, *range(room.setup.players)]:
        view, events = view_of(room, seat), room.position.events(seat)
        wanted = whole_log(room, seat)
        told = zip(wanted, events[-LOG_LINES:], strict=True)
        public = [line if event.to is None else {"cue": None} for line, event in told]
        assert view["room"]["heard"] == len(events)
        assert view["log"] == [
            line | {"cue": None} if seconds_of(public[place + 1 :]) > backlog + 1e-9 else line
            for place, line in enumerate(wanted)
        ]
        scene = plain(room.game.staging.scene(Sight.of(room.position, seat), room.names))
        assert scene.items() <= view["scene"].items()


@pytest.mark.parametrize("name", all_games())
def test_each_seat_gets_its_own_scene_and_lines_however_many_answers_were_skipped(name):
    match = match_of(find_game(name))
    room = room_at(match[0], 1)
    for number, position in enumerate([*match, match[-1].stopped()]):
        room.position = position
        if number % 50 in (0, 1, 2, 3, 9):
            check_views(room)


@pytest.mark.parametrize(
    "name", [name for name in all_games() if find_game(name).staging.own_basis]
)
def test_a_seat_s_own_parts_are_made_again_whenever_they_change_and_seldom_otherwise(name):
    game = find_game(name)
    own_parts, match = game.staging.own_parts, match_of(game, answers=400)[:-1]
    room, made = room_at(match[0], 4), []
    for position in match:
        room, before = room.draft(), dict(room.own_parts)
        room.position = position
        for seat in range(room.setup.players):
            wanted = plain(own_parts(Sight.of(position, seat), room.names))
            assert wanted.items() <= view_of(room, seat)["scene"].items()
            made.append(room.own_parts[seat] is not before.get(seat))
    assert 20 < sum(made) < len(made) / 5


def test_private_lines_are_still_counted_for_their_seat_alone_once_they_have_left_the_log():
    matches = (match_of(CITY, seed, answers=None) for seed in range(20))
    match = next(one for one in matches if any(told.to for told in one[-1].events_from(0)[:-120]))
    room = room_at(match[0], 4)
    for room.position in match:
        view_json(room, None)
    check_views(room)


def test_a_log_starts_again_for_an_older_position_another_answer_or_another_match():
    match = match_of(CITY)
    room = room_at(match[-1], 4)
    room.seat(0).name = 'Zoë %d \\,{"text":9,'
    check_views(room)
    fork = next(one for one in match[40:] if len(one.choices(one.waiting[0])) > 5)
    answers = [fork.after(fork.waiting[0], choice) for choice in fork.choices(fork.waiting[0])]
    for room.position in [fork, *answers, match_of(CITY, seed=2)[-1], match[0]]:
        check_views(room)


def test_a_brisk_table_keeps_the_cues_of_twice_as_many_seconds():
    room = room_at(match_of(CITY)[-1], 4, "brisk")
    assert seconds_of(whole_log(room, 0)[1:]) > 2 * LONGEST_BACKLOG
    check_views(room, 2 * LONGEST_BACKLOG)


def test_a_log_keeps_its_length_when_every_line_has_its_cue():
    log, match = Log(), match_of(CITY)
    room = room_at(match[0], 4)
    for room.position in match:
        lines = log.follow(tell, room.position, lambda _: room.names, backlog=1e9)
    assert json.loads(b"[%b]" % lines.public) == whole_log(room, None)
    assert lines.public_count > LOG_LINES


def test_wording_that_raises_leaves_no_line_twice_or_missing():
    log, match = Log(), match_of(CITY)
    room = room_at(match[-1], 4)
    log.follow(tell, match[-9], lambda _: room.names, 1e9)
    broken = Mock(side_effect=[Line("Told"), LookupError])
    with pytest.raises(LookupError):
        log.follow(broken, room.position, lambda _: room.names, 1e9)
    lines = log.follow(tell, room.position, lambda _: room.names, 1e9)
    assert json.loads(b"[%b]" % lines.public) == whole_log(room, None)


def test_the_browser_skips_ahead_at_the_same_backlog():
    script = Path(tiltboard.__file__).parent / "web/static/js/table/table.js"
    assert f"const LONGEST_BACKLOG = {LONGEST_BACKLOG};" in script.read_text("utf-8")


def test_a_line_is_worded_once_and_old_turns_are_not_read_again():
    telling, log, match = Mock(side_effect=tell), Log(), match_of(CITY)
    with patch.object(
        Position, "events_from", autospec=True, side_effect=Position.events_from
    ) as read:
        for position in match:
            for _seat in range(4):
                log.follow(telling, position, lambda _: "ABCD", LONGEST_BACKLOG)
    assert [call.args[0] for call in telling.call_args_list] == match[-1].events_from(0)
    assert max(len(one.past) - turn for (one, turn), _named in read.call_args_list) <= 4


@pytest.mark.parametrize("name", all_games())
def test_a_room_s_compact_match_has_the_same_record(name):
    game = find_game(name)
    end = match_of(game)[-1]
    room = room_at(match_of(game, answers=1)[0], 1)
    for answer in (step for turn in end.turns for step in turn.steps):
        questions.move_on(room, room.match.after(answer.seat, answer.choice, answer.by), 0)
    assert json.dumps(record_of(room.match)) == json.dumps(record_of(end))


def test_the_checkpoints_of_a_room_share_what_has_not_changed():
    match = match_of(CITY)
    room = room_at(match[0], 4)
    for answer in (step for turn in match[-1].turns for step in turn.steps):
        questions.move_on(room, room.match.after(answer.seat, answer.choice), 0)
    states = [turn.start.state for turn in room.match.past]
    decks = [state.deck for state in states]
    assert len({*map(id, decks)}) == len({*map(repr, decks)}) < len(states)
