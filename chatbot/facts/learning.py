"""The turn's Learn step."""

from chatbot.facts.changes import Change, changes_in
from chatbot.facts.forgetting import grant
from chatbot.facts.ledger import amending
from chatbot.facts.scene import Scene
from chatbot.models import Message
from chatbot.models.facts import Fact


def learn(question: Message, scene: Scene) -> list[Change]:
    if question.forgotten:  # a retry must not bring back what was forgotten or undone
        return changes_of(question)
    room, reading = question.room, scene.read(question.content)
    if not (reading.statements or reading.forget):
        return []
    with amending(room.owner):
        # Nor state it twice. And the user may have cleared their memory while the question waited.
        if Message.objects.filter(id=question.pk, forgotten=False, facts=None).exists():
            if reading.forget:
                grant(reading.forget, question, scene.question)
            Fact.objects.bulk_create(scene.standing.hear_all(reading.statements, question, room))
    return changes_of(question)


def changes_of(question: Message) -> list[Change]:
    return changes_in(question.facts.all())
