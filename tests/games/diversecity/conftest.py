import pytest

from tests.games.diversecity.arranged import InTheCity
from tiltboard.games.diversecity import GAME


@pytest.fixture
def arrange():
    return lambda players=3, **how: InTheCity(GAME, players, **how)
