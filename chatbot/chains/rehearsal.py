"""Routes a conversation without holding it, for `manage.py evaluate`."""

from collections.abc import Sequence

from accounts.person import Person
from chatbot.chains.chat_chain import after_chat
from chatbot.chains.dialogue import Dialogue
from chatbot.chains.findings import find
from chatbot.chains.question import Question
from chatbot.chains.request import Intent
from chatbot.chains.routing import route
from chatbot.models import Route


def route_of(messages: Sequence[str]) -> Route:
    """The route of the last message, from a user with an empty profile. Nothing is stored."""
    dialogue = Dialogue()
    for text in messages[:-1]:
        question = Question(text, Person(), dialogue)
        request = route(question)
        dialogue = (
            after_chat(question) if request.intent in (Intent.CHAT, Intent.PLAN) else find(question, request).dialogue
        )
    return route(Question(messages[-1], Person(), dialogue)).route
