"""A question, read against the dialogue. Each reading is made at most once, and only if something asks for it."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from kiwipiepy import Token

from accounts.person import Person
from chatbot.chains.dialogue import VIGIL, Applicant, Aspect, Dialogue
from chatbot.chains.helplines import Crisis, crises_in
from chatbot.chains.phrases import Wording
from chatbot.facts.reading import person_asked_for, states_facts
from policies.korean import kiwi, squash
from policies.matches import Match
from policies.regions import find_regions, resolve_region
from policies.search.engine import policies_named
from policies.search.needs import Need, needs_in

# What a long message wants stands at its beginning or its end.
_EDGE = 300
_WHAT_THEY_GET = {False: "받을 수 있는 지원은?", True: "what support is she eligible for?"}
_SENTENCE_END = re.compile(r"(?<=[.!])\s+")
_ASPECT_LISTS = [f"about_{aspect}" for aspect in Aspect]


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
        return self.as_typed.without("false_friends").after("declines")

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
        words = self.as_typed.text.split()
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
        else:
            words = [token.form for token in self._tokens if token.tag in ("NNG", "NNP")]
        return [word for word in dict.fromkeys(words) if not Wording(word).has("function_word")]

    @cached_property
    def new_subjects(self) -> list[str]:
        """The nouns that neither the cards nor the need before it account for."""
        context = squash(" ".join((self.dialogue.need, *self.dialogue.names)))
        return [word for word in self.details if word not in context and not Wording(word).has("on_subject")]

    @property
    def names_things(self) -> bool:
        """Whether a proper noun is among its new subjects: 손흥민 연봉 얼마야?"""
        return any(token.tag == "NNP" and token.form in self.new_subjects for token in self._tokens)

    @cached_property
    def other(self) -> Applicant | None:
        found = person_asked_for(self.gist)
        if not found and self._is_elliptical:
            found = person_asked_for(f"{self.gist.rstrip('?.')} {_WHAT_THEY_GET[self.is_english]}")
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
        return self.dialogue.applicant.facts if self.dialogue.applicant.label == label else {}

    @property
    def _is_elliptical(self) -> bool:
        """우리 엄마는? and 엄마는 68살이에요 go on with the search, though they don't say so."""
        dialogue, wording = self.dialogue, self.wording
        same_relative = bool(dialogue.applicant.label) and dialogue.applicant.label.lower() in wording.text
        return dialogue.idle == 0 and wording.is_within(7) and (same_relative or wording.has("what_about_them"))

    @cached_property
    def _tokens(self) -> list[Token]:
        return list(kiwi().tokenize(self._remainder.text))

    @cached_property
    def _remainder(self) -> Wording:
        text = self.query
        for mention in reversed(find_regions(text)):
            text = f"{text[: mention.start]} {text[mention.end :]}"
        return Wording(text.replace(self.other.label, " ") if self.other else text).without("ordinal", "more")


def _only_introduces(sentence: str) -> bool:
    names_a_need = Wording(sentence).has("programme", "hardship", "support_word") or needs_in(sentence)
    return not names_a_need and states_facts(sentence)
