"""Reads a question into what ranking needs: its words, needs, named programmes, places and audiences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from accounts.person import Person
from policies.eligibility.applicant import Applicant
from policies.eligibility.audiences import audiences_in, audiences_of
from policies.eligibility.kinds import kinds_named
from policies.korean.morphemes import RECENT_TEXTS, content_of
from policies.korean.text import Span
from policies.needs.lexicon import fillers, word_list
from policies.needs.situations import situations
from policies.needs.thesaurus import Heard, Kind, Thesaurus, thesaurus
from policies.needs.wording import Utterance, Wordings, utterance_of
from policies.regions import Mention, Region, find_regions, resolve_region
from policies.search.index.names import Naming
from policies.search.index.priors import special_groups_in
from policies.search.index.snapshot import SearchIndex
from policies.search.query.requests import (
    has_sentences,
    introduction_of,
    is_beside_the_point,
    requests_in,
    wanted_phrases,
)

# Each place costs a pass over the catalogue's conditions.
MOST_PLACES = 3


@dataclass(frozen=True)
class Word:
    term: str
    span: Span
    is_noun: bool
    needs: tuple[Heard, ...]  # those that it helps to express
    is_wanted: bool  # it is in the phrase that names what is asked for, not in the story around it
    is_background: bool  # it is in an introduction that comes before the request


@dataclass(frozen=True)
class Query:
    text: str  # with its typos repaired
    words: tuple[Word, ...]
    needs: tuple[Heard, ...]
    namings: tuple[Naming, ...]
    requests: tuple[Span, ...]  # the nouns that lead up to a word such as 지원 or 비용
    is_story: bool  # it has sentences, and no such request
    unfunded: tuple[str, ...]  # wishes that public support seldom pays for
    audiences: frozenset[str]
    person: Person
    places: tuple[Region, ...]  # where the question is about
    elsewhere: bool  # those places are not the person's own

    @property
    def plain_needs(self) -> list[Heard]:
        return [heard for heard in self.needs if heard.need.kind == Kind.NEED]

    @property
    def tells_hardship(self) -> bool:
        return any(heard.need.asks for heard in self.needs)

    @property
    def says_only_needs(self) -> bool:
        return bool(self.plain_needs) and all(word.needs for word in self.words if word.is_noun)

    @property
    def people(self) -> list[Person]:
        """The person, and who they would be if they lived where they ask about."""
        return [self.person, *(replace(self.person, region=place.name) for place in self.places if self.elsewhere)]

    @property
    def judged(self) -> Person:
        """Whose verdicts to give. Someone asking about another place may be moving there, so that check stays open."""
        return replace(self.person, region=None) if self.elsewhere else self.person


def read_query(text: str, person: Person, index: SearchIndex) -> Query:
    return _read(text, person, index, thesaurus())


@lru_cache(RECENT_TEXTS)
def _read(text: str, person: Person, index: SearchIndex, vocabulary: Thesaurus) -> Query:
    utterance = _repaired(text, index, vocabulary)
    namings = index.names.found_in(utterance.text, vocabulary)
    requests = requests_in(utterance)
    is_story = not (namings or requests) and has_sentences(utterance)
    heard = _hear(utterance, vocabulary.needs_in(utterance), is_story)
    introduction = introduction_of(utterance, requests, heard)
    needs = [_as_background(each, introduction) for each in heard if not _is_aside(each, introduction, heard)]
    mentions = find_regions(utterance.text)
    home = resolve_region(person.region) if person.region else None
    places = _places(mentions, home)
    return Query(
        text=utterance.text,
        words=tuple(_words(utterance, mentions, needs, introduction)),
        needs=tuple(needs),
        namings=tuple(namings),
        requests=requests,
        is_story=is_story,
        unfunded=tuple(_unfunded_in(utterance, introduction, heard)),
        audiences=_audiences(utterance.text, person, heard),
        person=_asking(utterance.text, person, heard),
        places=places,
        elsewhere=bool(home and not any(home.overlaps(place) for place in places)),
    )


def _repaired(text: str, index: SearchIndex, vocabulary: Thesaurus) -> Utterance:
    utterance = utterance_of(text)
    repaired = index.speller.repair(utterance, vocabulary.words)
    return utterance if repaired == utterance.text else Utterance(repaired)


def _hear(utterance: Utterance, worded: Sequence[Heard], is_story: bool) -> list[Heard]:
    """The needs that are worded and, in a story, the likeliest that are not."""
    hardships = [heard.need for heard in worded if heard.need.asks]
    likely = situations().guess(utterance, worded) if is_story else []
    guesses = {guess.need.key: guess for guess in likely if guess.need not in hardships}
    needs = [*guesses.values(), *(heard for heard in worded if heard.need.key not in guesses)]
    displaced = {key for heard in worded for key in heard.need.displaces}  # a guess is too unsure to displace
    return [heard for heard in needs if heard.need.key not in displaced]


def _is_aside(heard: Heard, introduction: Span, needs: Sequence[Heard]) -> bool:
    return heard.need.key in word_list("subjects") and is_beside_the_point(heard.spans[-1], introduction, needs)


def _as_background(heard: Heard, introduction: Span) -> Heard:
    """A topic of the introduction sharpens the request, as a form of help does, but is not asked for."""
    if heard.need.asks or heard.need.group or not all(span.is_inside(introduction) for span in heard.spans):
        return heard
    return replace(heard, need=replace(heard.need, kind=Kind.FORM))


def _audiences(text: str, person: Person, needs: Sequence[Heard]) -> frozenset[str]:
    implied = (audience for heard in needs for audience in heard.need.audiences)
    special = special_groups_in(" ".join([text, *(word for heard in needs for word in heard.need.words)]))
    return frozenset((*audiences_of(person), *audiences_in(text), *implied, *special))


def _asking(text: str, person: Person, needs: Sequence[Heard]) -> Person:
    """Whoever asks about a kind of people may be planning ahead, or asking for someone whom we don't know of."""
    if not Applicant.of(person).everyone:
        return person
    implied = {audience for heard in needs for audience in heard.need.audiences}
    return replace(Applicant.of(person), asks_about=kinds_named(text, implied))


