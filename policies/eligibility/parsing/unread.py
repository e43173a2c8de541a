"""Whether a line asks for something that no check reads, such as a leak or a loan."""

import re
from functools import cache, lru_cache

from policies.eligibility.audiences import any_word, audience_words, audiences, audiences_in, vocabulary
from policies.eligibility.conditions import Question
from policies.eligibility.parsing.income import SHARE
from policies.eligibility.parsing.limits import INSURED, LIMIT, RESIDENCE
from policies.eligibility.parsing.prose import ASIDE, Block
from policies.korean.ages import AGE_LIMIT
from policies.regions import without_regions

LAW = re.compile(r"[「｢『][^」｣』]{0,40}[」｣』]")
PARTICLES = re.compile("[은는이가을를에의와과로도만인자중및등된한할둔세년월일시군구상내지원주층서제조항호총억각그법]")
VAGUE = re.compile(r"상이(?![군자등])|참[조고]|문의")
A_LIMIT = re.compile(r"\d[^\n]{0,8}(?:이하|이상|미만|이내)|[에로] ?한[함하해정]")
# Time since a wedding, a founding or a conception; the size of a firm; a class of 의료급여.
A_SPAN = re.compile(r"\d ?(?:년|개월) ?(?:이내|이하|미만)|\d ?주(?!택)|\d ?인 (?:미만|이하)|[12] ?종 ")
# Whoever asks about it wants it: 취업을 희망하는, 상담을 받고자 하는.
A_WISH = re.compile(
    r"[가-힣·]{1,10}(?:[을를] ?(?:희망하|원하|받고자 ?하|받으려|이용하고자 ?하)는|에 관심[이 ]{0,2}있는)"
)
FOREIGNERS_TOO = re.compile(r"(?:외국인|동포)[^\n,()]{0,6}포함|등록 ?외국인|[및,] ?외국인")
UNREAD_SYLLABLES = 2  # a word that no check accounts for
QUESTION_LENGTH = 300


@lru_cache(maxsize=256)
def says_more(text: str) -> bool:
    for read in (LAW, LIMIT, INSURED, RESIDENCE, A_WISH, FOREIGNERS_TOO):
        text = read.sub("", text)
    whole, text = text, ASIDE.sub(_if_it_limits, text)
    if VAGUE.search(text) or narrows(text) or _narrowing_words().search(whole):
        return True
    left = PARTICLES.sub("", _plain_words().sub("", audience_words().sub("", without_regions(text))))
    return len(re.findall("[가-힣]", left)) >= UNREAD_SYLLABLES


def narrows(text: str) -> bool:
    """Surer signs than unknown words, which are all that a name or a summary can be asked for."""
    asks = any(audiences()[key].asks for key in audiences_in(text))
    return asks or bool(A_SPAN.search(text) or _narrowing_words().search(text))


def question_of(lines: Block) -> Question | None:
    """As many whole lines as can be read on a card. Nobody can say yes to "see the notice"."""
    if not lines or VAGUE.search(lines[0].text):
        return None
    text = lines[0].text[:QUESTION_LENGTH]
    for line in lines[1:]:
        if len(text) + len(line.text) + len(" / ") > QUESTION_LENGTH:
            break
        text += f" / {line.text}"
    return Question(text, is_whole=text.endswith(lines[-1].text))


def _if_it_limits(aside: re.Match[str]) -> str:
    """An aside that explains is dropped. One that sets a limit never is, unless a check reads that limit."""
    return aside[0] if A_LIMIT.search(SHARE.sub("", AGE_LIMIT.sub("", aside[0]))) else ""


@cache
def _plain_words() -> re.Pattern[str]:
    return any_word(vocabulary()["plain_words"])


@cache
def _narrowing_words() -> re.Pattern[str]:
    return any_word(vocabulary()["narrowing_words"])
