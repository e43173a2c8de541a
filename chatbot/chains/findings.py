"""The policy chain's retrieval: the policies that answer a request, judged for the person it is about."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from accounts.person import Person, ProfileKey
from chatbot.chains.dialogue import Aspect, Dialogue
from chatbot.chains.phrases import Wording
from chatbot.chains.question import Question
from chatbot.chains.request import Intent, Request
from chatbot.chains.standing import fact_to_ask, is_available, missing_basics
from policies.matches import Match, match_for
from policies.models import Policy
from policies.search.engine import suggest_policies
from policies.search.retriever import PolicyRetriever

CARDS = 5
_NAMED = 3
_ALTERNATIVES = 3
_DECIDING = 3  # the cards whose verdicts are worth a question
_MOST_QUESTIONS = 5
_SPARE = 4  # times as many are fetched when a form of help is to be left out
_SEEN = 50  # ten pages of "더 없어?"

Rewrite = Callable[[str], str]


@dataclass(frozen=True)
class Findings:
    question: Question
    request: Request
    person: Person
    matches: tuple[Match, ...]
    to_ask: ProfileKey | None = None

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(match.policy.id for match in self.matches)

    @property
    def asks_first(self) -> bool:
        """Too little is known to search from the profile."""
        return bool(self.to_ask) and not (self.matches or self.request.need)

    @property
    def awaiting(self) -> str:
        """People look at the cards first and answer later. An age or a place is still unmistakable then."""
        earlier = self.question.dialogue.awaiting
        is_open = self.request.intent == Intent.DETAIL and earlier in missing_basics(self.person)
        return self.to_ask or (
            earlier if is_open and self.request.applicant == self.question.dialogue.applicant else ""
        )

    @property
    def calls_for_sympathy(self) -> bool:
        return self.request.intent == Intent.SEARCH and self.question.wording.has("hardship", "feels_low")

    @property
    def dialogue(self) -> Dialogue:
        """As it stands once these are shown."""
        before, request = self.question.next_dialogue, self.request
        after = replace(
            before,
            need=request.need,
            applicant=request.applicant,
            unwanted=request.unwanted,
            aspects=request.aspects,
            asked=(*_asked(self.question, request), *filter(None, [self.to_ask])),
            awaiting=self.awaiting,
            offer="" if request.intent == Intent.AGAIN and not self.matches else None,  # of a search from the profile
            offered_in="",
            idle=0,
            consoled=before.consoled + self.calls_for_sympathy,
        )
        if request.intent == Intent.DETAIL:
            covered = before.covered if self.ids == before.focus else ()
            focus = () if len(self.ids) > 2 else self.ids or before.focus
            return replace(after, focus=focus, covered=tuple(dict.fromkeys((*covered, *request.aspects))))
        if request.intent == Intent.MORE and not self.matches:
            return after
        return self._with_new_list(after)

    def _with_new_list(self, dialogue: Dialogue) -> Dialogue:
        first = self.ids[:1] if self.request.practical else ()
        focus = self.ids[: self.subjects] if self.request.intent == Intent.NAMED else first
        earlier = dialogue.seen if self.request.intent == Intent.MORE else ()
        names = tuple(match.policy.name for match in self.matches)
        seen = (*earlier, *self.ids)[-_SEEN:]
        covered = self.request.aspects if focus else ()
        return replace(dialogue, listed=self.ids, names=names, seen=seen, focus=focus, covered=covered)

    @property
    def subjects(self) -> int:
        """How many of the matches, from the first, the question is about. The rest are alternatives."""
        is_named = self.request.intent == Intent.NAMED
        return len(self.question.named[:_NAMED] if is_named else self.matches)


def find(question: Question, request: Request, rewrite: Rewrite | None = None) -> Findings:
    person = request.applicant.person(question.user)
    match request.intent:
        case Intent.DETAIL:
            matches = _judge(request.about, person)
        case Intent.NAMED:
            matches = _named(question, person)
        case _ if request.applicant.label and not request.need and person.known().keys() <= {ProfileKey.REGION}:
            matches = []  # with neither a need nor a fact to go on, ask first
        case _:
            shown = question.dialogue.seen if request.intent == Intent.MORE else ()
            wanted = CARDS * (_SPARE if request.unwanted else 1)
            found = _search(request.need, person, shown, rewrite, wanted)
            matches = [match for match in found if not _is_unwanted(match, request)][:CARDS]
    findings = Findings(question, request, person, tuple(matches))
    return replace(findings, to_ask=_to_ask(findings))


def _judge(ids: tuple[str, ...], person: Person) -> list[Match]:
    policies = Policy.objects.filter(hidden=False).in_bulk(ids)
    return [match_for(policies[id_], person) for id_ in ids if id_ in policies]


def _named(question: Question, person: Person) -> list[Match]:
    """The programmes named. One that is out of reach, or only mentioned, comes with others like it."""
    named = [match_for(match.policy, person) for match in question.named[:_NAMED]]
    if len(named) > 1 or (question.aspects and is_available(named[0])):
        return named
    policy = named[0].policy
    return [*named, *_search(f"{policy.name} {policy.summary[:80]}", person, (policy.id,))[:_ALTERNATIVES]]


def _search(
    need: str, person: Person, exclude: tuple[str, ...], rewrite: Rewrite | None = None, k: int = CARDS
) -> list[Match]:
    if not need:
        return suggest_policies(person, k=k, exclude=exclude)
    retriever = PolicyRetriever(person=person, k=k, exclude=exclude, rewrite=rewrite)
    return [document.metadata["match"] for document in retriever.invoke(need)]


def _is_unwanted(match: Match, request: Request) -> bool:
    return any(Wording(match.policy.name).has(f"gives_{form}") for form in request.unwanted)


def _asked(question: Question, request: Request) -> tuple[str, ...]:
    same_person = request.applicant.label == question.dialogue.applicant.label
    return question.dialogue.asked if same_person else ()


def _is_on_something_else(question: Question, request: Request) -> bool:
    """Someone who asks for a deadline, a phone number or one fine point is not asked about their income."""
    if request.intent == Intent.DETAIL and question.words_to_look_up:
        return True
    on_the_verdict = not request.aspects or {Aspect.ELIGIBILITY, Aspect.OVERVIEW} & set(request.aspects)
    return request.intent in (Intent.DETAIL, Intent.NAMED) and not on_the_verdict


def _to_ask(findings: Findings) -> ProfileKey | None:
    question, request, person = findings.question, findings.request, findings.person
    asked = _asked(question, request)
    if (
        question.crises
        or question.dialogue.vigil
        or _is_on_something_else(question, request)
        or request.intent == Intent.MORE
    ):
        return None
    basics = [key for key in missing_basics(person) if key not in asked]
    if request.applicant.label or (basics and not request.need):
        return next(iter(basics), None)
    if request.applicant.facts:
        asked = (*asked, ProfileKey.REGION)  # the user doesn't live there
    key = fact_to_ask(findings.matches[: min(findings.subjects, _DECIDING)], person, asked)
    # Someone who passed over the last question, or has had several, is only asked what matters most.
    weary = len(asked) >= _MOST_QUESTIONS or (question.dialogue.awaiting and request.intent == Intent.SEARCH)
    return key if key in basics or not weary or Aspect.ELIGIBILITY in request.aspects else None
