from django.conf import settings

from chatbot.memory.recent import fit_turns
from chatbot.memory.recollection import Memory
from chatbot.memory.transcript import settled_through
from chatbot.memory.working import working_memory
from chatbot.models import Room, Strategy
from chatbot.models.memory import Checkpoint


def recollect(room: Room, question: str, known) -> Memory:
    if room.strategy == Strategy.NONE:
        return Memory(known.person)
    checkpoint = Checkpoint.objects.filter(room=room).first() or Checkpoint(room=room)
    working = working_memory(room, checkpoint, settled_through(room))
    recent = fit_turns(working.turns, settings.MEMORY_TOKENS // 2)
    return Memory(known.person, tuple(known.facts), tuple(known.notes), recent=recent)
