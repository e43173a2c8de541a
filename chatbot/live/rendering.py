from itertools import takewhile
from operator import eq

from django.template.loader import render_to_string
from django.utils import translation

from chatbot.live.frames import Frame
from chatbot.markdown import render_blocks
from policies.matches import Card


class Rendering:
    """Adds HTML to a browser's frames, so that Markdown and cards are rendered in one place: here on the server."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._reset()

    def frames_for(self, frame: Frame) -> list[Frame]:
        match frame["type"]:
            case "start" | "done":
                self._reset()
            case "sources":
                return [frame | {"html": self._cards(frame["items"])}]
            case "delta":
                return [frame, self._changed_blocks(frame)]
        return [frame]

    def _reset(self) -> None:
        self._text = ""
        self._blocks: list[str] = []
        self._sources: list[Card] = []

    def _cards(self, sources: list[Card]) -> str:
        self._sources = sources
        with translation.override(self._language):
            return render_to_string("chatbot/_cards.html", {"sources": sources})

    def _changed_blocks(self, delta: Frame) -> Frame:
        self._text = self._text[: delta["offset"]] + delta["text"]
        shown, self._blocks = self._blocks, render_blocks(self._text, self._sources)
        index = len(list(takewhile(bool, map(eq, shown, self._blocks))))
        return {"type": "html", "message_id": delta["message_id"], "index": index, "blocks": self._blocks[index:]}
