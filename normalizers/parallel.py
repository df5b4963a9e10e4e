"""Work in batches on any executor, with results in order and bounded memory."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Item = TypeVar("Item")
Result = TypeVar("Result")
BATCH_CHARACTERS = 200_000
BATCHES_IN_FLIGHT = 64


def batches(items: Iterable[Item], size: Callable[[Item], int]) -> Iterator[list[Item]]:
    batch: list[Item] = []
    characters = 0
    for item in items:
        batch.append(item)
        characters += size(item) + 20  # an empty text is work too
        if characters >= BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


def ordered_map(
    work: Callable[[Item], Result], items: Iterable[Item], executor: "Executor | None"
) -> Iterator[Result]:
    """Like `Executor.map`, which would read all of the input before giving a result."""
    if executor is None:
        yield from map(work, items)
        return
    pending: deque[Future[Result]] = deque()
    try:
        for item in items:
            pending.append(executor.submit(work, item))
            while pending and (len(pending) >= BATCHES_IN_FLIGHT or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()
