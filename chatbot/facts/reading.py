"""Reads a message by rule. Pure: nothing is stored."""

import re
from dataclasses import dataclass

from accounts.person import Person, ProfileKey
from chatbot.facts.context import Context
from chatbot.facts.statements import Statement


@dataclass(frozen=True)
class Reading:
    statements: tuple[Statement, ...] = ()


@dataclass(frozen=True)
class OtherPerson:
    label: str
    person: Person


def read_message(text: str, context: Context) -> Reading:
    found = re.match(r"(?:나|저)?는? ?(\d\d)살", text)
    return Reading((Statement(ProfileKey.AGE, int(found[1])),) if found else ())


def states_facts(text: str, expecting: str = "") -> bool:
    return bool(read_message(text, Context(expecting=expecting)).statements)


def person_asked_for(text: str) -> OtherPerson | None:
    found = re.search(r"(엄마|어머니|아빠|아버지)(?:가|께서) 받", text)
    return OtherPerson(found[1], Person()) if found else None
