import time


class Timings:
    """Milliseconds that each step of a turn took."""

    def __init__(self) -> None:
        self.steps: dict[str, int] = {}
        self._began = self._last = time.perf_counter()

    def lap(self, step: str) -> None:
        now = time.perf_counter()
        self.steps[step], self._last = round(1000 * (now - self._last)), now

    def elapsed(self) -> int:
        return round(1000 * (time.perf_counter() - self._began))
