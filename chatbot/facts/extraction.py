"""The light model reads the user's messages in batches, for what the rules missed."""

import json
from datetime import datetime
from importlib.resources import files

from django.db.models import BigIntegerField, Exists, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from langchain_core.messages import BaseMessage, HumanMessage, SystemMessage

from accounts.models import Profile
from chatbot.facts.display import CHOICES
from chatbot.facts.ledger import amending, facts_of
from chatbot.facts.profile import fact_for
from chatbot.facts.proposals import Proposal, verified_proposals
from chatbot.llm import ask_light
from chatbot.models import Message, Role, Room
from chatbot.models.facts import NOTE, Action, Bookmark
from chatbot.models.rooms import MessageQuerySet

BATCH = 20  # messages a call: the instructions then cost little more than the messages do
LONGEST_MESSAGE = 400  # characters; the rest of a longer one is usually pasted, and not the user's own words
REPLY_TOKENS = 1000

INSTRUCTIONS = (
    (files("chatbot.facts") / "data" / "extraction.txt")
    .read_text(encoding="utf-8")
    .format(choices="; ".join(f"{key} ({'|'.join(choices.values)})" for key, choices in CHOICES.items()))
)


def unread(room: Room) -> MessageQuerySet:
    last_read = Coalesce(
        Subquery(Bookmark.objects.filter(room=room).values("last_read")), 0, output_field=BigIntegerField()
    )
    return room.messages.filter(role=Role.USER, forgotten=False, id__gt=last_read)


def rooms_left_unread(since: datetime, until: datetime) -> QuerySet[Room]:
    """Of those last active between the two times."""
    questions = Message.objects.filter(room=OuterRef("pk"), role=Role.USER, forgotten=False)
    rooms = Room.objects.filter(active_at__range=(since, until))
    return rooms.alias(last_read=Coalesce("bookmark__last_read", 0, output_field=BigIntegerField())).filter(
        Exists(questions.filter(id__gt=OuterRef("last_read")))
    )


def read_batch(room: Room) -> None:
    """Stores nothing if something was forgotten, or another job read the batch, while the model was reading."""
    epoch = Profile.objects.get_or_create(user=room.owner)[0].epoch
    if not (batch := list(unread(room)[:BATCH])):
        return
    reply = ask_light(_prompt(batch), user_id=room.owner_id, max_tokens=REPLY_TOKENS, as_json=True)
    proposals = verified_proposals(reply, batch)
    with amending(room.owner) as profile:
        if profile.epoch == epoch and unread(room).filter(pk=batch[0].pk).exists():
            Bookmark.objects.update_or_create(room=room, defaults={"last_read": batch[-1].pk})
            for proposal in proposals:
                _store(proposal, room)


def _prompt(batch: list[Message]) -> list[BaseMessage]:
    said = {message.pk: message.content[:LONGEST_MESSAGE] for message in batch}
    return [SystemMessage(INSTRUCTIONS), HumanMessage(json.dumps(said, ensure_ascii=False))]


def _store(proposal: Proposal, room: Room) -> None:
    """The rules have the last word on a message that they have read for the same thing. So has a later forgetting."""
    statement, message = proposal.statement, proposal.message
    same_thing = Q(key=NOTE) if statement.key == NOTE else Q(slot=statement.slot)
    forgotten_since = Q(action=Action.FORGOTTEN, key=statement.key, said_at__gte=message.created_at)
    if not (message.facts.filter(same_thing).exists() or facts_of(room.owner, room).filter(forgotten_since).exists()):
        fact_for(statement, message.created_at, owner=room.owner, room=room, source=message).save()
