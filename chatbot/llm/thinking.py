_OPEN, _CLOSE = "<think>", "</think>"


class ThoughtFilter:
    """Drops the think block with which a reasoning model may begin, however the stream splits its tags."""

    def __init__(self) -> None:
        self._held: str | None = ""  # None once the answer proper has begun

    def feed(self, piece: str) -> str:
        if self._held is None:
            return piece
        text = (self._held + piece).lstrip()
        if text.startswith(_OPEN) and _CLOSE in text:
            text = text.partition(_CLOSE)[2].lstrip()
        if text.startswith(_OPEN) or _OPEN.startswith(text):
            self._held = text
            return ""
        self._held = None
        return text
