from uuid import UUID

from django.db.models import QuerySet
from langchain_core.messages import convert_to_openai_messages
from ninja import Router, Status
from ninja.pagination import paginate

from accounts.limits import count_use
from accounts.tokens import SignedInRequest
from chatbot import erasure, rooms
from chatbot.access import access_room
from chatbot.models import Message, Room
from chatbot.schemas import ContextOut, MessageOut, QuestionIn, RoomChanges, RoomIn, RoomOut
from chatbot.tokens import estimate_tokens
from chatbot.turns.preparing import preview

router = Router(tags=["rooms"])


@router.get("/", response=list[RoomOut])
@paginate
def list_rooms(request: SignedInRequest) -> QuerySet[Room]:
    return request.user.rooms.all()


@router.post("/", response={201: RoomOut})
def create_room(request: SignedInRequest, body: RoomIn = RoomIn()) -> Status[Room]:  # noqa: B008
    """Starts a room, empty or with an earlier conversation of up to 20,000 messages and 20 MB."""
    if body.messages:
        count_use("uploads", request.user.pk)
    return Status(201, rooms.create_room(request.user, **dict(body)))


@router.get("/{uuid:room_id}/", response=RoomOut)
def read_room(request: SignedInRequest, room_id: UUID) -> Room:
    return access_room(request.user, room_id)


@router.patch("/{uuid:room_id}/", response=RoomOut)
def update_room(request: SignedInRequest, room_id: UUID, body: RoomChanges) -> Room:
    return rooms.update_room(access_room(request.user, room_id), **body.model_dump(exclude_none=True))


@router.delete("/{uuid:room_id}/", response={204: None})
def delete_room(request: SignedInRequest, room_id: UUID) -> Status[None]:
    """Deletes the room, with everything that was remembered from it."""
    erasure.delete_room(access_room(request.user, room_id))
    return Status(204, None)


@router.get("/{uuid:room_id}/messages/", response=list[MessageOut])
@paginate
def list_messages(request: SignedInRequest, room_id: UUID) -> QuerySet[Message]:
    """The transcript, oldest first."""
    return access_room(request.user, room_id).messages.transcript()


@router.post("/{uuid:room_id}/context/", response=ContextOut)
def preview_context(request: SignedInRequest, room_id: UUID, body: QuestionIn) -> dict[str, object]:
    """The prompt that this question would produce. Stores nothing, and calls no chat model."""
    memory, reply = preview(access_room(request.user, room_id), body.text)
    tokens = {
        "prompt": sum(estimate_tokens(message.text) for message in reply.prompt),
        "memory": memory.tokens,
        "attachments": memory.attachment_tokens,
        "full_history": memory.history_tokens,
    }
    return {"route": reply.route, "messages": convert_to_openai_messages(reply.prompt), "tokens": tokens}
