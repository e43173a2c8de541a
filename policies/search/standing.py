"""How good a bet each policy is for a person, before any word of the question is read."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Generic, TypeVar

import numpy as np

from policies.eligibility.audiences import audiences_in, narrow
from policies.periods import Status
from policies.regions import Region
from policies.search.entries import Entry
from policies.search.lexicon import word_list
from policies.search.scores import Mask, Scores

T = TypeVar("T", bound=Hashable)

OWN_DISTRICT = 1.4
OWN_PROVINCE = 1.2
NATIONWIDE = 1.0
# The person may or may not live there: no region is known, or only their province.
SOMEWHERE = 0.55
ELSEWHERE = 0.3

OWN_GROUP = 1.1
OTHER_GROUP = 0.68
# The name itself says that it is for a group that the person never mentioned.
NAMED_FOR_OTHERS = 0.8
# People seldom say that they are poor, or that they have children, when they ask for help.
UNSAID_GROUP = 0.88
OFTEN_UNSAID = frozenset({"low_income", "in_crisis", "child"})
FOR_ORGANISATIONS = 0.7
ADMINISTRATIVE = 0.7
CLOSED = 0.97
# What the most viewed policies of a source gain over the least viewed.
POPULARITY = 0.25
# The top hundredth or so, the programmes that everyone has heard of, gain this much more.
FAME = 0.15
REMEMBERED = 64


@dataclass(frozen=True)
class Standing:
    """Factors, for each entry, by which its relevance is multiplied."""

    place: Scores
    audience: Scores
    kind: Scores
    popularity: Scores

    @property
    def total(self) -> Scores:
        return self.place * self.audience * self.kind * self.popularity


class Column(Generic[T]):
    """A value for each entry. Few are distinct, so each is judged once."""

    def __init__(self, values: Iterable[T]) -> None:
        numbers: dict[T, int] = {}
        self._numbers = np.array([numbers.setdefault(value, len(numbers)) for value in values], np.intp)
        self.values = list(numbers)

    def scores(self, judge: Callable[[T], float]) -> Scores:
        return np.array([judge(value) for value in self.values], np.float32)[self._numbers]

    def where(self, holds: Callable[[T], bool]) -> Mask:
        return self.scores(holds) > 0


class Standings:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.sources = Column(entry.listing.source for entry in entries)
        self.categories = Column(entry.listing.category for entry in entries)
        self.regions = Column(entry.conditions.regions for entry in entries)
        self._audiences = Column(frozenset(entry.conditions.audiences) for entry in entries)
        self._named_audiences = Column(frozenset(groups_named(entry.listing.name)) - OFTEN_UNSAID for entry in entries)
        self._periods = Column(entry.listing.period for entry in entries)
        self._for_organisations = np.array([entry.conditions.for_organisations for entry in entries], np.bool_)
        names = [entry.listing.name for entry in entries]
        plan = re.compile("|".join(word_list("administrative")))
        self._administrative = np.array([ADMINISTRATIVE if plan.search(name) else 1 for name in names])
        share = _share_less_viewed(entries)
        self._popularity = 1 + POPULARITY * share**3 + FAME * share**60
        self.closed = lru_cache(1)(self._closed)
        self._nearness_to = lru_cache(REMEMBERED)(self._find_nearness)
        self._suiting = lru_cache(REMEMBERED)(self._find_suiting)

    def of(self, places: tuple[Region, ...], audiences: frozenset[str], on: date) -> Standing:
        kind = self._administrative * np.where(self.closed(on), CLOSED, 1)
        if "business" not in audiences:
            kind *= np.where(self._for_organisations, FOR_ORGANISATIONS, 1)
        return Standing(
            place=self._nearness_to(places),
            audience=self._suiting(audiences),
            kind=kind.astype(np.float32),
            popularity=self._popularity,
        )

    def _find_nearness(self, places: tuple[Region, ...]) -> Scores:
        return self.regions.scores(lambda regions: _nearness(regions, places))

    def _find_suiting(self, audiences: frozenset[str]) -> Scores:
        by_name = self._named_audiences.scores(lambda named: 1 if named <= audiences else NAMED_FOR_OTHERS)
        return by_name * self._audiences.scores(lambda meant_for: _fit(meant_for, audiences))

    def _closed(self, on: date) -> Mask:
        return self._periods.where(lambda period: period.window(on).status == Status.CLOSED)


def groups_named(text: str) -> tuple[str, ...]:
    """The narrow audiences and the special groups that a policy's name, or a question, mentions."""
    return (*narrow(audiences_in(text)), *special_groups_in(text))


def special_groups_in(text: str) -> list[str]:
    return [word for word in word_list("special_groups") if word in text]


def _nearness(regions: Sequence[Region], places: Sequence[Region]) -> float:
    if not regions:
        return NATIONWIDE
    for region in regions:
        for place in places:
            if region.contains(place):
                return OWN_PROVINCE if region.is_province else OWN_DISTRICT
            if place.contains(region) and not place.is_province:
                return OWN_PROVINCE
    may_be_home = not places or any(place.overlaps(region) for place in places for region in regions)
    return SOMEWHERE if may_be_home else ELSEWHERE


def _fit(meant_for: frozenset[str], audiences: frozenset[str]) -> float:
    if not meant_for:
        return 1
    if not meant_for.isdisjoint(audiences):
        return OWN_GROUP
    return OTHER_GROUP if OFTEN_UNSAID.isdisjoint(meant_for) else UNSAID_GROUP


def _share_less_viewed(entries: Sequence[Entry]) -> Scores:
    """Within each source, because their sites count views on different scales."""
    views = np.array([entry.listing.views for entry in entries], np.int64)
    rows_of = defaultdict(list)
    for row, entry in enumerate(entries):
        rows_of[entry.listing.source].append(row)
    shares = np.zeros(len(entries), np.float32)
    for rows in rows_of.values():
        shares[rows] = np.sort(views[rows]).searchsorted(views[rows]) / len(rows)
    return shares
