"""From a stored question to all that its answer needs. A preview takes the same path, and stores nothing."""

from dataclasses import dataclass

from accounts.masking import mask
from chatbot.chains.replies import prepare_reply
from chatbot.chains.reply import Reply
from chatbot.facts.changes import Change
from chatbot.facts.known import known_in
from chatbot.facts.learning import learn
from chatbot.llm.availability import Obstacle, obstacle
from chatbot.memory.recollection import Memory
from chatbot.memory.strategies import recollect
from chatbot.models import Message, Role, Room, Status
from chatbot.turns.accepting import clean_question
from chatbot.turns.timings import Timings


@dataclass(frozen=True)
class Prepared:
    changes: list[Change]
    memory: Memory
    reply: Reply
    obstacle: Obstacle | None  # why the model can't answer, if it can't


def prepare(question: Message, timings: Timings) -> Prepared:
    room, previous = question.room, _last_answer(question.room)
    changes = learn(question, expecting=previous.asked if previous else "")
    timings.lap("learn")
    if any(change.action == "forgotten" for change in changes):
        previous = _last_answer(room)
    memory = recollect(room, question.content, known_in(room))
    timings.lap("remember")
    in_the_way = obstacle(room.owner_id)
    reply = prepare_reply(room, question.content, memory, previous, changes, use_model=not in_the_way)
    timings.lap("retrieve")
    return Prepared(changes, memory, reply, in_the_way)


def preview(room: Room, text: str) -> tuple[Memory, Reply]:
    question, previous = mask(clean_question(text)), _last_answer(room)
    memory = recollect(room, question, known_in(room, question, expecting=previous.asked if previous else ""))
    return memory, prepare_reply(room, question, memory, previous, use_model=False)


def _last_answer(room: Room) -> Message | None:
    """What a follow-up refers to. A forgotten one leaves nothing to refer to."""
    answer = room.messages.transcript().filter(role=Role.ASSISTANT).exclude(status=Status.STREAMING).last()
    return None if answer and answer.forgotten else answer