def _places(mentions: Sequence[Mention], home: Region | None) -> tuple[Region, ...]:
    """The places named, or else home. 중구 is the one at home, and 서울 adds nothing for someone in 관악구."""
    places: list[Region] = []
    for mention in mentions[:MOST_PLACES]:
        at_home = [place for place in mention.candidates if home and place.overlaps(home)]
        places += [home if home and place.contains(home) else place for place in at_home or mention.candidates]
    return tuple(places or filter(None, [home]))


def _words(
    utterance: Utterance, mentions: Sequence[Mention], needs: Sequence[Heard], introduction: Span
) -> Iterator[Word]:
    wanted = wanted_phrases(utterance, needs)
    seen = set(fillers())
    for token in utterance.tokens:
        span = Span(token.start, token.end)
        if any(span.is_inside(mention) for mention in mentions):
            continue
        for term in content_of([token]):
            if term not in seen and token.tag not in ("SN", "NR"):
                seen.add(term)
                yield Word(
                    term,
                    span,
                    is_noun=token.tag in ("NNG", "NNP", "SL"),
                    needs=tuple(heard for heard in needs if any(map(span.overlaps, heard.spans))),
                    is_wanted=any(map(span.is_inside, wanted)),
                    is_background=span.is_inside(introduction),
                )


def _unfunded_in(utterance: Utterance, introduction: Span, needs: Sequence[Heard]) -> Iterator[str]:
    found = (span for _, spans in _unfunded().found_in(utterance) for span in spans)
    return (span.of(utterance.text) for span in found if not is_beside_the_point(span, introduction, needs))


@cache
def _unfunded() -> Wordings[None]:
    return Wordings((wording, None) for wording in word_list("unfunded"))
