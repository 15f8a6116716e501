"""Each message of a WebSocket is deflated alone, by one compressor that serves them all.

A compressor for each socket would save bytes, but takes memory and several times the CPU.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from struct import pack
from typing import Any

from isal import isal_zlib
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

WORTH_DEFLATING = 1000
"""Bytes. Less than this would save less than a packet."""


class _Forgetful:
    """No message may refer to an earlier one, which went to somebody else."""

    def __init__(self, window_bits: int) -> None:
        self._deflate = isal_zlib.compressobj(isal_zlib.ISAL_BEST_SPEED, wbits=-window_bits)
        self.compress = self._deflate.compress

    def flush(self, _mode: int | None = None) -> bytes:
        return self._deflate.flush(isal_zlib.Z_FULL_FLUSH)


_compressor = cache(_Forgetful)


@lru_cache(32)  # The seats of a table are pushed one after another.
def _deflated(part: bytes, window_bits: int) -> bytes:
    compressor = _compressor(window_bits)
    return compressor.compress(part) + compressor.flush()


def deflated_message(parts: Iterable[bytes], window_bits: int) -> bytes:
    """Deflate's blocks may follow each other, so a part that many are sent is deflated once."""
    blocks = b""
    for part in parts:
        if (size := len(part)) < WORTH_DEFLATING:
            blocks += pack("<xHH", size, size ^ 0xFFFF) + part  # Stored as it is: RFC 1951, 3.2.4.
        else:
            blocks += _deflated(part, window_bits)
    return blocks + b"\0"  # It opens the empty block that a receiver completes: RFC 7692, 7.2.


class _Factory(ServerPerMessageDeflateFactory):
    def process_request_params(self, *offered: Any) -> Any:
        agreed, extension = super().process_request_params(*offered)
        extension.local_no_context_takeover = False  # Or it would make a compressor each time.
        extension.encoder = _compressor(extension.local_max_window_bits)  # type: ignore[assignment]
        return agreed, extension


COMPRESSION = _Factory(server_no_context_takeover=True, client_max_window_bits=9)
