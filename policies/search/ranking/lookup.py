"""Chooses the record to explain when someone names a programme."""

from collections.abc import Iterator

import numpy as np

from accounts.clock import today
from policies.search.index.names import Naming, core_name
from policies.search.index.priors import SOMEWHERE
from policies.search.index.scores import Mask, Scores
from policies.search.index.snapshot import SearchIndex
from policies.search.query.reading import Query, Word
from policies.search.ranking.coverage import name_scores
from policies.search.ranking.ordering import one_of_each
from policies.sources.starter import ids_by_name

# A name that more programmes than this share is a kind of support, not one place's programme.
DISTINCTIVE = 2


def rows_named(query: Query, index: SearchIndex) -> Iterator[tuple[Naming, int]]:
    """Each name that the catalogue has a programme for, with that programme's row."""
    for naming in query.namings:
        standing = index.standings.of(query.places, query.audiences, today())
        named = name_scores(naming, index)
        candidates = (named > 0) & (standing.place > SOMEWHERE)
        rows = np.flatnonzero(named == 1) if naming.is_alias or candidates.any() else _spelt_out(naming, query, index)
        if national := [row for row in rows if index.listings[row].name in ids_by_name()]:
            yield naming, int(max(national, key=standing.total.__getitem__))
            continue
        if not candidates.any() and not _is_everyday(naming, query):
            candidates = _elsewhere(named, index)
        # The square lets the exact name outweigh a local scheme that only mentions it.
        for row in one_of_each(named**2 * standing.total, candidates, candidates, index, (), 1):
            yield naming, row


def _words_of(naming: Naming, query: Query) -> list[Word]:
    return [word for word in query.words if word.span.is_inside(naming.span)]


def _spelt_out(naming: Naming, query: Query, index: SearchIndex) -> list[int]:
    """Those with the national name that it shortens, as 난임 시술비 does 난임부부 시술비."""
    words = _words_of(naming, query)
    names = (name for name in ids_by_name() if words and all(word.term in name for word in words))
    return [row for name in names for row in index.names.rows_named(core_name(name))]


def _is_everyday(naming: Naming, query: Query) -> bool:
    """Whether it only says who needs what. Some county calls a scheme 청년 주거비 지원, but nobody means that one."""
    return not naming.is_alias and all(word.needs for word in _words_of(naming, query))


def _elsewhere(named: Scores, index: SearchIndex) -> Mask:
    """Another place's programme, if the name is its own."""
    found = named > 0
    programmes = {index.names.same_programme(int(row))[0] for row in np.flatnonzero(found & (named == named.max()))}
    return found & (len(programmes) <= DISTINCTIVE)
