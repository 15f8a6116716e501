"""What every WebSocket does: the greeting, two directions at once, and refusals."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel

from tiltboard.web.problems import EXPECTED, problem_of

M = TypeVar("M", bound=BaseModel)

HELLO_WITHIN = 10
POLICY_VIOLATION = 1008


@asynccontextmanager
async def refusing(socket: WebSocket) -> AsyncIterator[None]:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            yield
        except TimeoutError:
            await socket.close(POLICY_VIOLATION, 'Send {"token": ...} first.')
        except EXPECTED as error:
            await socket.send_json(problem_of(error).model_dump())
            await socket.close(POLICY_VIOLATION)


async def hello(socket: WebSocket, model: type[M]) -> M:
    async with asyncio.timeout(HELLO_WITHIN):
        return model.model_validate_json(await message(socket))


async def message(socket: WebSocket) -> Any:
    received = await socket.receive()
    if received["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return received.get("text") or received.get("bytes") or ""


async def side_by_side(*work: Coroutine[Any, Any, None]) -> None:
    """Runs until the first of these ends, and raises what ended it."""
    tasks = [asyncio.create_task(each) for each in work]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    errors = [task.exception() for task in done]
    raise errors[0] or WebSocketDisconnect()
