"""The conversational chain: the same memory, and no policies."""

from dataclasses import replace

from langchain_core.messages import BaseMessage
from langchain_core.runnables import RunnableLambda

from chatbot.chains.answerer.conversation import converse
from chatbot.chains.answerer.suggestions import yes_please
from chatbot.chains.dialogue import PATIENCE, Dialogue
from chatbot.chains.offers import Offer, offer_after
from chatbot.chains.prompting import prompt_for, tasks
from chatbot.chains.question import Question
from chatbot.chains.reply import Reply
from chatbot.chains.turn import Turn
from chatbot.memory.quoting import section
from chatbot.models import Route


def after_chat(question: Question, offer: str | None = None) -> Dialogue:
    before = question.next_dialogue
    if question.as_typed.has("asks_to_forget") and question.as_typed.has("memory_request"):
        return Dialogue(turns=before.turns, english=before.english)  # the need may hold the very words to be forgotten
    idle = PATIENCE if question.as_typed.has("declines", "just_talk") else min(before.idle + 1, PATIENCE)
    return replace(before, idle=idle, awaiting="", offer=offer)


def chat_prompt(turn: Turn, task: str = "") -> list[BaseMessage]:
    return prompt_for("chat", turn, section("task", [tasks()[task]] if task else []))


def _compose(turn: Turn) -> Reply:
    offer, remark = offer_after(turn.question), converse(turn)
    prompt = chat_prompt(turn, _task(turn.question, offer))
    # A model is told to make the offer. The built-in answerer may have had something better to say.
    made = offer if turn.has_model else remark.offer
    suggestions = [yes_please()] if made else list(remark.suggestions)
    dialogue = after_chat(turn.question, made.need if made else None).to_json()
    return Reply(Route.CHAT, prompt, remark.text, suggestions=suggestions, dialogue=dialogue)


def _task(question: Question, offer: Offer | None) -> str:
    if question.crises:
        return "crisis"
    if offer:
        return "offer"
    return "vigil" if question.dialogue.vigil else ""


chat_chain = RunnableLambda(_compose, name="chat_chain")
