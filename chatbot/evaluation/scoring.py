"""Runs cases through the code that serves real questions, and keeps the score."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from chatbot.chains.rehearsal import route_of
from chatbot.evaluation.cases import BadCases, Case, EligibilityCase, RoutingCase, SearchCase
from policies.eligibility.verdicts import Verdict
from policies.matches import match_for
from policies.models import Policy
from policies.search.engine import find_policies

SHOWN = 5


@dataclass(frozen=True)
class Report:
    """Each figure is the mean of its values, one for each case that it applies to."""

    figures: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    misses: list[str] = field(default_factory=list)


def score(cases: Iterable[Case]) -> Report:
    report = Report()
    for case in cases:
        match case:
            case SearchCase():
                _score_search(case, report)
            case EligibilityCase():
                _score_eligibility(case, report)
            case RoutingCase():
                _score_routing(case, report)
    return report


def _score_search(case: SearchCase, report: Report) -> None:
    matches = find_policies(case.query, case.profile, k=SHOWN, include_closed=case.include_closed)
    found = [match.policy for match in matches if match.policy.id not in case.arguable]
    rank = next((n for n, policy in enumerate(found, 1) if policy.id in case.relevant), 0)
    if case.relevant:
        report.figures[f"hit@{SHOWN}"].append(rank > 0)
        report.figures[f"MRR@{SHOWN}"].append(1 / rank if rank else 0)
        if case.kind:
            report.figures[f"hit@{SHOWN}, {case.kind}"].append(rank > 0)
    else:
        report.figures["empty when nothing fits"].append(not found)
    if not rank and (case.relevant or found):
        report.misses.append(f"{case.query}: found {', '.join(policy.name for policy in found) or 'nothing'}")


def _score_eligibility(case: EligibilityCase, report: Report) -> None:
    if not (policy := Policy.objects.filter(id=case.policy).first()):
        raise BadCases(f"{case.policy} is not in the catalogue")
    verdict = match_for(policy, case.profile).assessment.verdict
    ruled_out, should_be = verdict == Verdict.NO, case.expect == "no"
    report.figures["rightly ruled out" if should_be else "wrongly ruled out"].append(ruled_out)
    if ruled_out != should_be:
        report.misses.append(f"{case.policy}: {verdict.value} for {case.profile.known()}")


def _score_routing(case: RoutingCase, report: Report) -> None:
    route = route_of(case.messages)
    report.figures["routed rightly"].append(route == case.route)
    if route != case.route:
        report.misses.append(f"{case.messages[-1]}: routed to {route.value}")
