import json
import subprocess
import sys
from pathlib import Path


def test_a_room_and_a_class_play_with_no_thread_socket_process_or_database():
    program = [sys.executable, "-P", Path(__file__).with_name("in_memory.py")]
    ran = subprocess.run(program, capture_output=True, text=True, timeout=120)
    assert (ran.returncode, ran.stderr) == (0, "")
    played = json.loads(ran.stdout)
    assert played["used"] == []
    assert played["view"]["scene"]["result"]["ending"] in ("won", "capped")
    assert played["answered_by"].count("player") == 1
    assert {"bot", "timeout"} < set(played["answered_by"])
    assert (played["class_endings"], played["left_of_class"]) == (["stopped"], {})
