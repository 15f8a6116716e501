from collections import Counter
from hashlib import blake2b

from tiltboard.kernel import Chance
from tiltboard.kernel.chance import key_from

KEY = key_from(1)


def rolls(chance, stream, count=40):
    return [chance.below(6, stream) for _ in range(count)]


def test_a_stream_is_keyed_blake2b_in_counter_mode():
    assert blake2b(b"1", digest_size=16).digest() == KEY
    raw = b"".join(blake2b(b"dice:0/%d" % block, key=KEY).digest() for block in (0, 1))
    words = [int.from_bytes(raw[at : at + 4], "little") for at in range(0, 128, 4)]
    assert rolls(Chance(KEY), "dice:0", 32) == [word % 6 for word in words]


def test_a_seats_dice_are_the_same_whatever_else_is_drawn():
    busy = Chance(KEY)
    mixed = [(busy.below(52, "cards"), busy.below(6, "dice:0"))[1] for _ in range(40)]
    assert mixed == rolls(Chance(KEY), "dice:0") != rolls(Chance(KEY), "dice:1")


def test_a_copy_goes_its_own_way():
    chance = Chance(KEY)
    rolls(chance, "dice", 5)
    copy = chance.copy()
    assert rolls(copy, "dice") == rolls(chance, "dice")


def test_a_bound_that_does_not_divide_the_word_has_no_bias():
    chance, bound = Chance(KEY), 3 << 30
    low_third = sum(chance.below(bound) < 1 << 30 for _ in range(6000))
    assert 1850 < low_third < 2150  # Without rejection it would be about 3000.


def test_every_order_of_a_shuffle_is_as_likely():
    chance = Chance(KEY)
    orders = Counter("".join(chance.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
