from tests.games.check_your_privilege.arranged import AtTheTable


def test_one_identity_and_then_one_buff_each_optional():
    match = AtTheTable(["man-5 woman-5 pin gala"])
    assert match.choices == {"identity:man-5", "identity:woman-5", "end"}
    assert match.play("identity:man-5").choices == {"buff:pin:man-5", "buff:gala:man-5", "end"}
    assert match.play("buff:gala:man-5").choices == {"end"}
    assert (match.vp[0], match.play("end").asked) == (8, (1, "play"))


def test_after_a_buff_it_is_too_late_for_an_identity():
    assert AtTheTable(["woman-5 pin"], ["man-5"]).play("buff:pin:man-5").choices == {"end"}


def test_no_duplicate_name_but_any_number_of_one_type_and_a_rivals_name_too():
    match = AtTheTable(["man-3 woman-3 nonbinary-5"], ["man-5 genderfluid-5", "woman-5"])
    assert match.offered(0, "identity") == {"identity:woman-3", "identity:nonbinary-5"}


def test_a_buff_goes_on_ones_own_identity_of_its_type_however_many_it_has():
    match = AtTheTable(["tote gala"], ["asian-5+panel+thread black-5", "man-5 white-5"])
    assert match.offered(0, "buff") == {"buff:tote:asian-5", "buff:tote:black-5"}
