"""Reading a room's messages as memory may see them."""

from collections.abc import Iterable, Sequence

from chatbot.memory.items import Said
from chatbot.models import Role, Room, Status
from chatbot.models.rooms import MessageQuerySet
from chatbot.tokens import estimate_tokens

Turn = Sequence[Said]


def settled_through(room: Room) -> int:
    """The id of the last message before the running turn, if there is one, and otherwise of the last message."""
    latest = room.messages.transcript().order_by("-id").values_list("id", "status", "question_id")[:3]
    running = {one for id_, status, question in latest if status == Status.STREAMING for one in (id_, question)}
    return next((id_ for id_, *_ in latest if id_ not in running), 0)


def read(messages: MessageQuerySet, limit: int | None = None) -> list[Said]:
    rows = messages.in_memory().values_list("id", "role", "content", "created_at")[:limit]
    return [Said(id_, Role(role), text, at, estimate_tokens(text)) for id_, role, text, at in rows]


def read_latest(room: Room, through: int, limit: int, after: int = 0) -> Sequence[Said]:
    """Oldest first."""
    newest_first = read(room.messages.filter(id__range=(after + 1, through)).order_by("-id"), limit + 1)
    return last_whole(newest_first[::-1], limit)


def last_whole(messages: Sequence[Said], limit: int) -> Sequence[Said]:
    """The last `limit` messages, less an answer that the limit would part from its question."""
    start = max(len(messages) - limit, 0)
    parted = start and [said.role for said in messages[start - 1 : start + 1]] == [Role.USER, Role.ASSISTANT]
    return messages[start + 1 if parted else start :]


def turns_of(messages: Iterable[Said]) -> list[Turn]:
    """A turn is a question with the answer that follows it. Either may stand alone."""
    turns: list[list[Said]] = []
    for said in messages:
        if said.role == Role.ASSISTANT and turns and turns[-1][-1].role == Role.USER:
            turns[-1].append(said)
        else:
            turns.append([said])
    return [*turns]


def messages_of(turns: Iterable[Turn]) -> tuple[Said, ...]:
    return tuple(said for turn in turns for said in turn)
