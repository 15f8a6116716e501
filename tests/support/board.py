"""The real sketch on a simulated Uno, behind a pty. Run as a module, it fails without the tools.

Left alone, the board's clock runs no faster than the real one. Each method runs it as fast as it
safely can, with nothing in between, so its milliseconds are exact on any machine.
"""

import fcntl
import hashlib
import os
import select
import shutil
import subprocess
import sys
import tempfile
import threading
import time
import tty
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
SKETCH = ROOT / "src/tiltboard/console/sketch/sketch.ino"
HARNESS = Path(__file__).with_suffix(".c")
ARDUINO_MK = Path("/usr/share/arduino/Arduino.mk")
MAKEFILE = f"""
BOARD_TAG = uno
TARGET = sketch
OBJDIR = built
ARDUINO_DIR = /usr/share/arduino
# Debian's core needs this, and its compiler does not define it for C++.
CPPFLAGS += -DDECIMAL_DIG=__DECIMAL_DIG__
include {ARDUINO_MK}
"""

NOTCH, MARKER, MARKER_ON_NOTCH = "░", "●", "█"
GLYPHS = {1: NOTCH, 2: MARKER, 3: MARKER_ON_NOTCH}
BLANK = (" " * 16,) * 2

STEP_MS = 5
AHEAD_MS = 1500
"""How far the clock may race past the host's last byte. Further, the sketch would feel forsaken."""
TIMEOUT = 60


def has_tools():
    headers = Path("/usr/include/simavr/sim_avr.h")
    return ARDUINO_MK.exists() and headers.exists() and all(map(shutil.which, ["cc", "avr-g++"]))


@cache
def build():
    """The command that starts the simulator. Workers share a build until a source changes."""
    assert has_tools(), "The console's tests need arduino-mk and simavr. Run scripts/test."
    digest = hashlib.sha256(SKETCH.read_bytes() + HARNESS.read_bytes() + MAKEFILE.encode())
    kept = ROOT / ".pytest_cache/board" / digest.hexdigest()[:16]
    kept.mkdir(parents=True, exist_ok=True)
    with (kept / "lock").open("w") as lock, tempfile.TemporaryDirectory() as folder:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (kept / "board").exists():
            shutil.copy(SKETCH, folder)
            Path(folder, "Makefile").write_text(MAKEFILE)
            for command in (["make", "-j2"], ["cc", "-O2", "-o", "board", HARNESS, "-lsimavr"]):
                done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
                assert done.returncode == 0, done.stderr
            shutil.copy(Path(folder, "built/sketch.elf"), kept)
            Path(shutil.copy(Path(folder, "board"), kept / "new")).rename(kept / "board")
    return [kept / "board", kept / "sketch.elf"]


