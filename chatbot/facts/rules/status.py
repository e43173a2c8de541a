"""The keys whose values are a fixed list. Each has a file of phrases."""

from collections.abc import Iterator
from dataclasses import dataclass

from accounts.person import Education, Marital, ProfileKey
from chatbot.facts.rules.claims import Claim, Form, Passage
from chatbot.facts.rules.vocabulary import Phrases, korean, load

KEYS = (
    ProfileKey.GENDER,
    ProfileKey.EMPLOYMENT,
    ProfileKey.EDUCATION,
    ProfileKey.MARITAL,
    ProfileKey.HOUSING,
    ProfileKey.GROUPS,
)
FORMS = {"is": Form.NOUN, "does": Form.VERB, "fragment": Form.FRAGMENT, "became": Form.VERB, "ended": Form.VERB}

GRADUATED = Phrases.of(["(?<![가-힣])(?<![원교학]\\s)졸업(을|은|식)? ({did}|끝났)", "graduated(?! from| high)"])
AFTER_GRADUATING = {
    Education.HIGH_SCHOOL_STUDENT: Education.HIGH_SCHOOL_GRADUATE,
    Education.COLLEGE_STUDENT: Education.COLLEGE_GRADUATE,
}
SPOUSE = Phrases.of(
    [
        "(?:^|(?<=[.,!] )|(?<=[고요데제내희리울는난전주세살인명중] )|(?<=[나저] ))(?<!예비 )(?<!^전 ){spouse}(?=이랑|랑|하고|[과와가이은는도])",
        "my (wife|husband|spouse)",
    ]
)
NO_SPOUSE = korean(
    "이혼|사별|죽었|죽고|돌아가|세상|떠[나났난]|먼저|헤어|갈라|{spouse}. (없|될|되|생기|있[었으])|divorc|passed|died"
)


@dataclass(frozen=True)
class Entry:
    key: str
    value: str
    heading: str
    phrases: Phrases


ENTRIES = [
    Entry(key.value, value, heading, Phrases.of(phrases))
    for key in KEYS
    for value, headings in load(key).items()
    for heading, phrases in headings.items()
]


def find(passage: Passage) -> Iterator[Claim]:
    for entry in ENTRIES:
        for match in entry.phrases.finditer(passage.text):
            how = {"holds": entry.heading != "ended", "is_change": entry.heading in ("became", "ended")}
            yield passage.claim(match, FORMS[entry.heading], entry.key, entry.value, **how)
    yield from _graduation(passage)
    yield from _spouse(passage)


def _graduation(passage: Passage) -> Iterator[Claim]:
    """A bare "졸업했어" means the school that they were known to attend."""
    if passage.person.education in AFTER_GRADUATING and (match := GRADUATED.search(passage.text)):
        value = AFTER_GRADUATING[passage.person.education].value
        yield passage.claim(match, Form.VERB, ProfileKey.EDUCATION, value, is_change=True)


def _spouse(passage: Passage) -> Iterator[Claim]:
    """Whoever speaks of their spouse is married. The claim has no width: the sentence is still about the spouse."""
    if (match := SPOUSE.search(passage.text)) and not NO_SPOUSE.search(passage.text):
        yield passage.claim((match.start(), match.start()), Form.VERB, ProfileKey.MARITAL, Marital.MARRIED.value)
