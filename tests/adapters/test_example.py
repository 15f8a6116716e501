import runpy

import numpy as np
import pytest

from tests.support.server import ROOT


@pytest.mark.parametrize(
    ("training", "trial"), [(5, 10), pytest.param(30, 100, marks=pytest.mark.soak)]
)
def test_the_trained_policy_beats_random(training, trial):
    example, rng = runpy.run_path(ROOT / "examples/train_privilege.py"), np.random.default_rng(0)
    _rate, low, _high = example["win_rate"](example["train"](training, rng), trial, rng)
    assert low > 0.5
