from tests.support import suite
from tests.support.keyboard import Keyboard, check_fits, opening
from tiltboard.bots.answers import play_out
from tiltboard.games.registry import find_game
from tiltboard.kernel import Chance
from tiltboard.kernel.chance import key_from
from tiltboard.terminal.replay import step_through


def test_a_replay_steps_both_ways_and_shows_the_board():
    game, start = find_game("privilege"), opening("privilege")
    end = play_out(start, suite.bots_for(game, start.setup, "steady"), Chance(key_from(1)))
    keyboard = Keyboard(["b", "", "", "b", "7", "e", "", "nonsense", "q", "never read"])
    step_through(game, end, keyboard)
    first, still, one, two, back, seventh, last, *after = keyboard.screens
    assert (still, back) == (first, one)
    assert "The record ends" in after[0] == after[1]
    assert one.split("\n")[1:12] != two.split("\n")[1:12]
    assert "Turn 7" in seventh
    assert "a   b   c" in seventh
    assert f"Player {end.result.winners[0] + 1} wins after {end.result.turns} turns" in last
    assert keyboard.typist == ["never read"]
    for screen in keyboard.screens:
        check_fits(screen)


def test_a_replay_shows_no_hand():
    keyboard = Keyboard(["e"])
    step_through(find_game("check-your-privilege"), opening("check-your-privilege"), keyboard)
    assert "5 cards" in keyboard.screens[-1]
    assert "Your hand" not in "".join(keyboard.screens)
