"""The libraries that an adapter needs are optional."""

from collections.abc import Iterator
from contextlib import contextmanager

from tiltboard.kernel.errors import TiltboardError


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise TiltboardError(
            f'This adapter needs {error.name}. In a clone, run: pip install ".[{extra}]"'
        ) from error
