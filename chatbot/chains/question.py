"""A question, read against the dialogue. Each reading is made at most once, and only if something asks for it."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from kiwipiepy import Token

from accounts.person import Person
from chatbot.chains.dialogue import VIGIL, Applicant, Aspect, Dialogue, Form
from chatbot.chains.helplines import Crisis, crises_in
from chatbot.chains.phrases import Wording
from chatbot.facts.reading import OtherPerson, person_asked_for, states_facts
from policies.korean import squash
from policies.matches import Match
from policies.regions import find_regions, resolve_region
from policies.search.engine import policies_named
from policies.search.needs import Need, needs_in
from policies.search.wording import utterance_of

# What a long message wants stands at its beginning or its end.
_EDGE = 300
_WHAT_THEY_GET = {False: "받을 수 있는 지원은?", True: "what support is she eligible for?"}
_SENTENCE_END = re.compile(r"(?<=[.!])\s+")
_ADDRESS = re.compile(r"https?://\S+")
_ASPECT_LISTS = [f"about_{aspect}" for aspect in Aspect]
_REFUSALS = [f"refuses_{form}" for form in Form]


@dataclass(frozen=True)
class Question:
    text: str
    user: Person
    dialogue: Dialogue

    @cached_property
    def gist(self) -> str:
        return self.text if len(self.text) <= 2 * _EDGE else f"{self.text[:_EDGE]}\n{self.text[-_EDGE:]}"

    @cached_property
    def as_typed(self) -> Wording:
        return Wording(self.gist)

    @cached_property
    def wording(self) -> Wording:
        """Without misleading words, and without whatever was just declined: 월세는 됐고 전세 대출 알려줘."""
        return self.as_typed.without("false_friends", *_REFUSALS).after("declines")

    @cached_property
    def query(self) -> str:
        """What to search for. A sentence that only introduces the user would dilute it."""
        if self.wording.text != self.as_typed.text:
            return self.wording.text
        *opening, last = _SENTENCE_END.split(self.gist.strip())
        return " ".join([*(sentence for sentence in opening if not _only_introduces(sentence)), last])

    @cached_property
    def is_english(self) -> bool:
        """English around a Korean name counts; a lone "ok" or "LH" keeps the language of the turn before."""
        words = Wording(_ADDRESS.sub(" ", self.gist)).text.split()
        english = sum(word.isascii() and word.isalpha() for word in words)
        korean = sum(not word.isascii() for word in words)
        if korean == 0 and english < 2:
            return self.dialogue.english or (english == 1 and self.as_typed.has("greets", "asks_who"))
        return english > 2 * korean

    @cached_property
    def crises(self) -> tuple[Crisis, ...]:
        return crises_in(self.text)

    @cached_property
    def needs(self) -> list[Need]:
        return needs_in(self.query)

    @property
    def topics(self) -> list[Need]:
        """Its needs, apart from those that only say who someone is."""
        return [need for need in self.needs if not need.group]

    @cached_property
    def unwanted(self) -> tuple[Form, ...]:
        return tuple(form for form in Form if self.as_typed.has(f"refuses_{form}"))

    @cached_property
    def gives_facts(self) -> bool:
        return states_facts(self.gist, self.dialogue.awaiting)

    @cached_property
    def named(self) -> list[Match]:
        return policies_named(self.query, self.applicant(Applicant()).person(self.user))

    @cached_property
    def aspects(self) -> tuple[Aspect, ...]:
        found = tuple(aspect for aspect in Aspect if self.wording.has(f"about_{aspect}"))
        if overriding := [aspect for aspect in (Aspect.COMBINING, Aspect.PRIORITY) if aspect in found]:
            return (overriding[0],)
        if not found and self.wording.is_question and self.wording.has("asks_permission"):
            return (Aspect.ELIGIBILITY,)
        return tuple(aspect for aspect in found if aspect != Aspect.OVERVIEW) or found

    @cached_property
    def details(self) -> list[str]:
        """Its nouns, apart from the people, places and aspects that it names."""
        if self._remainder.text.isascii():
            words = self._remainder.without(*_ASPECT_LISTS).text.split()
            words += [word for word in self._remainder.text.split() if Wording(word).has("kind_of_applicant")]
        else:
            words = [token.form for token in self._tokens if token.tag in ("NNG", "NNP")]
        return [word for word in dict.fromkeys(words) if not Wording(word).has("function_word")]

    @cached_property
    def new_subjects(self) -> list[str]:
        """The nouns that neither the cards nor the need before it account for."""
        context = squash(" ".join((self.dialogue.need, *self.dialogue.names)))
        return [word for word in self.details if word not in context and not Wording(word).has("on_subject")]

    @property
    def words_to_look_up(self) -> list[str]:
        """In a record. Where it names a programme, its nouns are only that name."""
        names = squash(" ".join(self.dialogue.names))
        looks_up = not self.wording.has("programme") and (self.wording.is_question or not self.gives_facts)
        return [word for word in self.details if len(word) > 1 and word not in names] if looks_up else []

    @property
    def names_things(self) -> bool:
        """Whether a proper noun is among its new subjects: 손흥민 연봉 얼마야?"""
        return any(token.tag == "NNP" and token.form in self.new_subjects for token in self._tokens)

    @cached_property
    def other(self) -> Applicant | None:
        found = person_asked_for(self.gist)
        if not found and self.dialogue.idle == 0:
            found = self._person_implied()
        return Applicant(re.sub(r"(?i)^(my|our) ", "", found.label), found.person.known()) if found else None

    @cached_property
    def place(self) -> str:
        """A region that it names, other than the user's own."""
        home = resolve_region(self.user.region or "")
        regions = [region for mention in find_regions(self.gist)[-1:] for region in mention.candidates]
        if not regions or (home and any(region.contains(home) for region in regions)):
            return ""
        near = [region for region in regions if home and region.name.split()[0] == home.name.split()[0]]
        return (near or regions)[0].name

    @cached_property
    def is_only_a_place(self) -> bool:
        return self.wording.is_within(4) and bool(find_regions(self.gist)) and self._remainder.has("nothing_more")

    @property
    def next_dialogue(self) -> Dialogue:
        dialogue = replace(self.dialogue, turns=self.dialogue.turns + 1, english=self.is_english)
        if lasting := [crisis for crisis in self.crises if crisis != Crisis.EMERGENCY]:
            return replace(dialogue, crisis=lasting[0], vigil=VIGIL)
        return (
            replace(dialogue, vigil=dialogue.vigil - 1)
            if dialogue.vigil > 1
            else replace(dialogue, crisis=None, vigil=0)
        )

    def applicant(self, before: Applicant) -> Applicant:
        if self.other:
            before = Applicant(self.other.label, self._facts_of(self.other.label) | self.other.facts)
        elif before.label and self.wording.without("on_their_behalf").has("for_myself"):
            before = Applicant()
        return Applicant(before.label, before.facts | {"region": self.place}) if self.place else before

    def _facts_of(self, label: str) -> dict[str, object]:
        return self.dialogue.applicant.facts if self.dialogue.applicant.label in (label, "") else {}

    def _person_implied(self) -> OtherPerson | None:
        """우리 엄마는?, 엄마는 68살이에요 and then 수원 사세요 go on with the search, though they don't say so."""
        label, wording = self.dialogue.applicant.label, self.wording
        in_full = f"{self.gist.rstrip('?.')} {_WHAT_THEY_GET[self.is_english]}"
        names_them = (label and label.lower() in wording.text) or wording.has("what_about_them")
        if (names_them and wording.is_within(7)) or wording.has("describes_a_relative"):
            return person_asked_for(in_full)
        if not label or wording.is_question or wording.has("myself", "my") or not wording.is_within(5):
            return None
        found = person_asked_for(f"my {label} is {in_full}" if self.is_english else f"{label}는 {in_full}")
        return found if found and found.person.known() else None

    @cached_property
    def _tokens(self) -> list[Token]:
        return [token for token in utterance_of(self.query).tokens if token.form in self._remainder.text]

    @cached_property
    def _remainder(self) -> Wording:
        text = self.query
        for mention in reversed(find_regions(text)):
            text = f"{text[: mention.start]} {text[mention.end :]}"
        return Wording(text.replace(self.other.label, " ") if self.other else text).without("ordinal", "more")


def _only_introduces(sentence: str) -> bool:
    names_a_need = Wording(sentence).has("programme", "hardship", "support_word") or needs_in(sentence)
    return not names_a_need and states_facts(sentence)
