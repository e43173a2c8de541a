"""Finds where a policy's own text says that it can't be combined with another."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from chatbot.plan.contents import Conflict
from chatbot.plan.vocabulary import any_of, unspaced, vocabulary
from policies.record import PolicyRecord

SENTENCE_END = re.compile(r"\n|(?<=[다요음함됨]\.) | (?=[※○])")
BULLETS = "○◯ㅇ●◦∘•□■▶·ㆍ-*※ "
ASIDE = re.compile(r"[(\[][^()\[\]]*[)\]]|20\d\d년?")
# In letters: how far the refusal may stand from the word for "together".
REACH = 25
# A shorter name is an everyday word too often.
SHORTEST_NAME = 4
LONGEST_QUOTE = 300
MOST_QUOTES = 2


def conflicts_of(record: PolicyRecord, beside: Sequence[PolicyRecord]) -> list[Conflict]:
    """`beside` is what the person has or plans to have. Quotes that name one of those come first."""
    others = [other for other in beside if other.id != record.id]
    found = [
        Conflict(record.id, _shortened(sentence), named)
        for sentence, excludes in dict(_sentences(record)).items()
        for named in [_named_in(sentence, record, others)]
        if _forbids_combining(sentence) or (excludes and named and not _pattern("allowed").search(sentence))
    ]
    general = [conflict for conflict in found if not conflict.others]  # these tend to repeat one another
    return [*(conflict for conflict in found if conflict.others), *general[:1]][:MOST_QUOTES]


def _sentences(record: PolicyRecord) -> Iterator[tuple[str, bool]]:
    """Each with whether it is from the list of who is excluded, where naming a programme is enough."""
    fields = (record.summary, record.benefit, record.audience, record.criteria, record.body, *record.extra.values())
    for text, excludes in (*((field, False) for field in fields), (record.exclusions, True)):
        yield from ((sentence.strip(BULLETS), excludes) for sentence in SENTENCE_END.split(text))


def _forbids_combining(sentence: str) -> bool:
    text = unspaced(sentence)
    if _pattern("beside_the_point").search(text):
        return False
    following = (text[word.end() : word.end() + REACH] for word in _pattern("together").finditer(text))
    return any(_refuses(words) for words in following)


def _refuses(words: str) -> bool:
    refusal = _pattern("refused").search(words)
    return bool(refusal and not _pattern("allowed").search(words[: refusal.start()]))


def _named_in(sentence: str, record: PolicyRecord, others: Sequence[PolicyRecord]) -> tuple[str, ...]:
    """A programme's own name names no other, even where it holds the other's."""
    own = essence(record.name)
    text = _pattern("formalities").sub("", unspaced(sentence))
    names = ((other.id, essence(other.name)) for other in others)
    return tuple(
        id
        for id, name in names
        if len(name) >= SHORTEST_NAME and name in (text.replace(own, "|", 1) if own and name in own else text)
    )


def essence(name: str) -> str:
    """What is left of a name without its year, asides and official ending."""
    return _pattern("formalities").sub("", unspaced(ASIDE.sub("", name)))


def _shortened(sentence: str) -> str:
    """Keeps the part that forbids."""
    if len(sentence) <= LONGEST_QUOTE:
        return sentence
    word = _pattern("together").search(sentence)
    start = max((word.end() if word else 0) + 2 * REACH - LONGEST_QUOTE, 0)
    end = start + LONGEST_QUOTE
    return f"{'…' if start else ''}{sentence[start:end]}{'…' if end < len(sentence) else ''}"


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(any_of(vocabulary("combining")[name]))
