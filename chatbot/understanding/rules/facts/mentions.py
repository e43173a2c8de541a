"""What a word for a person shows by itself and by its neighbours."""

from collections.abc import Iterator
from datetime import date

from accounts.relatives import CHILD, SPOUSE
from chatbot.understanding.rules.facts.vocabulary import AGES, PEOPLE, PUPILS, STAGES, SUMS
from chatbot.understanding.rules.facts.words import Clause, Kind, Message, Mood, Role, Word, means

PARENTS, OTHER = "parents", "other"
ELDERS = ("mother", "father", PARENTS, "mother_in_law", "father_in_law", "grandmother", "grandfather")
TITLES = {"mother": "woman", "grandmother": "woman", "father": "man", "grandfather": "man"}
OTHERS = PEOPLE[1:]
YOUNG = (CHILD, "grandchild")
ORDINALS = {"eldest": 1, "second": 2, "third": 3, "fourth": 4}
SETS = {"two": 2, "three": 3, "four": 4, "five": 5}  # 쌍둥이, 삼남매
LABELS = ("name", "age", "region", "gender", "employment", "education", "household_size", "housing", "home", *SUMS)
SCHOOL_AGE, ADULT, MIDDLE_AGE = 6, 19, 45
MOST_CHILDREN = 12  # a larger number after a child is an age


def gender_of(word: Word) -> str | None:
    return next((gender for gender in ("female", "male") if word.means(gender)), None)


def stage_of(word: Word) -> str | None:
    return next((stage for stage in PUPILS if word.means(stage)), None)


def age_beside(word: Word, today: date) -> int | None:
    for each in filter(None, (word.previous, word.next)):
        is_a_bare_age = each is word.next and each.means("number") and (each.value or 0) > MOST_CHILDREN
        if each.means("years_old") or is_a_bare_age:
            return int(each.value)
        if each.means("birth_date") and each.value.year:
            return today.year - int(each.value.year)
        if each.means("school_grade"):
            return int(each.value) + SCHOOL_AGE
    return None


def counted(word: Word) -> int | None:
    """How many there are: 애 둘, 자녀가 두 명, 세 아이, 쌍둥이. Not 아들이랑 둘, nor 딸 세 식구."""
    is_company = (word.role in (Role.WITH, Role.UNTIL) or word.is_before("in_all")) and not word.text.isascii()
    after = None if is_company else next((each for each in word.following() if each.kind is not Kind.ADVERB), None)
    before = next(word.preceding(), None)
    leads = before and before.role in (Role.BARE, word.role) and not before.is_after(CHILD)
    for each in filter(None, (after, before if leads else None)):
        is_a_size = each.is_before("household_size") or each.text.endswith(("식구", "가구"))
        if each.means("number", "heads") and each.value in range(MOST_CHILDREN + 1) and not is_a_size:
            return int(each.value)
    return next((number for sense, number in SETS.items() if word.means(sense)), None)


def is_gone(word: Word) -> bool:
    """Dead, or said not to be there: 부모님은 안 계세요, 영감은 작년에 보내고."""
    clause, before = word.clause, word.clause.previous
    if clause.does("die") or (before and before.modifies and before.does("die") and not word.previous):
        return True
    if word.means(SPOUSE) and clause.does("send") and clause.done:
        return word.role is not Role.SUBJECT and word.is_predicated
    return clause.does("have") and clause.negated and word.is_predicated and not follows_an_income(word)


def follows_an_income(word: Word) -> bool:
    """제 연금은 60 아내는 없고: it is the pension that she lacks."""
    before = word.clause.previous
    return bool(before and before.has("pension", "wage", "income") and any(each.won for each in before.words))


def is_become(word: Word) -> bool:
    """부모가 되면 and 곧 아빠 돼요 tell what someone will be, where 엄마도 되나요 asks whether she qualifies."""
    clause = word.clause
    is_the_complement = word.role in (Role.SUBJECT, Role.BARE) and word.is_before("become") and not word.text.isascii()
    is_ahead = clause.mood in (Mood.SUPPOSED, Mood.UNREAL) and not (clause.negated or clause.honorific)
    return word.means(*ELDERS) and is_the_complement and is_ahead and not clause.shows("guessing")


def is_the_speakers_title(word: Word, message: Message) -> bool:
    """As in 두 아이 엄마예요, 예순여덟 할머니고 and "I'm a mother of two"."""
    if not word.means(*TITLES) or word.is_after("possessive", "stranger"):
        return False
    if any(each.is_subject and not each.means("self") for each in word.preceding()):
        return False
    if message.english:
        return any(each.text == "a" for each in word.preceding())
    described = word.before and (word.before.clause.modifies or word.before.clause is word.clause)
    return bool(described) and word.role is Role.BARE and word.is_before("be") and not word.clause.honorific


def only_qualifies(word: Word) -> bool:
    """우리 엄마 and "my mom" name one person, as 친구 남편 does."""
    if word.text.isascii():
        return word.means("possessive") and not means(word.next, *LABELS)
    return word.means("possessive", "stranger") and means(word.head, *OTHERS)


def holder_of(word: Word) -> Word | None:
    """The 친구 of 친구 남편."""
    before = next(word.preceding(), None)
    return before if before and before.role in (Role.BARE, Role.OF, word.role) and not before.is_subject else None


