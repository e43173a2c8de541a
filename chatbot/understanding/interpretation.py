"""What a message means. It is made once and stored with the question. Later steps read it, and not the text."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from pydantic import TypeAdapter

from chatbot.understanding.crises import Crisis, Reaction
from chatbot.understanding.edits import Edits

MOST_ASKS = 2


class Reader(StrEnum):
    RULES = "rules"
    MODEL = "model"


class Intent(StrEnum):
    EVERYTHING = "everything"  # all that the household can get, or how much
    SEARCH = "search"  # help with a need
    AGAIN = "again"  # the last search, with a new fact, place or person, or without something
    MORE = "more"  # the last search, past what was shown
    NAMED = "named"  # a programme, by its name
    DETAIL = "detail"  # something about cards that were shown
    TERM = "term"  # what a word of officialdom means
    PLAN = "plan"  # a personal plan, which is made outside the turn
    FILE = "file"  # what an attached file says
    PROFILE = "profile"  # what is remembered of them
    PAST = "past"  # what was said earlier
    SUMMARY = "summary"  # the conversation so far
    TALK = "talk"


FINDS_POLICIES = (Intent.EVERYTHING, Intent.SEARCH, Intent.AGAIN, Intent.MORE, Intent.NAMED, Intent.DETAIL)


class Aspect(StrEnum):
    """What can be asked about a policy."""

    COMPARISON = "comparison"
    PRIORITY = "priority"  # which to start with
    COMBINING = "combining"
    ELIGIBILITY = "eligibility"
    AMOUNT = "amount"
    INTEREST = "interest"
    DEADLINE = "deadline"
    APPLYING = "applying"
    DOCUMENTS = "documents"
    CONTACT = "contact"
    SOURCE = "source"  # how far the record can be trusted
    OTHER = "other"  # to be looked up by its own words
    OVERVIEW = "overview"


class Term(StrEnum):
    MEDIAN_INCOME = "median_income"
    MINIMUM_WAGE = "minimum_wage"
    COUNTED_INCOME = "counted_income"
    NEAR_POOR = "near_poor"
    BASIC_LIVELIHOOD = "basic_livelihood"
    SUPPORTER = "supporter"
    NO_HOME = "no_home"
    HEAD_OF_HOUSEHOLD = "head_of_household"


class Cue(StrEnum):
    """What else a message does, which changes how it is answered."""

    QUESTION = "question"
    GREETS = "greets"
    THANKS = "thanks"
    PARTS = "parts"
    AGREES = "agrees"
    SKIPS = "skips"  # doesn't know, or won't say, what was asked
    DECLINES = "declines"  # wants no more of this
    COMPLAINS = "complains"
    GLAD = "glad"
    LOW = "low"
    HARDSHIP = "hardship"
    URGENT = "urgent"  # today's trouble, which no application settles in time
    CONFUSED = "confused"  # needs easier words
    JUST_TALK = "just_talk"
    WHO_ARE_YOU = "who_are_you"
    PRIVACY = "privacy"
    WANTS_A_PERSON = "wants_a_person"
    WANTS_ENGLISH = "wants_english"
    APPLY_FOR_ME = "apply_for_me"
    SAVE = "save"
    YOU_SAID = "you_said"  # asks about an earlier answer, and not their own words


@dataclass(frozen=True)
class Ask:
    intent: Intent
    reason: str = ""  # for staff
    query: str = ""  # what to search for
    needs: tuple[str, ...] = ()  # by their keys in `policies.needs`
    policies: tuple[str, ...] = ()  # the ids that it names or points at
    aspects: tuple[Aspect, ...] = ()
    # To look up in a record or in the past. For TERM, terms, a household's size and a percentage; for PROFILE, keys.
    words: tuple[str, ...] = ()
    without: tuple[str, ...] = ()  # words in the names of policies that are turned down
    offer: bool = False  # for TALK and DETAIL: `query` is worth offering to search for

    @property
    def offered(self) -> str | None:
        """Empty for everything."""
        return self.query if self.offer else None


@dataclass(frozen=True)
class Interpretation:
    asks: tuple[Ask, ...] = (Ask(Intent.TALK),)
    edits: Edits = field(default_factory=Edits)
    cues: tuple[Cue, ...] = ()
    crises: tuple[Crisis, ...] = ()
    reaction: Reaction | None = None  # to a helpline that was just given
    withheld: tuple[str, ...] = ()  # keys that they won't tell
    recall_words: tuple[str, ...] = ()  # other words in which it may have been said before
    keywords: str = ""  # other words by which it may be asked about later
    small_talk: bool = False  # both readers found nothing in it to learn, to look up or to recall
    english: bool = False
    reader: Reader = Reader.RULES

    def has(self, *cues: Cue) -> bool:
        return any(cue in self.cues for cue in cues)

    def to_json(self) -> dict[str, Any]:
        return {"reader": self.reader.value, **_JSON.dump_python(self, mode="json", exclude_defaults=True)}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Interpretation":
        return _JSON.validate_python(data)


_JSON = TypeAdapter(Interpretation)
