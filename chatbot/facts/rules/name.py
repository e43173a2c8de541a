import re
from collections.abc import Iterator

from accounts.person import ProfileKey
from chatbot.facts.rules.claims import Claim, Form, Passage
from chatbot.facts.rules.vocabulary import korean, load

NAMES = load("names")
FAMILY = f"(?:{'|'.join(NAMES['long_family_names'])}|[{NAMES['family_names']}])"
GIVEN = f"[{NAMES['syllables']}]"
AM = r"(?=(?:이?(?:야|고|구|라고|라구|에요|예요|요|다|며|라니까)요?|이?[예에]용|입니다|인데요?|임)(?![가-힣])|입니다|이고|이에요|이?라고)"
END = r"(?=$|[\s,./!~|ㅋㅎ])"
MY_NAME = r"(?:(?<![가-힣])(?:내|제|저의|나의|저|나) |^|(?<=[.,!/|\n])|(?<=[.,!/|요고데아녕] ))(?:진짜 )?(?:이름|성함|성명|본명)(?:은|이)? :? "

KOREAN = {
    korean(
        rf"{MY_NAME}(?:[가-힣]{{2,4}} (?:아니고|아니라|말고) )?(?P<name>[가-힣]{{2,5}}?|[a-z]{{2,20}}){AM}"
    ): Form.NOUN,
    korean(rf"{MY_NAME}(?P<name>{FAMILY}[가-힣]?{GIVEN}|{GIVEN}{{2}}){END}"): Form.NOUN,
    korean(r"(?<![가-힣])(?P<name>[가-힣]{2,4}?|[a-z]{2,20})이?라고 (불러|부르면|부르세요|부르셔)"): Form.VERB,
    korean(
        rf"(?:(?<![가-힣])|(?<=[나저]는))(?P<name>{FAMILY}?{GIVEN}{{2}})(?<!이)이?라고 (해요?{{stop}}|합니다)"
    ): Form.VERB,
    korean(rf"(?P<name>{FAMILY}?{GIVEN}{{2}})(으로|로) 개명{{did}}"): Form.VERB,
    korean(rf"(?:^|(?<=[.,!요녕] ))(?P<name>{FAMILY}{GIVEN}{{2}})(?=입니다|이에요|예요|이고|이구요)"): Form.NOUN,
    korean(rf"(?:(?<![가-힣])|(?<=[나저]는))(?P<name>{FAMILY}{GIVEN}{{2}})(?<![이예해])(?:{AM}|{END})"): Form.FRAGMENT,
}
CAPITALISED = r"[A-Z][a-z]{1,19}(?:[- ][A-Z][a-z]{1,19}|-[a-z]{1,9}){0,2}"
ENGLISH = {
    re.compile(
        rf"(?i:\b(?:my name is|my name's|name's|(?:you can |please |just )?call me|name:|(?:hi|hey|hello),? this is)) (?P<name>{CAPITALISED}|[a-z]{{2,20}}(?=$|[,.!]| and))"
    ): Form.VERB,
    re.compile(rf"(?:(?<=\b[Ii]'m )|(?<=\b[Ii] am )|(?<=\b[Ii]m ))(?P<name>{CAPITALISED})(?![\w'])"): Form.NOUN,
}
ANSWER = korean(rf"(?<![가-힣a-z])(?P<name>{FAMILY}?{GIVEN}{{2}}(?<!이))(?:{AM}|{END})")
NOT_A_NAME = korean(
    r"뭐|뭔|무엇|뭘|모[르름]|몰라|비밀|잊|기억|누구|어떻|어때|별로|흔[한해]|특이|없|아니|그게|그거|이거|이렇|그렇|뭐라|바보|이상|예[뻐쁘]|안[알돼]"
)


def find(passage: Passage) -> Iterator[Claim]:
    answers = {ANSWER: Form.FRAGMENT} if ProfileKey.NAME in passage.topics else {}
    for patterns, text in ((KOREAN | answers, passage.text), (ENGLISH, passage.cased)):
        for pattern, form in patterns.items():
            for match in pattern.finditer(text):
                if _could_be_a_name(name := passage.cased[slice(*match.span("name"))]):
                    yield passage.claim(match, form, ProfileKey.NAME, name.title() if name.islower() else name)


def _could_be_a_name(name: str) -> bool:
    first_word = name.lower().split()[0]
    return not (name in NAMES["not_names"] or first_word in NAMES["not_english_names"] or NOT_A_NAME.match(name))