class Board:
    """Plugged in on entry. As on an Uno, opening its port reboots it."""

    def __init__(self, tmp_path):
        self.port = str(tmp_path / "ttyUNO")
        self.lcd = BLANK
        """Both rows, of 16 characters each."""
        self.in_use = False
        """Whether a program has the port open."""
        self._chip = None
        self._clock = threading.RLock()
        self._ending = threading.Event()
        self._ticker = threading.Thread(target=self._tick, daemon=True)

    def __enter__(self):
        self.plug()
        self._ticker.start()
        return self

    def __exit__(self, *_):
        self._ending.set()
        self._ticker.join()
        self.unplug()

    def plug(self):
        with self._clock:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
            self._chip = subprocess.Popen(build(), text=True, **pipes)
            self._down = False
            self._booting_ms = self._unheard_ms = 0
            self._noise = b""
            self._wire, far_end = os.openpty()
            os.set_blocking(self._wire, False)
            tty.setraw(far_end)
            name = os.ttyname(far_end)
            os.close(far_end)
            Path(self.port).symlink_to(name)

    def unplug(self):
        """Pulls the cable, which is also the power."""
        with self._clock:
            if self._chip:
                Path(self.port).unlink()
                os.close(self._wire)
                self._chip.kill()
                self._chip.communicate()
                self._chip, self.lcd, self.in_use = None, BLANK, False

    def reset(self, bootloader_ms=300):
        """Presses reset. It returns at once, and the board is deaf while its bootloader runs."""
        with self._clock:
            self._chip.stdin.write("reset\n")
            self._booting_ms = bootloader_ms

    @contextmanager
    def held(self):
        """Inside, time passes only in this thread's calls. Between them, pings go unanswered."""
        with self._clock:
            yield

    def run(self, milliseconds):
        with self._clock:
            for done in range(0, milliseconds, STEP_MS):
                self._hurry(min(STEP_MS, milliseconds - done))

    def wait_for(self, text):
        """Runs until either row holds the text, and returns both rows."""
        with self._clock:
            self._run_until(lambda: any(text in row for row in self.lcd), repr(text))
            return self.lcd

    def press(self, times=1, gap_ms=66, bounces=0):
        """Each press takes `gap_ms` and is down for half. A bounce takes 2 ms, at both edges."""
        with self._clock:
            for _ in range(times):
                for down, length in ((True, gap_ms // 2), (False, gap_ms - gap_ms // 2)):
                    for level in [down, not down] * bounces:
                        self._down = level
                        self.run(1)
                    self._down = down
                    self.run(length - 2 * bounces)

    def press_on_notch(self):
        self._press_on_seeing(MARKER_ON_NOTCH)

    def press_off_notch(self):
        self._press_on_seeing(MARKER)

    def inject(self, noise):
        """Puts bytes on the wire to the board, ahead of whatever the host sends next."""
        with self._clock:
            self._noise += noise
            self.run(STEP_MS + len(noise) // 8)

    def _press_on_seeing(self, glyph):
        with self._clock:
            # Only a marker that has just arrived is sure to stay for the press.
            before = self.lcd
            self._run_until(lambda: self.lcd != before, "a moving marker")
            self.wait_for(glyph)
            self.press()

    def _run_until(self, holds, what):
        deadline = time.monotonic() + TIMEOUT
        while not holds():
            assert time.monotonic() < deadline, f"Waited for {what}, but it shows {self.lcd}."
            self._hurry(STEP_MS)

    def _hurry(self, milliseconds):
        assert self._chip, "The board is unplugged."
        if self.in_use and self._unheard_ms > AHEAD_MS:
            time.sleep(milliseconds / 1000)
        self._step(milliseconds)

    def _tick(self):
        while not self._ending.wait(0.01):
            with self._clock:
                if self._chip:
                    self._step(10)

    def _step(self, milliseconds):
        heard = self._listen()
        self._unheard_ms = 0 if heard else self._unheard_ms + milliseconds
        if self._booting_ms > 0:
            self._booting_ms -= milliseconds
            return
        data, self._noise = self._noise + heard, b""
        print("run", milliseconds, int(self._down), data.hex(), file=self._chip.stdin, flush=True)
        answer = bytes.fromhex(self._chip.stdout.readline())
        assert answer, self._chip.stderr.read()
        cells = answer[:32].decode("latin-1").translate(GLYPHS)
        self.lcd = cells[:16], cells[16:]
        if self.in_use and answer[32:]:
            with suppress(OSError):  # The host has just closed the port, or is not reading.
                os.write(self._wire, answer[32:])

    def _listen(self):
        poll = select.poll()
        poll.register(self._wire, select.POLLIN)
        flags = dict(poll.poll(0)).get(self._wire, 0)
        was_in_use, self.in_use = self.in_use, not flags & select.POLLHUP
        if self.in_use and not was_in_use:
            self.reset(bootloader_ms=50)
        if flags & select.POLLIN:
            with suppress(OSError):
                return os.read(self._wire, 1024)
        return b""


if __name__ == "__main__":
    sys.exit(not has_tools())
