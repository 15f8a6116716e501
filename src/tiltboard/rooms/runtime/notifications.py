"""News from a store to the parts of one process that must act on it."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any, Literal, TypeAlias, get_args

Topic: TypeAlias = Literal["rooms", "classes", "presence", "pose", "stalled"]
Notice: TypeAlias = list[Any] | None
"""For rooms and classes, the codes of those that have changed. None means that any may have."""


class Notifications:
    """Each topic has one reader."""

    def __init__(self) -> None:
        self._queues = {topic: asyncio.Queue[Notice]() for topic in get_args(Topic)}

    def publish(self, topic: Topic, notice: Notice = None) -> None:
        self._queues[topic].put_nowait(notice)

    def anything_may_have_changed(self) -> None:
        self.publish("rooms")
        self.publish("classes")

    async def read(self, topic: Topic) -> AsyncIterator[Notice]:
        while True:
            yield await self._queues[topic].get()
