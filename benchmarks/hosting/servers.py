"""Real servers, each in a process of its own on loopback, and what they use."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from commits import require_dependencies_of, source_at


@dataclass(frozen=True)
class Server:
    address: str
    process: psutil.Process

    def cpu_seconds(self) -> float:
        """User and system time of every thread, with worker processes, living or ended."""
        return self._total(lambda process: sum(process.cpu_times()[:4]))

    def megabytes(self) -> float:
        return self._total(lambda process: process.memory_info().rss / 1e6)

    def _total(self, used_by) -> float:
        total = used_by(self.process)
        for child in self.process.children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                total += used_by(child)
        return total


@contextmanager
def tiltboard(db: str | None, settings: dict[str, str] | None = None) -> Iterator[Server]:
    with TemporaryDirectory(prefix="tiltboard-") as folder:
        flags = ["--port", "0", "--db", db or str(Path(folder, "rooms.sqlite3"))]
        command = [sys.executable, "-m", "tiltboard", "serve", *flags]
        environment = os.environ | (settings or {})
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as run:
            try:
                if not (address := re.search(r"127\.0\.0\.1:\d+", run.stdout.readline())):
                    sys.exit("The server did not start.")
                yield Server(address[0], psutil.Process(run.pid))
            finally:
                run.terminate()


@contextmanager
def at_commit(commit: str) -> Iterator[Server]:
    """Its code, on this Python and these libraries, with a new SQLite file."""
    require_dependencies_of(commit)
    with source_at(commit) as source, tiltboard(None, {"PYTHONPATH": str(source)}) as server:
        yield server


def allow_many_sockets() -> None:
    """Many systems allow 1,024 open files until asked for more. Servers inherit the limit."""
    with suppress(ImportError):
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        wanted = 10_000 if most == resource.RLIM_INFINITY else most
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
