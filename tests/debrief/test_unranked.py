"""Nothing that a class is shown says who won the match, who came where, or who did the most."""

import re

import pytest

from tests.debrief.tables import LIFE, played, setup_of
from tests.support.planting import room_at
from tiltboard.debrief.story import story_of
from tiltboard.games.city_escape.rules.events import Scoreboard, TimedRun
from tiltboard.games.registry import find_game
from tiltboard.kernel import Event
from tiltboard.render.view import as_json
from tiltboard.rooms.views.replay import replay_in_words, replay_of
from tiltboard.rooms.views.room import view_json
from tiltboard.rooms.views.screen_reader import words_of

RANKINGS = {
    "privilege": [", and wins"],
    LIFE: [r"\d\w\w to reach Freedom", r"\d\w\w to Freedom", "reached Freedom from"],
    "diversecity": [", and wins", "cardjacked the most", "It went to"],
    "city-escape": [", and wins", "won the most contests", "got clean away"],
    "check-your-privilege": [r"wins with \d+ VP", "won the contest", "played the most", "most: "],
}


def all_that_is_shown(game, in_class):
    setup = setup_of(game, length="full", **{"play_on": "true"} if game == LIFE else {})
    shown = []
    for seed in (1, 2):
        table = played(setup, seed)
        room = room_at(table.match, setup.players)
        room.state.in_class, room.told = "CLASS" if in_class else None, {}
        story = story_of(find_game(game), table, in_class)
        parts = [*replay_of(room)], [*replay_in_words(room)][-3:], story.ending, story.sentences
        shown += [view_json(room, 0), words_of(room, 0, False), as_json(parts)]
    return b"".join(shown).decode()


@pytest.mark.parametrize("game", RANKINGS)
def test_only_a_lone_match_ranks_its_players(game):
    for in_class, expected in ((False, RANKINGS[game]), (True, [])):
        shown = all_that_is_shown(game, in_class)
        assert [words for words in RANKINGS[game] if re.search(words, shown)] == expected


def test_a_contests_scores_are_told_to_a_class_as_the_players_sit():
    game, names = find_game("city-escape"), ["Ann", "Ben", "Cy"]
    event = Event("scores", TimedRun(0, Scoreboard("parkour", True, (0, 1, 2), 1, (3, 9, 5))))
    told = [
        staging.tell(event, game.built_in_pack.contents, names).text
        for staging in (game.staging, game.study.lesson.unranked(game.staging))
    ]
    assert told == [
        "Ben 9 steps, Cy 5 steps and Ann 3 steps.",
        "Ann 3 steps, Ben 9 steps and Cy 5 steps.",
    ]
