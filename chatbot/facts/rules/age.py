import re
from collections.abc import Iterator
from datetime import date

from accounts.clock import today
from accounts.person import ProfileKey
from chatbot.facts.rules.claims import Claim, Form, Passage
from chatbot.facts.rules.numerals import ENGLISH, ONES, TENS, count
from chatbot.facts.rules.vocabulary import english, korean

OLDEST = 110
IN_WORDS = rf"{TENS} {ONES}?|[이삼사오육칠팔구]?십[일이삼사오육칠팔구]?"
IN_ENGLISH = rf"\d\d|{ENGLISH}(?:[- ]{ENGLISH})?"
LABEL = r"(?:(?:한국 |만 )?나이(?:는|가|로는?)? :? (?:올해 |이제 )?(?:만 )?|만으로는? |(?<![가-힣\d])만 |올해로? )"
NOT_A_FIGURE = r"(?<![\d.,~\-])"

AGES = {
    korean(
        rf"{LABEL}?{NOT_A_FIGURE}(?P<age>\d{{1,3}}|{IN_WORDS}) (살(?![고구아])|세(?![대금후전트])|쨜|짤)"
    ): Form.NOUN,
    korean(rf"{LABEL}(?P<age>\d\d(?![\d.,]\d|\d)|{IN_WORDS})(?! [살세])"): Form.NOUN,
    korean(rf"(?P<age>(?!열){TENS} {ONES}|열(일곱|여덟|아홉)|서른|마흔|예순|일흔|여든|스물)(?! (살|{ONES}))"): Form.NOUN,
    english(rf"(?P<age>{IN_ENGLISH})[- ]?(years?[- ]old|yrs?[- ]old|y/?o|years of age)"): Form.NOUN,
    english(rf"(my age is|aged?:?|turned) (?P<age>{IN_ENGLISH})"): Form.VERB,
    re.compile(
        rf"(?:(?<=i'm )|(?<=\bim )|(?<=i am )|(?<=he is )|(?<=he's ))(?P<age>{IN_ENGLISH})(?![\w%]|[.,:]\d| years)"
    ): Form.NOUN,
    korean(r"(?<![\d.,])(?P<age>[1-9]\d)(?= (여자?|남자?|여성|남성){stop})"): Form.FRAGMENT,
    english(r"(?<![\d.,])(?P<age>[1-9]\d)[mf](?! won| krw| a | per )"): Form.NOUN,
    # A bare number, where it can't belong to the word before it.
    re.compile(
        r"(?:^|(?<=[/,|(\n])|(?<=[/,|.!] )|(?<=[나저난전는럼타남여자성고요제]\s)|(?<=[나저남여])|(?<=actually )|(?<= and )|(?<=meant ))"
        r"(?<!\d,)(?P<age>[1-9]\d|열(?:여섯|일곱|여덟|아홉)|쉰)(?=$|[/|)!\n]|[,.](?!\d)| ?[남여]| [가-힣]| actually| now|[이입임인요야예에])"
    ): Form.FRAGMENT,
}
COUNTS_SOMETHING_ELSE = korean(
    r" (살|세|만|원|개|명|년|월|일{stop}|시|분|주|평|번|프로|퍼|층|점|등|키로|킬로|대|정도|쯤|천|억)"
)

YEAR = r"(?P<year>(?:19|20)?\d\d)"
DAY = r"(?P<month>\d\d?) [월./\-] (?P<day>\d\d?)"
BORN = r"(?:생년월일|생일|생년|출생)(?:은|이)? :? "
BIRTHS = {
    korean(rf"(?<!\d){YEAR} [년./\-] {DAY} [일.]? 생"): Form.NOUN,
    korean(rf"{BORN}{YEAR} [년./\-] {DAY}(?!\d) 일?"): Form.NOUN,
    korean(rf"{BORN}{YEAR}(?P<month>\d\d)(?P<day>\d\d)(?!\d)"): Form.NOUN,
    korean(rf"(?<!\d){YEAR} 년도? ((?P<month>\d\d?) 월 )?생(?![활각산])"): Form.NOUN,
    korean(rf"(?<!\d){YEAR} 년도? ((?P<month>\d\d?) 월 ((?P<day>\d\d?) 일)?)?에? (태어(났|남|난)|출생)"): Form.VERB,
    english(r"(was )?born (on |in )?(?P<year>\d{4})(-(?P<month>\d\d)-(?P<day>\d\d))?"): Form.VERB,
    english(
        r"((was )?born (on|in)?|my (birthday|date of birth) is) ?"
        r"((?P<day_first>\d\d?)\w{0,2} (of )?)?(?P<month>[a-z]{3})[a-z]*\.? ((?P<day>\d\d?)[a-z]{0,2},? )?(?P<year>\d{4})"
    ): Form.VERB,
}
MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
INTERNATIONAL = korean(r"만( 나이[는로]*|으로는?)? \d\d|만으로")


def find(passage: Passage) -> Iterator[Claim]:
    ages = list(_ages(passage))
    # "한국 나이로 29, 만 27": support goes by the international age.
    international = [claim for claim in ages if INTERNATIONAL.search(passage.text, claim.start, claim.end)]
    yield from international or ages
    yield from _births(passage)


def _ages(passage: Passage) -> Iterator[Claim]:
    for pattern, form in AGES.items():
        for match in pattern.finditer(passage.text):
            age = count(match["age"].strip())
            if age <= OLDEST and not (form is Form.FRAGMENT and COUNTS_SOMETHING_ELSE.match(passage.text, match.end())):
                yield passage.claim(match, form, ProfileKey.AGE, age)


def _births(passage: Passage) -> Iterator[Claim]:
    for pattern, form in BIRTHS.items():
        for match in pattern.finditer(passage.text):
            if born := _birth(match.groupdict()):
                yield passage.claim(match, form, ProfileKey.AGE, born)


def _birth(said: dict[str, str | None]) -> str | None:
    """An ISO date, or a year when no month was given."""
    year, month, now = int(said["year"] or 0), said["month"], today()
    if year < 100:
        year += 2000 if 2000 + year <= now.year else 1900
    if not now.year - OLDEST <= year <= now.year:
        return None
    if not month:
        return str(year)
    try:
        day = int(said.get("day") or said.get("day_first") or 15)
        return date(year, int(month) if month.isdigit() else MONTHS.index(month) + 1, day).isoformat()
    except ValueError:
        return None
