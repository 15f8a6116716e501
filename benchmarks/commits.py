"""The source of an earlier commit, to run beside the present one on the same Python."""

import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import distributions
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]


@contextmanager
def source_at(commit: str) -> Iterator[Path]:
    """A folder for PYTHONPATH."""
    with TemporaryDirectory(prefix="tiltboard-") as folder:
        archive = Path(folder) / "source.zip"
        subprocess.run(["git", "archive", "-o", archive, commit, "src"], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, folder)
        yield Path(folder) / "src"


def require_dependencies_of(commit: str) -> None:
    """Exits with the command that installs any that are missing."""
    written = subprocess.check_output(["git", "show", f"{commit}:pyproject.toml"], cwd=ROOT)
    needed = map(Requirement, tomllib.loads(written.decode())["project"]["dependencies"])
    missing = [
        one.name
        for one in needed
        if (one.marker is None or one.marker.evaluate()) and not [*distributions(name=one.name)]
    ]
    if missing:
        sys.exit(f"Commit {commit} needs more packages. Run: pip install {' '.join(missing)}")
