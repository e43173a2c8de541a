"""Who is in the household: children, births, deaths, and who lives with whom."""

from collections.abc import Iterator
from datetime import date, timedelta

from accounts.keys import LIVES_WITH_USER
from accounts.relatives import CHILD, SPOUSE, USER, kind_of
from chatbot.understanding.rules.facts.circumstances import is_a_topic
from chatbot.understanding.rules.facts.findings import Finding
from chatbot.understanding.rules.facts.mentions import (
    ORDINALS,
    OTHER,
    PARENTS,
    SETS,
    counted,
    gender_of,
    is_gone,
    stage_of,
)
from chatbot.understanding.rules.facts.people import People
from chatbot.understanding.rules.facts.times import days_in, when
from chatbot.understanding.rules.facts.vocabulary import PEOPLE
from chatbot.understanding.rules.facts.words import Clause, Message, Mood, Role, Word, means

SIZES = range(1, 21)


def family(message: Message, people: People) -> Iterator[Finding]:
    yield from _children(message, people)
    for clause in message.clauses:
        if _is_a_birth(clause, message):
            yield from _birth(clause, people)
        elif clause.mood is Mood.SUPPOSED and not clause.negated:
            yield from _baby_supposed(clause, people)
    for word, person in people.named.items():
        if person != USER:
            yield from _relative(word, person, people)
    for word in message.words:
        if word.means("alone"):
            yield from _alone(word, message)
        elif word.means("heads", "number") and word.value in SIZES and _is_a_size(word):
            is_who_asks = word.clause.does("receive") and word.clause.previous  # …세 식구 받을 수 있는 거
            yield Finding("household_size", word.value, word, mood=Mood.STATED if is_who_asks else None)
        elif word.means("pregnant") and (babies := _set_in(message.sentence(word.clause))) and not word.clause.negated:
            yield Finding("babies_expected", babies, word)


def _set_in(words: list[Word]) -> int | None:
    return next((number for sense, number in SETS.items() for word in words if word.means(sense)), None)


def _children(message: Message, people: People) -> Iterator[Finding]:
    """Sons and daughters add up, unless their number is given."""
    counts: dict[tuple[str | None, str | None], tuple[int, Word]] = {}
    for word in message.meaning(CHILD, "offspring", "woman", "man"):
        if (number := _number_of_children(word, message)) is not None:
            counts[word.owner, gender_of(word) or stage_of(word)] = number, word
    for owner in {owner for owner, _ in counts}:
        own = [each for (whose, _), each in counts.items() if whose == owner]
        number, word = counts.get((owner, None)) or (sum(number for number, _ in own), own[0][1])
        person = people.person if owner and kind_of(owner) == CHILD else None
        if word.role is Role.ALSO and gender_of(word) and (owner, None) not in counts and len(own) == 1:
            number += people.known(owner, "children") or 0  # 딸도 하나 있어요
        yield Finding("children", number, word, implied=word.clause.does("bear"), person=person)


def _number_of_children(word: Word, message: Message) -> int | None:
    clause, after = word.clause, word.next
    if word.means("woman", "man"):  # a mother of two
        return int(after.value) if after and after.role is Role.OF and after.means("number") and after.value else None
    if (
        (clause.past and not clause.does("have", "raise", "bear", "part"))
        or word.is_after("unrelated")
        or (message.has("pregnant") and word.means(*SETS))
    ):
        return None
    if word.means("offspring"):
        return None if is_a_topic(word) else int(word.value)
    if (
        clause.holds("have")
        and clause.negated
        and (word.is_predicated or not after or word.role in (Role.ALSO, Role.WITH))
    ):
        return None if gender_of(word) else 0
    is_one_of_them = bool(after and after.is_subject and after.means("number"))  # 애 하나는 학교 가요
    is_denied = clause.negated and clause.does("be") and bool(after and after.is_predicated)
    return None if is_one_of_them or is_denied else counted(word)


def _is_a_birth(clause: Clause, message: Message) -> bool:
    if message.english and clause.past and clause.does("have"):
        return clause.has("youngest", *ORDINALS)
    if not clause.past and any(word.clause.mood is not Mood.STATED for word in message.sentence(clause)):
        return False  # 낳고 나서 받을 수 있는 건요
    return (
        clause.holds("bear")
        and not clause.negated
        and (clause.has(CHILD, *ORDINALS) or not clause.has("date") or clause.has("last_year"))
    )


