from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
Progress = Callable[[str, int, int], None]  # the step, how much of it is done, and of how much

# One transaction each: short enough that a chat turn on SQLite never waits long for the lock.
BATCH_SIZE = 200


def batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + BATCH_SIZE] for start in range(0, len(items), BATCH_SIZE))
