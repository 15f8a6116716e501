"""City Escape's questions, as a player reads them."""

from tiltboard.games.city_escape.rules import cards, contest_spaces, movement, opening, powers, turn
from tiltboard.games.city_escape.rules.contests import hangman, rounds, spoons
from tiltboard.games.city_escape.rules.state import Sight, route_of, seat_in, timed
from tiltboard.games.city_escape.ui.labels import (
    CONTEST_LABELS,
    card_name,
    meaning_of,
    power_of,
    space_name,
)
from tiltboard.scene import Choice, Names, Wording

RIVALS = {
    cards.SWITCH: ("Switch places", "A 10 makes you swap. Tap a player."),
    contest_spaces.CHALLENGE: (
        "Duel!",
        "Tap the player to challenge. The winner gets a bonus card.",
    ),
    powers.HACK: ("Whose lights turn red?", "Their moves are halved for two turns."),
    powers.LIFT: (
        "Whose pocket?",
        "They go back by your roll, and you take a bonus card of theirs.",
    ),
}
IN_CONTESTS = {
    "ready": "Ready?",
    "referee": "Who won?",
    "blitz": "Hit or stand?",
    "heave": "Heave!",
    "stamina": "How much stamina?",
    "throw": "Your throw",
    "role": "Set the word, or guess it?",
    "word": "Set a word",
    "letter": "Pick a letter",
    "spoons": "Keep it, or pass it on?",
    "scramble": "Grab a spoon!",
    "click": "Click!",
    "swipe": "Roll again?",
    "balance": "Keep your balance!",
    "jostle": "Run, brace or push?",
    "swim": "Swim!",
    "stretch": "Swim on, or surface?",
    "crack": "Crack it!",
    "dial": "Turn the dial by",
}
LABELS = {
    "ready": "I’m ready",
    rounds.ON_SCREEN: "Play on screen",
    rounds.FOR_REAL: "Play for real",
    rounds.NO_WINNER: "No winner",
    "set": "Set the word",
    "guess": "Guess it",
    spoons.GRAB: "Grab a spoon",
    spoons.PASS_ON: "Pass it on",
    "swim": "Swim on",
}


def word(sight: Sight, names: Names) -> Wording:
    question, choices = sight.question, sight.choices
    character = sight.pack.characters.get(sight.state.players[sight.asked].character)
    match question:
        case opening.RESET:
            help_line = "The console then draws the order of play."
            return Wording("Press reset", help_line, [Choice("reset", "Reset")])
        case opening.CHARACTER:
            crew = [Choice(name, sight.pack.characters[name].title) for name in choices]
            return Wording("Pick your crook", "A King or an Ace sets off their power.", crew)
        case turn.DRAW:
            help_line = "A 2 to 6 moves three times its number."
            return Wording(
                "Your turn", help_line, [Choice("draw", "Draw a card", ["main-deck"], folded=False)]
            )
        case turn.BONUS:
            (card,) = sight.about
            help_line = f"{meaning_of(card)}. Your usual draw comes after it."
            return Wording(
                "Your bonus card", help_line, [Choice("play", f"Play the {card_name(card)}")]
            )
        case movement.ROLL if character:
            return Wording("Your power", power_of(character), [Choice("roll", "Roll the die")])
        case cards.WILD:
            return Wording("Wild card", "Tap a lit space, up to 10 ahead.", _moves(sight))
        case cards.NINE:
            _space, where = _reached(sight, cards.NINE_MOVES)
            ahead = Choice(cards.AHEAD, "Go forward", icon="footprints", badge=f"To {where}")
            back = _rivals(sight, names, choices[1:], "Send {} back")
            return Wording(
                "Forward, or foul play?", "Go on 8, or send a rival back 8.", [ahead, *back]
            )
        case powers.PLAN:
            plans = [Choice(card, card_name(card), badge=meaning_of(card)) for card in choices]
            return Wording("Which plan?", "Play one of these cards.", plans)
        case contest_spaces.CONTEST:
            games = [
                Choice(
                    name,
                    CONTEST_LABELS[name].title,
                    icon=CONTEST_LABELS[name].icon,
                    badge=CONTEST_LABELS[name].gist,
                )
                for name in choices
            ]
            help_line = "None comes again until all four have been played."
            return Wording(f"Choose the {sight.about[0].capitalize()}", help_line, games)
    if question in RIVALS:
        return Wording(*RIVALS[question], _rivals(sight, names, choices, "{}"))
    return _in_contest(sight, names)


def _reached(sight: Sight, spaces: int) -> tuple[int, str]:
    player, route = sight.state.players[sight.asked], route_of(sight.setup)
    space = min(route.last, player.at + movement.stride(player, spaces, sight.turns, sight.pack))
    return space, space_name(route, space)


def _moves(sight: Sight) -> list[Choice]:
    """Where several moves end on one space, the first has the tap."""
    choices, seen = [], set()
    for spaces in sight.choices:
        space, name = _reached(sight, int(spaces))
        taps = [] if space in seen else [f"space-{space}"]
        choices.append(Choice(spaces, f"{spaces}, to {name}", taps, folded=True))
        seen.add(space)
    return choices


def _rivals(sight: Sight, names: Names, choices: tuple[str, ...], label: str) -> list[Choice]:
    def option(choice: str) -> Choice:
        seat = seat_in(choice)
        player = sight.state.players[seat]
        portrait = f"portrait-{sight.pack.characters[player.character].portrait}"
        return Choice(
            choice,
            label.format(names[seat]),
            [f"seat-{seat}"],
            portrait,
            f"On space {player.at}",
            "portrait",
            folded=False,
        )

    return [*map(option, choices)]


def _in_contest(sight: Sight, names: Names) -> Wording:
    assert sight.question
    assert sight.state.contest
    how_to = CONTEST_LABELS[sight.state.contest.name].on_screen(timed(sight.setup))
    choices = [Choice(choice, _label(choice, names)) for choice in sight.choices]
    return Wording(IN_CONTESTS[sight.question.kind], how_to, choices)


def _label(choice: str, names: Names) -> str:
    verb, _colon, what = choice.partition(":")
    if verb in ("winner", "push"):
        return f"Push {names[int(what)]}" if verb == "push" else names[int(what)]
    if choice.startswith(spoons.SWAP):
        return f"Swap out the {card_name(what)}"
    return what if choice.startswith(hangman.TYPED) else LABELS.get(choice, choice.capitalize())
