from tests.games.privilege.arranged import pieces


def test_change_alters_one_trait_for_all_pieces_and_moves_none(arrange):
    match = arrange("e4 a4", change_at="e5", purples="a4 b5", nobodys="a5")
    match.play("e4-e5", "eyes-green", "j10-j9")
    assert match.state.players[0].character[:2] == ("eyes-green", "hair-red")
    assert pieces(match, 0) == ["a4", "e5"]
    assert "a4-a5" in match.choices
    assert "a4-b5" not in match.choices


def test_change_is_optional_and_keeps_the_characters_apart(arrange):
    match = arrange(change_at="e5").play("e4-e5")
    assert {"keep", "skin-dark", "hair-blond"} <= match.choices
    assert not {"eyes-brown", "hair-black"} & match.choices
    before = match.state.players[0].character
    assert match.play("keep").state.players[0].character == before
