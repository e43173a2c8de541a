from collections.abc import Sequence
from pathlib import Path

from django.conf import settings
from django.utils.translation import gettext as _
from langchain_core.messages import HumanMessage, SystemMessage

from chatbot.chains.reply import Reply
from chatbot.facts.learning import Change
from chatbot.memory.recollection import Memory
from chatbot.models import Message, Room, Route
from policies.search.engine import find_policies

PROMPTS = Path(__file__).parent / "prompts"


def prepare_reply(
    room: Room,
    question: str,
    memory: Memory,
    previous: Message | None,
    changes: Sequence[Change] = (),
    *,
    use_model: bool,
) -> Reply:
    route = Route.POLICY if any(word in question for word in settings.POLICY_KEYWORDS) else Route.CHAT
    cards = [match.card() for match in find_policies(question, memory.person)] if route == Route.POLICY else []
    listing = "\n".join(f"- {card['name']} [{number}]" for number, card in enumerate(cards, 1))
    instructions = SystemMessage((PROMPTS / f"{route}.txt").read_text(encoding="utf-8"))
    asked = HumanMessage(f"<policies>\n{listing}\n</policies>\n{question}" if cards else question)
    builtin = listing or _("Tell me what you need help with, and I'll look for support.")
    return Reply(route, [instructions, *memory.as_messages(), asked], builtin, cards)
