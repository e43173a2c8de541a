"""What was used for an answer. It keeps references, so whatever has been erased since is simply not found."""

from dataclasses import dataclass

from chatbot.models import Message
from chatbot.models.attachments import Passage
from chatbot.models.facts import Fact
from chatbot.models.memory import Summary


@dataclass(frozen=True)
class Used:
    facts: list[Fact]
    notes: list[Fact]
    summaries: list[Summary]
    recalled: list[Message]
    recent: list[Message]
    passages: list[Passage]

    def __bool__(self) -> bool:
        return any(vars(self).values())


def what_was_used(answer: Message) -> Used:
    room, ids = answer.room, answer.used.get
    facts = Fact.objects.filter(owner=room.owner_id)
    messages = Message.objects.filter(room__owner=room.owner_id, forgotten=False)
    passages = Passage.objects.filter(attachment__room=room).select_related("attachment").defer("attachment__text")
    return Used(
        facts=list(facts.filter(id__in=ids("facts", ()))),
        notes=list(facts.filter(id__in=ids("notes", ()))),
        summaries=list(room.summaries.filter(id__in=ids("summaries", ())).exclude(text="")),
        recalled=list(messages.filter(id__in=ids("recalled", ())).select_related("room")),
        recent=list(messages.filter(id__in=ids("recent", ()))),
        passages=list(passages.filter(id__in=ids("passages", ()))),
    )