def _birth(clause: Clause, people: People) -> Iterator[Finding]:
    verb = clause.words[-1] if not clause.verb else clause.verb
    mother = USER if kind_of(verb.owner or "") == CHILD else verb.owner
    if verb.owner is None or mother not in (USER, SPOUSE) or _is_a_grown_childs(clause):
        return
    yield from (Finding("groups", "pregnant", verb, holds=False, person=each) for each in (USER, SPOUSE))
    if clause.does("miscarry"):
        return
    known = people.known(USER, "children")
    is_new = not any(people.known(child, "age") == 0 for child in people.of_kind(CHILD))
    said = [*clause.words, *(word for word in (clause.next.words[:1] if clause.next else ()) if word.is_before("be"))]
    ordinal = next((number for sense, number in ORDINALS.items() for word in said if word.means(sense)), None)
    first = ordinal or max((known or 0) + is_new, 1)
    babies = range(first, first + (_set_in(clause.words) or 1))
    for number in babies:
        people.meet(f"{CHILD}:{number}")
    if ordinal or known is not None:
        yield Finding("children", max(babies[-1], known or 0), verb, person=USER, implied=True)
    born = _day_of_birth(clause, people)
    is_news = clause.past and clause.has("youngest") and len(people.message.words) < 6  # 아기 낳았어요
    if born or is_news:
        yield from (
            Finding("age", born.isoformat() if born else 0, verb, person=f"{CHILD}:{n}", implied=True) for n in babies
        )


def _is_a_grown_childs(birth: Clause) -> bool:
    """딸이 낳았어요, and not 딸이 태어났어요 or 딸은 작년에 낳았어요."""
    children = [word for word in birth.words if word.means(CHILD)]
    bears = (word.role is Role.SUBJECT or (word.is_subject and children[1:]) for word in children if gender_of(word))
    return any(bears) and not birth.does("be_born")


def _baby_supposed(clause: Clause, people: People) -> Iterator[Finding]:
    """낳으면 and 부모가 되면 ask about a baby who is yet to come. So does 육아휴직 하면, in a home with no child."""
    word, children = clause.words[-1], people.known(USER, "children")
    count = max(children or 0, sum(kind_of(person) == CHILD for person in people.context.people))
    is_childless = not count and (children == 0 or people.known(USER, "household_size") is not None)
    is_born = clause.has("parenthood") or (clause.does("bear") and not clause.does("miscarry"))
    parents = (USER, SPOUSE, CHILD) if clause.does("be_born") else (USER, SPOUSE)  # not 딸이 애 낳으면
    is_ours = people.person == USER and word.owner is not None and kind_of(word.owner) in parents
    is_on_the_way = _is_expecting(people) or people.message.has("pregnant")
    is_implied = clause.has("child_leave") and is_childless and not people.of_kind(CHILD)
    if is_ours and not is_on_the_way and (is_born or is_implied):
        ordinal = next((number for sense, number in ORDINALS.items() if clause.has(sense)), count + 1)
        for number in range(ordinal, ordinal + (_set_in(clause.words) or 1)):
            yield Finding("age", 0, word, person=people.meet(f"{CHILD}:{number}"), implied=True)


def _is_expecting(people: People) -> bool:
    return any("pregnant" in (people.known(each, "groups") or ()) for each in (USER, SPOUSE))


def _day_of_birth(clause: Clause, people: People) -> date | None:
    """낳았어요 이제 한 달 됐고. With no word of when, it is news only from someone known to be expecting."""
    today, after = people.context.today, clause.next
    days = next(filter(None, map(days_in, after.words)), None) if after and after.does("become", "be") else None
    return when(clause, today) or (today - timedelta(round(days)) if days else today if _is_expecting(people) else None)


