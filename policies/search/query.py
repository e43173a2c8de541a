"""Reads a question into what ranking needs: its words, needs, named programmes, places and audiences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby

from accounts.person import Person
from policies.eligibility.audiences import audiences_in, audiences_of
from policies.korean import content_of, stem
from policies.regions import Mention, Region, find_regions, resolve_region
from policies.search.index import SearchIndex
from policies.search.lexicon import word_list
from policies.search.names import Naming
from policies.search.standing import groups_named
from policies.search.thesaurus import Heard, thesaurus
from policies.search.wording import NOUN_TAGS, Span, Utterance, Wordings

PHRASE_TAGS = (*NOUN_TAGS, "JKO", "JKG")


@dataclass(frozen=True)
class Word:
    term: str
    span: Span
    is_noun: bool
    is_wanted: bool  # it is in the phrase that names what is asked for, not in the story around it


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

    def needs_at(self, word: Word) -> list[Heard]:
        """The needs that a word helps to express."""
        return [heard for heard in self.needs if any(map(word.span.overlaps, heard.spans))]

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
        words=tuple(_words(utterance, mentions, needs)),
        needs=tuple(needs),
        namings=tuple(index.names.found_in(utterance.text, thesaurus())),
        unfunded=tuple(utterance.text[slice(*span)] for _, spans in _unfunded().found_in(utterance) for span in spans),
        audiences=frozenset(
            (*audiences_of(person), *audiences_in(utterance.text), *groups_named(utterance.text), *implied)
        ),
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


def _words(utterance: Utterance, mentions: Sequence[Mention], needs: Sequence[Heard]) -> Iterator[Word]:
    wanted = _wanted_phrases(utterance, needs)
    seen = set(_fillers())
    for token in utterance.tokens:
        span = Span(token.start, token.end)
        if any(span.is_inside(Span(mention.start, mention.end)) for mention in mentions):
            continue
        for term in content_of([token]):
            if term not in seen and token.tag not in ("SN", "NR"):
                seen.add(term)
                yield Word(term, span, token.tag in ("NNG", "NNP", "SL"), any(map(span.is_inside, wanted)))


def _wanted_phrases(utterance: Utterance, needs: Sequence[Heard]) -> list[Span]:
    """The runs of nouns that hold a need, or lead up to a word such as 지원금, 비용 or 사다."""
    marks = [span for heard in needs if not heard.need.group for span in heard.spans]
    marks += [span for word in word_list("requests") for span in utterance.pieces.get(word, ())]
    runs = (list(run) for is_noun, run in groupby(utterance.tokens, lambda t: t.tag in PHRASE_TAGS) if is_noun)
    phrases = (Span(run[0].start, run[-1].end) for run in runs)
    return [phrase for phrase in phrases if any(mark.overlaps(Span(phrase.start, phrase.end + 2)) for mark in marks)]


@cache
def _fillers() -> frozenset[str]:
    return frozenset(stem(word) if word.isascii() else word for word in word_list("fillers"))


@cache
def _unfunded() -> Wordings[None]:
    return Wordings((wording, None) for wording in word_list("unfunded"))
