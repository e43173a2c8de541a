"""The policy chain's retrieval: the whole picture, a search, the programmes named, or the cards referred to."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial

from accounts.person import Person, ProfileKey
from chatbot.answering.findings import MOST_NAMED, Findings, is_available
from chatbot.answering.guidance import point_of
from chatbot.answering.next_question import next_question
from chatbot.answering.search import Search
from chatbot.answering.standings import by_standing
from chatbot.answering.turn import Turn
from chatbot.understanding.interpretation import Aspect, Cue, Intent
from policies.eligibility.verdicts import CheckKey, Outcome, Verdict
from policies.matches import Match, match_for
from policies.models import Policy
from policies.national.estimates import FORMULAS
from policies.national.events import is_an_event, steps_after
from policies.national.services import services_for
from policies.needs.detection import needs_in
from policies.needs.thesaurus import Kind, thesaurus
from policies.regions import without_regions
from policies.search.engine import main_programmes, suggest_policies
from policies.search.retriever import PolicyRetriever

_CARDS = 5
_ALTERNATIVES = 3
_BESIDE = 3  # found by search, beside the national programmes of a picture or an event
_SERVICES = 8
_OUTLINE = 80
_SPARE = 4  # times as many are fetched when some are to be left out


def find(turn: Turn) -> Findings:
    findings = _findings(turn, Search.of(turn))
    if not findings.is_picture:
        findings = replace(findings, point=point_of(turn, findings.matches[: findings.subjects]))
    if findings.is_guided and turn.ask.intent != Intent.SEARCH:  # it needs no alternatives
        findings = replace(findings, matches=findings.matches[: findings.subjects])
        if not findings.wants_their_figure:
            return findings
    return replace(findings, to_ask=next_question(findings))


def _findings(turn: Turn, search: Search) -> Findings:
    match turn.ask.intent:
        case Intent.DETAIL:
            return Findings(turn, search, _referred_to(turn))
        case Intent.NAMED:
            return Findings(turn, search, _named(turn, search))
        case Intent.MORE:
            return _list(turn, search, (), _search(turn, search, turn.dialogue.seen), _CARDS)
    if _is_a_stranger(turn.person) and not search.need:
        # With neither a need nor a fact to go on, ask first. Whoever won't say is shown what is widely used.
        can_begin = not turn.is_for_a_relative and (turn.person.region or ProfileKey.AGE in turn.dialogue.asked)
        return _list(turn, search, (), _search(turn, search) if can_begin else [], _CARDS)
    needs = search.at_their_age(turn).needs
    steps = _judge(steps_after(needs, turn.outlook.case), turn) if is_an_event(needs) else ()
    found = cache(partial(_search, turn, search))
    if search.everything and not _is_a_stranger(turn.person) and turn.outlook.estimates:
        picture = _picture(turn, search, steps, found() if search.need else [])
        if picture.estimates or (not steps and (picture.matches or not found())):
            return picture
    if not steps and (barred := _main_programme_barred(turn, search, found())):
        as_if_named = replace(turn, ask=replace(turn.ask, intent=Intent.NAMED, policies=_ids([barred])))
        return Findings(as_if_named, search, (barred, *_alternatives(barred, search, found())))
    return _list(turn, search, steps, found(), _BESIDE if steps else _CARDS)


def _main_programme_barred(turn: Turn, search: Search, found: list[Match]) -> Match | None:
    """An owner who asks for a 전세 loan should hear why there is none, and not only of its distant cousins."""
    needs = [need for key in search.needs if (need := thesaurus().needs.get(key)) and need.kind == Kind.NEED]
    if turn.ask.intent != Intent.SEARCH or len(needs) != 1 or turn.heard.crises or turn.heard.has(Cue.HARDSHIP):
        return None
    if not (ids := main_programmes(needs[0])) or any(match.policy.programme in ids for match in found):
        return None
    main = _judge(ids, turn)
    are_barred = all(match.assessment.verdict == Verdict.NO and not match.estimate for match in main)
    return main[0] if main and are_barred and not search.leaves_out(main[0]) else None


def _is_a_stranger(person: Person) -> bool:
    return person.known().keys() <= {ProfileKey.NAME, ProfileKey.REGION, ProfileKey.GENDER}


def _list(turn: Turn, search: Search, steps: tuple[Match, ...], found: list[Match], most: int) -> Findings:
    first = _offered(search, steps)
    rest = _offered(search, found, but=first)[:most]
    # Whoever expects the obvious programme should hear why it is missing.
    obvious = (match.estimate for match in (steps or found)[:1] if not search.turns_down(match))
    refused = tuple(one for one in obvious if one and one.verdict == Verdict.NO)
    return Findings(turn, search, (*first, *rest), steps=_ids(first), refused=refused)


def _picture(turn: Turn, search: Search, steps: tuple[Match, ...], for_the_story: list[Match]) -> Findings:
    outlook, person = turn.outlook, turn.applicant
    money = _offered(search, _judge((one.id for one in outlook.estimates), turn))
    steps = _offered(search, (step for step in steps if not step.estimate or step.policy.id in _ids(money)))
    services = _offered(search, _judge(services_for(outlook.case), turn), but=steps)[:_SERVICES]
    national = (*money, *_offered(search, (*steps, *services), but=money))
    nearby = suggest_policies(person, k=_CARDS * _SPARE) if person.region else []
    others = (*for_the_story[:_BESIDE], *[match for match in nearby if _is_for_them(match)][:_BESIDE])
    beside = _offered(search, (match for match in others if match.policy.programme not in FORMULAS), but=national)
    refused = [one for one in outlook.estimates if one.verdict == Verdict.NO]
    refused.sort(key=lambda one: not outlook.sheets[one.programme].is_close)
    return Findings(turn, search, (*national, *beside), steps=_ids(steps), refused=tuple(refused), is_picture=True)


def _is_for_them(match: Match) -> bool:
    """Nobody asked for it, so it must not be for an age or a group that they may well not be in."""
    doubts = {check.key for check in match.assessment.checks if check.outcome == Outcome.UNKNOWN}
    return match.is_local and doubts.isdisjoint((CheckKey.AGE, CheckKey.AUDIENCE, CheckKey.OTHER, CheckKey.REGION))


def _offered(search: Search, matches: Iterable[Match], but: Iterable[Match] = ()) -> tuple[Match, ...]:
    shown = set(_ids(but))
    fit = (match for match in matches if match.assessment.verdict != Verdict.NO and not search.leaves_out(match))
    return tuple({match.policy.id: match for match in fit if match.policy.id not in shown}.values())


def _ids(matches: Iterable[Match]) -> tuple[str, ...]:
    return tuple(match.policy.id for match in matches)


def _judge(ids: Iterable[str], turn: Turn) -> tuple[Match, ...]:
    policies = Policy.objects.cards(ids := tuple(ids))
    return tuple(_worked_out(match_for(policies[id_], turn.applicant), turn) for id_ in ids if id_ in policies)


def _worked_out(match: Match, turn: Turn) -> Match:
    estimate = turn.outlook.about(match.policy.programme) if match.policy.programme in FORMULAS else None
    if not estimate:
        return match
    # People search before they lose a job or expect a child, and must not be refused for that.
    is_not_yet = estimate.verdict == Verdict.NO and not turn.outlook.sheets[estimate.programme].bears
    is_asked_about = turn.ask.intent in (Intent.NAMED, Intent.DETAIL)
    return match if is_not_yet and not is_asked_about else match.with_estimate(estimate)


def _referred_to(turn: Turn) -> tuple[Match, ...]:
    """A question about the whole of a long list is about its money, or else its head."""
    matches = _judge(turn.ask.policies, turn)
    money = tuple(
        one for one in matches if one.estimate and (one.estimate.amount or Aspect.AMOUNT not in turn.ask.aspects)
    )
    return matches if len(matches) <= _CARDS else money or matches[:_CARDS]


def _named(turn: Turn, search: Search) -> tuple[Match, ...]:
    """The programmes named. One that is out of reach, or only mentioned, comes with others like it."""
    named = _judge(turn.ask.policies[:MOST_NAMED], turn)
    if len(named) != 1 or ((turn.ask.aspects or turn.ask.words or named[0].estimate) and is_available(named[0])):
        return named
    return (*named, *_others_like(named[0], turn, search))


def _others_like(match: Match, turn: Turn, search: Search) -> tuple[Match, ...]:
    """A name may be so much its own that nothing else comes near it."""
    policy = match.policy
    # A search that names a place is judged as if they lived there.
    name, outline = without_regions(policy.name), without_regions(policy.summary[:_OUTLINE])
    for need in filter(str.strip, (f"{name} {outline}", outline)):
        if found := _alternatives(match, search, _search(turn, replace(search, need=need), (policy.id,))):
            return found
    return ()


def _alternatives(to: Match, search: Search, found: list[Match]) -> tuple[Match, ...]:
    """Only those that are for the same need. Once the fitting ones are ruled out, a search is left with strays."""
    needs = _needs_met(to.policy)
    return _offered(search, (one for one in found if not needs or needs & _needs_met(one.policy)))[:_ALTERNATIVES]


def _needs_met(policy: Policy) -> set[str]:
    """By its name, or by its outline if the name doesn't say."""
    texts = policy.name, policy.summary[:_OUTLINE]
    said = ({need.key for need in needs_in(text) if not need.group} for text in texts)
    return next(filter(None, said), set())


def _search(turn: Turn, search: Search, exclude: tuple[str, ...] = ()) -> list[Match]:
    k = _CARDS * _SPARE if search.unwanted or search.received else _CARDS + _BESIDE
    if search.need:
        documents = PolicyRetriever(person=turn.applicant, k=k, exclude=exclude).invoke(search.at_their_age(turn).need)
        found = [document.metadata["match"] for document in documents]
    else:
        found = suggest_policies(turn.applicant, k=k, exclude=exclude)
    return [_worked_out(match, turn) for match in by_standing(found, turn.applicant, search)]
