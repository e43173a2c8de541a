"""Reads a question into what ranking needs: its words, needs, named programmes, places and audiences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from accounts.person import Person
from policies.eligibility.audiences import audiences_in, audiences_of
from policies.korean import content_of, stem
from policies.regions import Mention, Region, find_regions, resolve_region
from policies.search.index import SearchIndex
from policies.search.names import Naming
from policies.search.thesaurus import Heard, thesaurus, word_list
from policies.search.wording import Span, Utterance, Wordings


@dataclass(frozen=True)
class Word:
    term: str
    span: Span
    is_noun: bool


@dataclass(frozen=True)
class Query:
    text: str  # with its typos repaired
    words: tuple[Word, ...]
    needs: tuple[Heard, ...]
    namings: tuple[Naming, ...]
    unfunded: tuple[str, ...]  # wishes that public support seldom pays for
    audiences: frozenset[str]
    person: Person
    places: tuple[Region, ...]  # where the question is about
    elsewhere: bool  # those places are not the person's own

    @property
    def people(self) -> list[Person]:
        """The person, and who they would be if they lived where they ask about."""
        return [self.person, *(replace(self.person, region=place.name) for place in self.places if self.elsewhere)]

    @property
    def judged(self) -> Person:
        """Whose verdicts to give. Someone asking about another place may be moving there, so that check stays open."""
        return replace(self.person, region=None) if self.elsewhere else self.person


def read_query(text: str, person: Person, index: SearchIndex) -> Query:
    utterance = Utterance(text)
    if (repaired := index.speller.repair(utterance)) != utterance.text:
        utterance = Utterance(repaired)
    needs = thesaurus().needs_in(utterance)
    mentions = find_regions(utterance.text)
    home = resolve_region(person.region) if person.region else None
    places = _places(mentions, home)
    implied = (audience for heard in needs for audience in heard.need.audiences)
    return Query(
        text=utterance.text,
        words=tuple(_words(utterance, mentions)),
        needs=tuple(needs),
        namings=tuple(index.names.found_in(utterance.text, thesaurus())),
        unfunded=tuple(utterance.text[slice(*spans[0])] for _, spans in _unfunded().found_in(utterance)),
        audiences=frozenset((*audiences_of(person), *audiences_in(utterance.text), *implied)),
        person=person,
        places=places,
        elsewhere=bool(home and not any(home.overlaps(place) for place in places)),
    )


def _places(mentions: Sequence[Mention], home: Region | None) -> tuple[Region, ...]:
    """The places named, or else home. 중구 is the one at home, and 서울 adds nothing for someone in 관악구."""
    places: list[Region] = []
    for mention in mentions[:3]:
        at_home = [place for place in mention.candidates if home and place.overlaps(home)]
        places += [home if home and place.contains(home) else place for place in at_home or mention.candidates]
    return tuple(places or filter(None, [home]))


def _words(utterance: Utterance, mentions: Sequence[Mention]) -> Iterator[Word]:
    seen = set(_fillers())
    for token in utterance.tokens:
        span = Span(token.start, token.end)
        if any(span.is_inside(Span(mention.start, mention.end)) for mention in mentions):
            continue
        for term in content_of([token]):
            if term not in seen and token.tag not in ("SN", "NR"):
                seen.add(term)
                yield Word(term, span, token.tag in ("NNG", "NNP", "SL"))


@cache
def _fillers() -> frozenset[str]:
    return frozenset(stem(word) if word.isascii() else word for word in word_list("fillers"))


@cache
def _unfunded() -> Wordings[None]:
    return Wordings((wording, None) for wording in word_list("unfunded"))
