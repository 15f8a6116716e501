"""What every WebSocket does: the greeting, two directions at once, and refusals."""

import asyncio
from collections.abc import AsyncIterator, Coroutine, Iterable
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from fastapi import WebSocket, WebSocketDisconnect

from tiltboard.web.messages import Hello, Tokens
from tiltboard.web.replies.problems import EXPECTED
from tiltboard.web.replies.refusals import noted
from tiltboard.web.security.addresses import address_of
from tiltboard.web.security.code_throttle import admit, code_of
from tiltboard.web.security.limits import limits_of
from tiltboard.web.security.rate_limit import OverLimit

M = TypeVar("M", Hello, Tokens)

HELLO_WITHIN = 10
POLICY_VIOLATION = 1008
TRY_AGAIN_LATER = 1013


@asynccontextmanager
async def refusing(socket: WebSocket) -> AsyncIterator[None]:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with ExitStack() as slots:
                socket.scope["slots"] = slots  # The greeting takes them.
                yield
        except TimeoutError:
            await socket.close(POLICY_VIOLATION, 'Send {"token": ...} first.')
        except EXPECTED as error:
            await socket.send_json(noted(socket, error).model_dump())
            await socket.close(
                TRY_AGAIN_LATER if isinstance(error, OverLimit) else POLICY_VIOLATION
            )


async def hello(socket: WebSocket, model: type[M]) -> M:
    """Spectators are counted apart from those with tokens, and so never take a player's place."""
    limits, hold = limits_of(socket), socket.scope["slots"].enter_context
    hold(limits.sockets.held())
    hold(limits.address_sockets.held(address_of(socket)))
    async with asyncio.timeout(HELLO_WITHIN):
        greeting = model.model_validate_json(await _received(socket))
    await admit(socket, greeting.tokens)
    token = min(greeting.tokens, default=None)
    sender = code_of(socket), token
    socket.scope["count_message"] = partial(limits.messages.take, sender)
    hold((limits.spectators if token is None else limits.token_sockets).held(sender))
    return greeting


async def message(socket: WebSocket) -> Any:
    received = await _received(socket)
    socket.scope["count_message"]()
    return received


async def _received(socket: WebSocket) -> Any:
    received = await socket.receive()
    if received["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return received.get("text") or received.get("bytes") or ""


async def side_by_side(*work: Coroutine[Any, Any, None]) -> None:
    """Runs until the first of these ends, and raises what ended it."""
    # Raised by a frame that held its task, it would form a cycle that keeps the socket and room.
    raise await _first_ending(work)


async def _first_ending(work: Iterable[Coroutine[Any, Any, None]]) -> BaseException:
    tasks = [asyncio.create_task(each) for each in work]
    try:
        done, _running = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    errors = [task.exception() for task in done]  # Each is read, or asyncio would log it.
    return errors[0] or WebSocketDisconnect()
