"""The language model. Nothing outside this package knows which client or provider is behind it."""

from chatbot.llm.availability import has_provider, model_is_on, obstacle
from chatbot.llm.client import Completion, ProviderError, ask_light, stream_answer

__all__ = ["Completion", "ProviderError", "ask_light", "has_provider", "model_is_on", "obstacle", "stream_answer"]
