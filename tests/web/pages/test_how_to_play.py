import re
from html import unescape

import pytest

from tiltboard.games.registry import all_games, find_game

GAMES = [game for game in all_games().values() if game.id != "auction"]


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
