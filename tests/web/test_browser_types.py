import subprocess
import sys

import pytest

from tests.support.server import ROOT


@pytest.mark.slow
def test_the_browser_s_types_are_those_of_what_the_server_sends():
    command = [sys.executable, ROOT / "scripts" / "browser_types.py", "--check"]
    checked = subprocess.run(command, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stderr
