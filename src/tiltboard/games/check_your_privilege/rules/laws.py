"""What must hold whenever play pauses."""

from tiltboard.games.check_your_privilege.rules.state import Setup, State


def laws(setup: Setup, state: State) -> dict[str, bool]:
    deck, players = setup.pack.contents, state.players
    columns = [column for player in players for column in player.tableau.items()]
    in_play = [card for player in players for card in player.in_play]
    held = [card for player in players for card in player.hand]
    return {
        "cards are conserved": sorted([*state.draw_pile, *state.discards, *held, *in_play])
        == sorted(deck.cards),
        "Buffs match their Identity": all(
            deck.buffs[buff].type == deck.identities[identity].type
            for identity, buffs in columns
            for buff in buffs
        ),
        "nobody has a duplicate": all(
            len({deck.identities[one].title for one in player.tableau}) == len(player.tableau)
            for player in players
        ),
        "no card is played twice in a turn": len(set(state.played)) == len(state.played),
    }
