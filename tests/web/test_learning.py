"""Guides, hints and "How to play"."""

import re
from html import unescape
from itertools import islice
from xml.etree import ElementTree

import pytest

from tests.games.diversecity.arranged import InTheCity
from tests.support.api import refused
from tests.support.arranging import Arranged
from tests.support.planting import room_at
from tests.support.suite import every_option, positions
from tests.support.twins import twins
from tiltboard.games.registry import all_games, find_game
from tiltboard.kernel import Chance, Sight
from tiltboard.kernel.chance import key_from
from tiltboard.rooms.errors import NotNow
from tiltboard.rooms.views.hints import hint
from tiltboard.scene.guide import OWN_PANEL, OWN_TOKENS

GAMES = [game for game in all_games().values() if game.id != "auction"]
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
CITY = find_game("diversecity")


@each_game
def test_a_guide_is_short_and_amends_only_steps_that_exist(game):
    for options in every_option(game):
        guide = game.staging.guide(game.setup(options=options))
        tips = [*guide.opening, *guide.tips.values()]
        assert 2 <= len(guide.opening) <= 4
        assert len({tip.title for tip in tips}) == len(tips) <= 8
        assert [tip for tip in tips if len(tip.text) > 100 or len(tip.title) > 16] == []
        assert guide.amended.keys() <= dict(game.box.how_to_play).keys()


@each_game
@pytest.mark.parametrize("length", ["full", "short"])
def test_a_guide_points_at_what_is_on_the_board(game, length):
    position = Arranged(game, length=length).position
    board = ElementTree.fromstring(game.staging.board(Sight.of(position, 0)))
    anchors = {part.get("data-anchor") for part in board.iter()} | {OWN_PANEL, OWN_TOKENS}
    guide = game.staging.guide(position.setup)
    pointed = {name for tip in [*guide.opening, *guide.tips.values()] for name in tip.points_at}
    assert pointed
    assert pointed <= anchors


def hint_or_refusal(position, seat):
    try:
        return hint(room_at(position, people=position.setup.players), seat)
    except NotNow:
        return None


@each_game
def test_a_hint_is_a_legal_choice_and_no_secret_changes_it(game):
    hinted, compared, chance = 0, 0, Chance(key_from("hints"))
    for position in islice(positions(game, game.setup(), "hints"), 0, 120, 3):
        for seat in position.waiting[:1]:
            advice = hint_or_refusal(position, seat)
            assert advice in (None, *position.choices(seat))
            hinted += advice is not None
            for twin in twins(position, seat, chance):
                compared += 1
                assert hint_or_refusal(twin, seat) == advice
    assert hinted >= 5
    assert compared or not game.holds_secrets


def test_a_hint_takes_a_win_and_changes_nothing(api):
    city = InTheCity(CITY, 3).give(0, *CITY.built_in_pack.contents.quizzes)
    home = city.players[0].at
    city.players[0].at = next(
        name
        for name in city.setup.pack.contents.spaces
        if name != home
        if len(city.setup.pack.contents.way_home(name)) == 1
    )
    room = api.seated(city.play("roll"), people=2)
    before = room.views()
    assert len(before[1]["prompt"]["choices"]) > 1
    reply = room.call("GET", "/hint", room.tokens[0])
    assert reply.json() == {"prompt": before[1]["prompt"]["id"], "choice": home}
    assert room.views() == before
    refused(room.call("GET", "/hint", room.tokens[1]), 409, "not waiting for you")


def test_there_is_no_hint_before_the_start_or_after_the_end(api):
    room = api.room(start=False)
    refused(room.call("GET", "/hint", room.tokens[0]), 409, "has not started")
    room.post("/start", room.host)
    room.post("/stop", room.host)
    refused(room.call("GET", "/hint", room.tokens[0]), 409, "not waiting for you")


@pytest.mark.parametrize(
    ("name", "kind"),
    [("diversecity", "quiz"), ("diversecity", "vote"), ("city-escape", "letter")],
)
def test_a_bot_gives_away_no_answer_ballot_or_word(name, kind):
    game = find_game(name)
    position, seat = next(
        (position, offer.seat)
        for seed in range(20)
        for position in positions(game, game.setup(), seed)
        for offer in position.table.offers
        if offer.question.kind == kind
    )
    with pytest.raises(NotNow, match="yours to answer"):
        hint(room_at(position, people=4), seat)


def how_to_play(api, game, options):
    room = api.room(game.id, game.usual_players, people=0, start=False, options=options)
    page = api.http.get(f"/room/{room.code}").text
    return unescape(re.search(r'<dialog id="help".*?<details', page, re.DOTALL)[0])


@pytest.mark.parametrize(
    ("name", "options", "untrue"),
    [
        ("privilege", {"equal_banks": "true"}, "the bigger bank keeps"),
        ("privilege", {"free_tolls": "true"}, "Pay your opponent"),
        ("privilege", {"change_anywhere": "true"}, "CHANGE lets you"),
        ("diversecity", {"no_cardjacking": "true"}, "you may cardjack"),
        ("diversecity", {"peace_reward": "true"}, "In a riot, one rioter"),
        ("diversecity", {"length": "short"}, "each of five groups"),
        ("life-as-a-black-man", {"same_lawyer": "true"}, "money buys better odds"),
        ("life-as-a-black-man", {"starting_car": "true"}, "without a car"),
        ("life-as-a-black-man", {"no_rent": "true"}, "less rent"),
    ],
)
def test_how_to_play_drops_what_an_option_makes_untrue(api, name, options, untrue):
    game = find_game(name)
    assert untrue in how_to_play(api, game, {})
    assert untrue not in how_to_play(api, game, options)


def test_how_to_play_states_each_house_rule_that_is_on_and_no_other(api):
    for game in GAMES:
        for rule in game.rules.house_rules:
            words = how_to_play(api, game, {rule.name: "true"})
            assert [one for one in game.rules.house_rules if one.house_rule in words] == [rule]
