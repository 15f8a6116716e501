"""What storage needs of a database. Statements are in the SQL that both kinds share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from threading import Event
from typing import Any, TypeAlias

Row: TypeAlias = Sequence[Any]


class Database(ABC):
    """One connection, for one thread at a time. It raises only Clash and StorageFailed."""

    shared = False
    """Whether several server processes may use it."""
    name = ""
    """For messages. It holds no password."""

    @abstractmethod
    def execute(self, statement: str, values: Row = ()) -> list[Row]:
        """With `?` for each value."""

    @abstractmethod
    def execute_many(self, statement: str, rows: Iterable[Row]) -> None: ...

    @abstractmethod
    def writing(self) -> AbstractContextManager[None]:
        """A transaction that is on the disk once it has ended."""

    @abstractmethod
    def reading(self) -> AbstractContextManager[None]:
        """A transaction that sees one moment, and holds up no writer."""

    @abstractmethod
    def version(self) -> int | None:
        """Of the schema: 0 if it is empty, and None if it is another program's."""

    @abstractmethod
    def migrate(self, statements: Callable[[], Iterable[str]], version: int) -> None:
        """Calls for the statements once no other process can be migrating, and runs them."""

    @abstractmethod
    def close(self) -> None: ...

    def prepare_to_serve(self) -> None:  # noqa: B027
        """Once it is known to be ours."""

    def scrub(self) -> bool:
        """After a deletion, removes what traces it can. False means that it must be tried again."""
        return True

    def was_changed_unheard(self) -> bool:
        """By another process, since this was last asked."""
        return False

    def hang_up(self) -> None:  # noqa: B027
        """From any thread, makes a call fail that is waiting for a server."""

    def tell(self, news: str) -> None:  # noqa: B027
        """To the other processes, once the transaction has been committed."""

    def listen(self, hear: Callable[[str | None], None], stop: Event) -> None:  # noqa: B027
        """In a thread of its own. None is heard whenever news may have been missed."""
