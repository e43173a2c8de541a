"""What a question is heard against: the exchange before it, and the facts that hold."""

from dataclasses import dataclass

from django.utils import timezone

from chatbot.facts.ledger import current_facts
from chatbot.facts.profile import Standing
from chatbot.facts.reading import Reading, read_message
from chatbot.models import Message, Role, Room


@dataclass(frozen=True)
class Scene:
    """A message that was forgotten is left out, so that nothing can refer to it."""

    last_id: int
    question: Message | None
    answer: Message | None
    standing: Standing

    @classmethod
    def before(cls, question: Message) -> "Scene":
        return cls.through(question.room, question.pk - 1)

    @classmethod
    def through(cls, room: Room, message_id: int) -> "Scene":
        earlier = room.messages.transcript().filter(id__lte=message_id).order_by("-id")
        latest = list(earlier.only("room", "role", "content", "forgotten", "asked", "dialogue")[:2])
        standing = Standing(current_facts(room.owner, room))
        return cls(latest[0].pk if latest else 0, _by(Role.USER, latest), _by(Role.ASSISTANT, latest), standing)

    def read(self, text: str) -> Reading:
        expecting, previous = self.answer.asked if self.answer else "", self.question.content if self.question else ""
        return read_message(text, self.standing.context(expecting, previous))

    def suppose(self, text: str) -> None:
        """Lets the statements of a previewed question count, without storing them."""
        for statement in self.read(text).statements:
            self.standing.hear(statement, timezone.now())


def _by(role: Role, latest: list[Message]) -> Message | None:
    message = next((each for each in latest if each.role == role), None)
    return None if message and message.forgotten else message
