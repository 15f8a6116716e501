"""Real servers, each in a process of its own on loopback, and what they use."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

PEER_PACKAGES = ["boardgame.io@0.50.2", "node-persist@3.1.3"]


@dataclass(frozen=True)
class Server:
    address: str
    process: psutil.Process

    def cpu_seconds(self) -> float:
        """User and system time of every thread, with side processes, living or ended."""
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
    with scratch_folder() as folder:
        flags = ["--port", "0", "--db", db or str(folder / "rooms.sqlite3")]
        with _running([sys.executable, "-m", "tiltboard", "serve", *flags], settings) as server:
            yield server


@contextmanager
def at_commit(commit: str) -> Iterator[Server]:
    """Its code, on this Python and these libraries, with a new SQLite file."""
    with scratch_folder() as folder:
        archive = folder / "source.zip"
        command = ["git", "archive", "--output", str(archive), commit, "src"]
        subprocess.run(command, cwd=Path(__file__).parents[2], check=True)
        shutil.unpack_archive(archive, folder)
        with tiltboard(None, {"PYTHONPATH": str(folder / "src")}) as server:
            yield server


@contextmanager
def boardgame_io(installed: Path, in_files: bool) -> Iterator[Server]:
    script = Path(__file__).with_name("peer.cjs")
    settings = {"NODE_ENV": "production", "NODE_PATH": str(installed / "node_modules")}
    with scratch_folder() as folder:
        storage = [str(folder)] if in_files else []
        with _running([_program("node"), str(script), *storage], settings) as server:
            yield server


def install_boardgame_io(folder: Path) -> None:
    flags = ["--prefix", str(folder), "--ignore-scripts", "--no-audit", "--no-fund", "--silent"]
    subprocess.run([_program("npm"), "install", *flags, *PEER_PACKAGES], check=True)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="tiltboard-") as folder:
        yield Path(folder)


def allow_many_sockets() -> None:
    """Many systems allow 1,024 open files until asked for more. Servers inherit the limit."""
    with suppress(ImportError):
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        wanted = 10_000 if most == resource.RLIM_INFINITY else most
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"{name} is not on PATH. Install Node.js 20 or later.")


@contextmanager
def _running(command: list[str], settings: dict[str, str] | None = None) -> Iterator[Server]:
    environment = os.environ | (settings or {})
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            if not (address := re.search(r"127\.0\.0\.1:\d+", process.stdout.readline())):
                sys.exit(f"This server did not start: {' '.join(command[:4])}")
            yield Server(address[0], psutil.Process(process.pid))
        finally:
            process.terminate()