def is_somebody_elses(word: Word) -> bool:
    holder, before = holder_of(word), word.clause.previous
    if not holder or holder.role is Role.WITH:
        return word.means(CHILD) and not word.previous and bool(before and before.modifies and before.has("unrelated"))
    if holder.means(SPOUSE, *ELDERS, "kin") and not holder.means("stranger"):
        return word.means("sibling", SPOUSE)
    if holder.means("kin", "sibling") and word.means("grandchild", "sibling"):
        return False  # a list: 며느리 손주, 형 누나
    return holder.means("unrelated", "stranger", "them", "sibling")


def is_a_subject(word: Word, message: Message) -> bool:
    if word.means(*YOUNG) and not message.english and counted(word) is not None and not means(word.next, *STAGES):
        return False
    if word.is_subject or word.role is Role.ALSO or "네" in word.tail or "만" in word.tail:
        only_exists = word.means(CHILD, SPOUSE) and word.is_predicated and word.clause.does("have", "bear")
        return not only_exists and not means(word.head, "home")
    return word.head is not None and _is_a_bare_subject(word, word.head, message)


def _is_a_bare_subject(word: Word, head: Word, message: Message) -> bool:
    """With no particle: 남편 월급 300, 엄마 72세."""
    if head.text == "앞으로":
        return True
    if head.kind is Kind.VERB:  # 저 말고 어머니요
        return head.means("live") or (head.means("be") and not word.means("self", CHILD) and not message.english)
    has_their_child = word.means("sibling", "stranger") and head.means(CHILD)
    if head.means("because", "sake") or (head.means(*PEOPLE) and not has_their_child):
        return False
    if head.means("home") or message.english:
        return head.is_subject and head.means(*LABELS)
    if word.means(CHILD):
        return means(word.next, *AGES, "number", "age", "college", "high_school", "wage", "days", "weeks", *STAGES)
    if word.means("self"):
        return not word.means("plural") and not (word.means("possessive") and head.is_unknown)
    return not head.is_unknown or word.means(SPOUSE, "sibling", "stranger", "grandchild", "them")


def is_a_housemate(word: Word, message: Message) -> bool:
    """엄마랑 살아요, 어머니 모시고, 손주 둘 키워요, or one of a list: 아들 며느리 손주랑 같이 살아요."""
    clause = word.clause
    later = [each for each in message.sentence(clause) if each.start >= word.start]
    cares = (each.clause for each in later if each.means("care") and each.clause.holds("care"))
    if word.means(*ELDERS) and any(not each.negated and not each.has(*OTHERS) for each in cares):
        return True  # 장모님이 편찮으셔서 저희가 모시고 살아요
    if word.is_subject or (word.means("stranger", "them") and not word.means("kin")):
        return False
    if clause.holds("care", "raise"):
        return _is_so(clause) and not word.means(CHILD)
    for each in later:
        if each.means("raise") and word.means("grandchild"):  # 손주 둘(초3, 중1) 키워요
            return _is_so(each.clause)
        if each.role is Role.WITH:
            of_another = each.clause.honorific or any(
                one.is_subject and one.means(*OTHERS) for one in each.clause.words
            )
            return each.clause.holds("live") and _is_so(each.clause) and not of_another
        if each.is_subject or not (each.means(*PEOPLE, *AGES, "number", "heads") or each.is_slight):
            break
    return False


def _is_so(clause: Clause) -> bool:
    return clause.mood is Mood.STATED and not clause.negated


def modifiers_of(word: Word, message: Message) -> Iterator[Word]:
    """What describes a person before they are named: 대학생 딸, 70살 아버지, 부산 사는 친구."""
    if word.means("self", "them"):
        return
    for before in word.preceding():
        is_bare = before.role in (Role.BARE, word.role if message.english else Role.OF)
        if not is_bare or not (before.means("possessive") or _can_describe(before, word)):
            return
        yield before
    clause = None if word.is_before("title") else word.clause.previous  # 부산 사는 두 아이 아빠
    while clause and clause.modifies and not (clause.does("raise") and word.means(*ELDERS)):
        yield from (
            each for each in clause.words if not (each.means("self") and each.is_subject) and each.role is not Role.WITH
        )
        clause = clause.previous


def _can_describe(before: Word, person: Word) -> bool:
    if before.before and before.before.is_subject and person.is_subject:
        return False  # 저는 서른 남편은 마흔
    if person.means(SPOUSE):  # 52세 남편과 둘이 opens with the speaker's own age, unless they have already given it
        has_an_age = any(clause.has("years_old") for clause in before.clause.earlier())
        return has_an_age and before.means("years_old") and not means(before.before, "self")
    if before.means("years_old") and person.means(*ELDERS):
        return bool(before.value >= MIDDLE_AGE)
    if before.means("years_old") and person.means(CHILD):
        return before.value < ADULT or (
            counted(person) is None and not person.is_before("title") and not person.means("youngest")
        )  # not 35살 애 둘
    if before.means("number"):
        return bool(before.value == counted(person))
    return before.means(*AGES) or (before.means(*STAGES, "filler") and not person.means(PARENTS))
