"""Replies that are whole files."""

import gzip
from collections.abc import Awaitable, Callable
from pathlib import PurePath

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool

from tiltboard.web.security.limits import limits_of

MEDIA_TYPES = {
    ".csv": "text/csv",
    ".html": "text/html",
    ".pdf": "application/pdf",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def download(contents: bytes, name: str) -> Response:
    """`name` is never a user's text."""
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(contents, headers=headers, media_type=MEDIA_TYPES[PurePath(name).suffix])


async def export(request: Request, gzipped_json: Callable[[], Awaitable[bytes]]) -> Response:
    """A record or a replay, which a side process has written."""
    with limits_of(request).pages_at_once.held():
        body = await gzipped_json()
    if "gzip" not in request.headers.get("accept-encoding", ""):
        body = await run_in_threadpool(gzip.decompress, body)
        return Response(body, media_type="application/json")
    headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    return Response(body, headers=headers, media_type="application/json")
