"""The prompt that both chains end in: stable parts first, so that providers can cache them."""

from functools import cache
from pathlib import Path

import yaml
from langchain_core.messages import SystemMessage
from langchain_core.prompts import ChatPromptTemplate, MessagesPlaceholder

_PROMPTS = Path(__file__).parent / "prompts"


@cache
def instructions(name: str) -> SystemMessage:
    return SystemMessage((_PROMPTS / f"{name}.txt").read_text(encoding="utf-8").strip())


@cache
def tasks() -> dict[str, str]:
    return dict(yaml.safe_load((_PROMPTS / "tasks.yaml").read_text(encoding="utf-8")))


def prompt_template(name: str) -> ChatPromptTemplate:
    return ChatPromptTemplate([instructions(name), MessagesPlaceholder("memory"), ("human", "{material}{question}")])
