"""The three ways to find policies: by a question, by name, and from the profile alone."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from accounts.person import Person
from policies.eligibility.applicant import Applicant, Estimated
from policies.eligibility.verdicts import Verdict
from policies.korean.text import Span
from policies.matches import Match, match_for
from policies.models import Policy
from policies.needs.thesaurus import Need
from policies.needs.wording import in_whole_text
from policies.search.index.background import BackgroundTask
from policies.search.index.building import is_stale, update_index
from policies.search.index.current import live_index
from policies.search.index.scores import Scores
from policies.search.index.snapshot import SearchIndex
from policies.search.query.reading import read_query
from policies.search.ranking.coverage import named_for
from policies.search.ranking.lookup import rows_named
from policies.search.ranking.ordering import WORTH_SHOWING, Scope, rank
from policies.search.ranking.suggestions import suggested_rows
from policies.sources.starter import ids_by_name

# So many more are judged, and those that the person qualifies for move up. The others keep this share of their score.
SPARE_RESULTS, SPARE_SUGGESTIONS = 5, 10
OPEN, REFUSED_BY_ESTIMATE = 0.75, 0.5
DOUBTFUL = OPEN**2  # several checks stay open, though the household is known whole

catch_up = BackgroundTask(update_index)


@dataclass(frozen=True)
class NamedProgramme(Span):
    """The place of a name in the folded text, and the policy that it stands for."""

    match: Match


def warm_up() -> None:
    """Loads everything that the first question would wait for. A stale index answers until its successor is built."""
    if not live_index.current():
        update_index()
    elif is_stale():
        catch_up.start()
    find_policies("월세가 밀렸어요", Person())


def find_policies(
    query: str,
    person: Person,
    *,
    k: int = 5,
    include_closed: bool = False,
    exclude: Collection[str] = (),
    collections: Collection[str] | None = None,
    category: str = "",
) -> list[Match]:
    """The best policies that the person is not ruled out of."""
    return _search(query, person, Scope(include_closed, _with_their_cards(exclude), collections, category), k)


def policies_named(text: str, person: Person) -> list[Match]:
    """One policy for each programme that the text names, whatever its deadline or verdict."""
    return list({named.match.policy.id: named.match for named in programmes_in(text, person)}.values())


def programmes_in(text: str, person: Person | None = None) -> list[NamedProgramme]:
    """The catalogue's programmes that a text names, even with a typo or by an alias. The person's own region's win."""
    if not (index := live_index.current()):
        return []
    person = person or Person()
    return [
        NamedProgramme(span.start, span.end, match)
        for naming, row in rows_named(read_query(text, person, index), index)
        for span in [in_whole_text(naming.span, text)]
        for match in matches_at([row], index, person)
    ]


def main_programmes(need: Need) -> list[str]:
    """The ids of a need's main programmes, best first. None, unless all are national ones."""
    if not (index := live_index.current()):
        return []
    named = ([index.listings[row].name for row in named_for([part], index).nonzero()[0]] for part in need.main)
    ids = [next(filter(None, map(ids_by_name().get, names)), "") for names in named]
    return ids if all(ids) else []


def suggest_policies(person: Person, *, k: int = 5, exclude: Collection[str] = (), local: bool = False) -> list[Match]:
    """Open policies that suit the profile, on different needs. `local` keeps those of the person's own region."""
    if not (index := live_index.current()):
        return []
    query = read_query(" ".join(person.interests), person, index)
    rows = suggested_rows(query, index, _with_their_cards(exclude), k + SPARE_SUGGESTIONS, local=local)
    applicant = Applicant.of(person)
    return sorted(matches_at(rows, index, applicant), key=lambda match: -_prospect(match, applicant))[:k]


def matches_at(rows: Sequence[int], index: SearchIndex, person: Person, scores: Scores | None = None) -> list[Match]:
    """Reads the policies afresh, so one that was hidden a moment ago is not shown."""
    policies = Policy.objects.cards(index.listings[row].id for row in rows)
    return [
        match_for(policy, person, 0 if scores is None else round(float(scores[row]), 3), index.passages[row])
        for row in rows
        if (policy := policies.get(index.listings[row].id)) and not policy.retired
    ]


def _search(text: str, person: Person, scope: Scope, k: int) -> list[Match]:
    if not (index := live_index.current()):
        return []
    query = read_query(text, person, index)
    applicant = Applicant.of(person)
    knows_household, knows_everyone = applicant.household is not None, bool(applicant.everyone)
    ranking = rank(query, index, scope, k + SPARE_RESULTS * (knows_household + knows_everyone))
    matches = matches_at(ranking.rows, index, query.judged, ranking.scores)
    # The index may be a version behind a policy's conditions.
    matches = [match for match in matches if match.assessment.verdict != Verdict.NO]
    if knows_household and matches:  # the best answer to the question stays first, whatever its verdict
        worth = {match.policy.id: match.score * _prospect(match, applicant) for match in matches}
        # A passing match that they are unlikely to get is padding.
        least = WORTH_SHOWING * max(match.score for match in matches) if knows_everyone else -math.inf
        others = (match for match in matches[1:] if worth[match.policy.id] >= least)
        matches[1:] = sorted(others, key=lambda match: -worth[match.policy.id])
    return matches[:k]


def _with_their_cards(ids: Collection[str]) -> set[str]:
    """A listing may have joined another since it was shown or saved."""
    return {*ids, *Policy.objects.filter(listings__in=list(ids)).values_list("id", flat=True)} if ids else set()


def _prospect(match: Match, applicant: Applicant) -> float:
    if match.assessment.verdict == Verdict.LIKELY:
        return 1
    if Estimated(match.policy.programme, Verdict.NO) in applicant.estimated:
        return REFUSED_BY_ESTIMATE
    return DOUBTFUL if applicant.everyone and len(match.assessment.doubts) > 1 else OPEN
