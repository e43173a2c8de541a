"""Writing one summary: by the light model, or by picking sentences."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.conf import settings
from langchain_core.messages import HumanMessage, SystemMessage

from chatbot.llm import ProviderError, ask_light
from chatbot.memory.excerpts import best_within
from chatbot.memory.items import Digest, Said
from chatbot.memory.quoting import dated_lines, digest_lines, section
from chatbot.memory.telling import READ_CHARACTERS, sentences, telling
from chatbot.memory.vocabulary import DATA
from chatbot.models import Role
from chatbot.tokens import estimate_tokens, shorten

PROMPT = (DATA / "summary_prompt.txt").read_text(encoding="utf-8")
BLOCK_READ_TOKENS = 8000  # what the model is given of one block, shared equally among its messages
SENTENCE_TOKENS = 40
TOKENS_A_WORD = 3  # in Korean
OVERSIZE = 2  # times the size asked for


@dataclass(frozen=True)
class Material:
    """What one summary is written from: messages, or lower summaries."""

    messages: Sequence[Said] = ()
    parts: Sequence[Digest] = ()

    def __bool__(self) -> bool:
        return bool(self.messages or self.parts)


def summary_tokens() -> int:
    """A room has about three summaries at a time, so this keeps them within their share of the budget."""
    return int(min(max(settings.MEMORY_TOKENS // 20, 40), 400))


def summarise_by_model(material: Material, user_id: int) -> str:
    """Raises `ProviderError` for a reply that fails, is empty or is oversized."""
    share = BLOCK_READ_TOKENS // max(len(material.messages), 1)
    quoted = section("conversation", dated_lines(said.within(share) for said in material.messages))
    quoted += section("summaries", digest_lines(material.parts))
    prompt = [SystemMessage(PROMPT.format(words=summary_tokens() // TOKENS_A_WORD)), HumanMessage(quoted)]
    # A model that thinks before it writes needs room for that too.
    text = ask_light(prompt, user_id=user_id, max_tokens=max(settings.ANSWER_TOKENS, OVERSIZE * summary_tokens()))
    if not 0 < estimate_tokens(text) <= OVERSIZE * summary_tokens():
        raise ProviderError("oversized summary" if text else "empty summary")
    return text


def summarise_by_extract(material: Material) -> str:
    """The user's most telling sentences, one to a line, in the order said."""
    asked = [said for said in material.messages if said.role == Role.USER] or material.messages
    texts = [said.text[:READ_CHARACTERS] for said in asked] + [part.text for part in material.parts]
    lines = list(dict.fromkeys(shorten(line, SENTENCE_TOKENS) for text in texts for line in sentences(text)))
    return best_within(lines, [telling(line) for line in lines], summary_tokens(), joint="\n")
