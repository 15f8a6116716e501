"""Errors that bad input causes. Each message names the cause and the cure."""

from collections.abc import Iterable
from difflib import get_close_matches


class TiltboardError(ValueError):
    """Bad input. Nothing was changed."""


class IllegalMove(TiltboardError):
    """This seat may not give this answer now."""


class BadRecord(TiltboardError):
    """A record that cannot be opened."""


class RuleRaised(Exception):
    """No fault of the input: a rule or a bot raised. The record stands just before that."""

    def __init__(self, message: str, record: object) -> None:
        super().__init__(message, record)  # As arguments, so that it can leave a worker.
        self.message, self.record = message, record


def quoted(value: object) -> str:
    """Someone's input, short enough to repeat in a message."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # Too many digits, or nested too deeply.
        text = "that value"
    return text if len(text) <= 60 else f"{text[:57]}..."


def one_of(names: Iterable[str], most: int = 12) -> str:
    listed = list(names)
    more = f" or one of {len(listed) - most} more" if len(listed) > most else ""
    return ", ".join(listed[:most]) + more


def unknown(what: str, given: object, known: Iterable[str]) -> TiltboardError:
    names = list(known)
    close = get_close_matches(given[:60], names, n=1) if isinstance(given, str) else []
    guess = f" Did you mean {close[0]}?" if close else ""
    return TiltboardError(f"Unknown {what} {quoted(given)}.{guess} Choose from: {one_of(names)}.")