def _relative(word: Word, person: str, people: People) -> Iterator[Finding]:
    clause, gone = word.clause, is_gone(word)
    if word.means(SPOUSE) and gone and clause.next and clause.next.holds("raise") and clause.next.has(CHILD):
        yield Finding("groups", "single_parent", word, person=USER)
    if (
        word.means(SPOUSE)
        and person == SPOUSE
        and people.person in (USER, SPOUSE, *people.at_home, "mother_in_law", "father_in_law")
    ):
        mood = None if clause.mood is Mood.SUPPOSED else Mood.STATED
        yield Finding("marital", "single" if gone else "married", word, person=USER, implied=True, mood=mood)
        if not gone and (gender := gender_of(word)):
            yield Finding("gender", gender, word, person=SPOUSE, implied=True, mood=mood)
    if gone and word.means(PARENTS):
        yield Finding("parents_income", 0, word, person=USER)
    elif gone and {person, people.person} == {"mother", "father"}:
        yield Finding("marital", "single", word, person=people.person)
    described = any(each.subject is word and each.means("years_old", "school_grade") for each in clause.words)
    if (gender := gender_of(word)) and kind_of(person) != OTHER and not gone and (described or person == people.person):
        yield Finding("gender", gender, word, person=person, implied=True, mood=Mood.STATED)
    before = clause.previous
    has_left = bool(before and before.modifies and before.does("part") and not word.previous)  # 시집간 딸
    away = (
        has_left
        or (clause.does("part") and not clause.negated)
        or (person == SPOUSE and word.is_subject and clause.holds("live") and clause.has("place"))
    )
    away = away or (word.role is Role.WITH and clause.holds("live") and clause.negated)
    at_home = word in people.housemates
    if (at_home or (away and word.owner in (USER, person))) and not gone:
        yield from (Finding(LIVES_WITH_USER, at_home, word, person=each) for each in people.meant_by(word))
    has_company = at_home or (
        word.role is Role.WITH and clause.holds("live") and not clause.negated and word.owner == USER
    )
    if has_company and people.known(USER, "household_size") == 1 and not word.means("pet"):
        yield Finding("household_size", 1, word, holds=False, person=USER)


def _alone(word: Word, message: Message) -> Iterator[Finding]:
    clause = word.clause
    if clause.holds("raise") and message.has(CHILD, "offspring", "woman", "man"):
        yield Finding("groups", "single_parent", word)
    elif (
        clause.holds("live")
        or (clause.holds("have") and clause.has("rented", "rent", "deposit"))
        or word.text.startswith("독거")
    ):
        yield Finding("household_size", 1, word, holds=not clause.negated)
    elif (clause.holds("be") and word.is_predicated and not clause.negated) or _is_an_item(word):
        yield Finding(
            "household_size",
            1,
            word,
            listed=True,
            mood=Mood.STATED if _is_an_item(word) and word.before and word.before.clause.mood is Mood.STATED else None,
        )


def _is_an_item(word: Word) -> bool:
    """46살 혼자 월세 35."""
    follows_an_item = word is word.clause.words[0] and word.clause.previous is not None and word.clause.previous.runs_on
    return follows_an_item and not word.clause.does("earn", "raise", "do", "work", "mind")


def _is_a_size(word: Word) -> bool:
    """네 식구, 4인 가족, 식구가 넷, 셋이 살아요, "a family of four"."""
    clause = word.clause
    head = word.after if word.after and word.is_before("household_size") else word
    if (
        (clause.negated and head.is_predicated)
        or is_a_topic(head)
        or (head.is_subject and not clause.holds("live", "receive") and not word.text.endswith("식구"))
    ):
        return False
    if head is not word or word.text.endswith(("식구", "가구")):
        return True
    if clause.holds("live") and (word.is_predicated or word.role is Role.SUBJECT):
        return word.value > 1 and not word.text.isdigit() and word.role is not Role.TO
    if word.previous and word.previous.means(*PEOPLE) and word.previous.role is Role.WITH and not word.text.isascii():
        return word.value > 1 and clause.holds("be") and word.is_predicated  # 아들이랑 둘이에요
    if means(word.previous, CHILD) and not _counts_everyone(word):
        return False
    of_us = means(word.next, "plural") if word.text.isascii() else _counts_everyone(word)
    return of_us or (clause.has("household_size") and (not clause.verb or clause.holds("be", "become")))


def _counts_everyone(word: Word) -> bool:
    """딸까지 3명, 아내 포함 넷, 저랑 남편이랑 이렇게 둘."""
    sums_up = word.is_after("in_all") or bool(word.before and word.before.role is Role.UNTIL and word.is_after(*PEOPLE))
    return sums_up and word.clause.has(*PEOPLE) and (not word.clause.verb or word.clause.holds("be"))
