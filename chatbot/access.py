from uuid import UUID

from django.contrib.auth.models import AnonymousUser
from django.shortcuts import get_object_or_404

from accounts.models import User
from chatbot.models import Message, Room


def access_room(user: User | AnonymousUser, room_id: UUID) -> Room:
    """The only way to a room, for pages, the API and sockets. Someone else's looks like a missing one."""
    return get_object_or_404(Room.objects.select_related("owner"), id=room_id, owner_id=user.pk)


def access_message(user: User | AnonymousUser, room_id: UUID, message_id: int) -> Message:
    return get_object_or_404(access_room(user, room_id).messages, id=message_id)
