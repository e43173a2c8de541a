"""Facts that a word states together with its verb, as data/circumstances.yaml lists them."""

from collections.abc import Iterator

from accounts.relatives import CHILD
from chatbot.understanding.rules.facts.findings import Finding
from chatbot.understanding.rules.facts.mentions import ELDERS
from chatbot.understanding.rules.facts.people import People
from chatbot.understanding.rules.facts.vocabulary import BENEFITS, CIRCUMSTANCES, SUMS, Effect
from chatbot.understanding.rules.facts.words import Kind, Message, Mood, Role, Word, means

SEVERE_GRADES = 3  # of the six grades that were used until 2019
NEARBY = 15  # characters
GRADUATES = {"college_student": "college_graduate", "high_school_student": "high_school_graduate"}
HAPPENINGS = ("hiring", "dismissal", "resignation", "closure", "emergency", "defector", "divorce")
DURATIONS = ("years", "months", "weeks", "school_year")


def circumstances(message: Message, people: People) -> Iterator[Finding]:
    for word in message.words:
        is_not_their_home = word.means("rent", "deposit") and (
            word.is_after("shop")
            or (
                word.clause.does("receive")
                and word.clause.has("sum", "number")
                and not word.clause.has("wage", "monthly")
            )
        )
        is_their_employers = word.means("closure") and word.clause.has("workplace")
        is_a_record = word.means("work") and word.shows("bare") and word.is_after("years", "months")  # 2년 근무
        for sense in sorted(word.senses & CIRCUMSTANCES.keys()) * (
            not (is_not_their_home or is_their_employers or is_a_record)
        ):
            yield from _stated_by(word, CIRCUMSTANCES[sense])
        if benefit := next((name for name in BENEFITS if word.means(name)), None):
            yield from _received(word, benefit)
        if word.means("home"):
            yield from _home(word, people)
        if word.means("disabled") and not word.clause.negated and not is_a_topic(word):
            yield from _severity(word, message)
        if word.means("marrying_in") and word.clause.has("abroad"):
            yield Finding("groups", "multicultural", word)
        if word.means("wedding") and word.is_before("now") and word.is_before("refusing") and word.clause.does("be"):
            yield Finding("marital", "single", word)  # 결혼은 아직이에요
    yield from _with_parents(people)
    yield from _schooling(message, people)


def is_governed(word: Word) -> bool:
    """Whether its clause's verb is said of this word, and not only of another that stands nearer."""
    verb = word.clause.verb
    if not verb or is_a_topic(word) or word.role is Role.OTHER:
        return False
    between = word.between(verb)
    if word.text.isascii() and verb.text.isascii():
        return not verb.means("be") or (word.role in (Role.BARE, Role.AT, Role.TO) and not word.is_subject)
    if verb.means("be") and not word.clause.negated:
        return (
            word.role is Role.BARE
            and all(each.role is Role.BARE for each in between)
            and sum(each.is_unknown for each in between) < 2
        )
    if verb.means("be", "become") and (word.role is not Role.BARE or word.clause.negated):
        return not between
    if verb.means("work") and word.role is Role.AT:
        return False
    if verb.means("have") and word.clause.negated and any(each.won for each in between):
        return False  # 예금 3천 차 없음
    if word.means("income") and word.clause.negated and all(each.means("assets", "savings") for each in between):
        return True  # 소득 재산 없어요 is a list
    rivals = (each for each in between if each.kind is Kind.NOUN and not each.means("home", "monthly", "topic"))
    loose = (Role.AT, Role.TO, Role.WITH, Role.ALSO)
    return word.role in loose or all(each.role in loose[:3] for each in rivals)


def is_a_topic(word: Word) -> bool:
    """It only qualifies the next noun, as in 월세 지원 and "a single room"."""
    head = next(word.following(), None)
    if not head or head.kind is not Kind.NOUN or word.kind is Kind.VERB:
        return False
    if word.role not in (Role.BARE, Role.OF) and not (word.text.isascii() and head.role is word.role):
        return False
    if head.means(*SUMS) and head.next and head.next.won:  # 월세 대출 5천
        return word.means("rent", "deposit") and head.means("topic")
    if head.means("topic", "bound", "told", "because"):
        return not word.clause.holds("end") or head.text != "자격"
    return head.is_unknown and not word.means("freelancer", "employee")  # 프리랜서 디자이너


def is_listed(word: Word) -> bool:
    """It stands by itself, or before something else that is told in a word: 26 여 은평구 취준생."""
    verb = word.clause.verb
    if is_a_topic(word) or word is verb:
        return False
    if word.text.isascii():
        return not (verb and verb.start < word.start) and not word.is_subject
    return word.role is Role.BARE and (not word.is_predicated or word.clause.shows("bare") or word.is_before("alone"))


def _verbs_of(word: Word) -> set[str]:
    """The headings of its rule that apply to it."""
    clause = word.clause
    if word is clause.verb:
        return {"itself"} if (clause.done if word.means(*HAPPENINGS) else not clause.past) else set()
    is_dated = (
        word.is_after("date", "ago", "last_month", "last_week", "yesterday")
        and not word.is_predicated
        and not is_a_topic(word)
    )
    is_recalled = (
        clause.past
        and not clause.negated
        and (word.role is Role.TO or (clause.does("be", "receive") and is_governed(word)))
    )
    if word.means(*HAPPENINGS, "leaving") and (word.is_before("after") or is_recalled or is_dated):
        return {"did"}  # 이혼 후, 계약 만료로 나왔어요, "was laid off"
    if (
        word.role is Role.TO
        and clause.holds("earn", "receive")
        and clause.has("monthly", "months", "wage", "sum", "number")
    ):
        return {"as"}
    if clause.holds("change") and word.role in (Role.AT, Role.TO):  # 전세에서 월세로 바뀌었어요
        return {"be" if word.role is Role.TO else "end"}
    verbs = clause.actions if is_governed(word) else set()
    lasts = means(word.next, *DURATIONS) and word.role is Role.BARE and not (word.next and word.next.is_before("ago"))
    is_there = (
        word.role is Role.AT
        and word.text.isascii()
        and ("be" in verbs or not clause.verb)
        and not clause.has("years_old")
    )  # I'm in college
    return verbs | {"for"} if is_there or (lasts and (not clause.verb or not clause.past)) else verbs


def _stated_by(word: Word, rule: dict[str, tuple[Effect, ...]]) -> Iterator[Finding]:
    verbs = _verbs_of(word)
    effects = next((effects for verb, effects in rule.items() if verb in verbs), ())
    usual = next(iter(rule.values()))[0]
    if word.clause.negated and word.clause.does("be") and word.is_predicated and word.clause.past:
        verbs, effects = {"be"}, rule.get("be", ())  # 차상위가 아니었어요
    if (word.clause.negated and is_governed(word)) or (word.clause.negated and word is word.clause.verb):
        denial = next((rule[f"not {verb}"] for verb in sorted(verbs) if f"not {verb}" in rule), None)
        effects = denial or tuple(Effect(each.key, each.value, False) for each in effects[:1])
    elif not effects and "end" in verbs:
        effects = (Effect(usual.key, usual.value, False),)
    if effects:
        mood = Mood.STATED if word.means("pregnant") and word.clause.has("soon") else None  # 다음 달 출산 예정
        for each in effects:
            is_weak = word.means("work") or (word.means("pregnant") and "did" in verbs and not word.clause.past)
            yield Finding(each.key, each.value, word, each.holds, implied=is_weak, mood=mood)
    elif is_listed(word) and "be" not in verbs and not (word.clause.past and means(word.next, *DURATIONS)):
        lasts = means(word.next, *DURATIONS) or means(word.subject, "self")
        yield from (Finding(each.key, each.value, word, listed=not lasts) for each in rule.get("be", ()))


def _received(word: Word, benefit: str) -> Iterator[Finding]:
    clause = word.clause
    has_its_sum = bool(word.next and word.next.won) and not clause.past
    is_all = (
        (clause.has("all") or word.shows("only"))
        and clause.does("be") != bool(clause.negated and word.shows("only"))
        and not is_a_topic(word)
    )
    lack = clause.next if clause.does("except") and word.is_predicated else None  # 기초연금 말고는 수입 없어요
    is_all = is_all or bool(lack and lack.negated and lack.mood is Mood.STATED and lack.does("have"))
    has_ended = clause.holds("end") or bool(clause.has("all") and clause.next and clause.next.holds("end"))
    if has_its_sum or is_all or (is_governed(word) and clause.holds("receive", "end")):
        holds = has_its_sum or is_all or not (clause.negated or has_ended)
        yield Finding("receives", benefit, word, holds)
        if holds and benefit == "구직급여":
            yield Finding("employment", "unemployed", word, implied=True)


def _home(word: Word, people: People) -> Iterator[Finding]:
    """A relative's home, or one that was bought or is owned."""
    clause = word.clause
    if is_a_topic(word) or clause.negated:
        return
    if word.is_after(*ELDERS, CHILD) and word.before and not word.before.is_subject:
        if clause.holds("live", "move") or (clause.holds("be") and word.is_predicated):
            yield Finding("housing", "family", word)
    elif word.role is not Role.AT and is_governed(word):
        if clause.holds("end") and people.known(word.owner, "housing") == "owner":
            yield Finding("housing", "owner", word, holds=False)
        elif clause.holds("own") or _was_bought(word) or (clause.holds("have") and word.means("dwelling")):
            yield Finding("housing", "owner", word, implied=True)


def _was_bought(home: Word) -> bool:
    """집 샀어요 and 집 사서 들어왔어요. Kiwi reads the "live" of 집 사는 데 as "buy" too."""
    clause = home.clause
    return clause.holds("buy") and (clause.past or (home.is_predicated and "어서" in clause.words[-1].tail))


def _with_parents(people: People) -> Iterator[Finding]:
    for word, person in people.named.items():
        is_company = person in ("mother", "father") and word.role is Role.WITH and person != people.person
        if is_company and word.clause.holds("live", "move", "part"):
            holds = not word.clause.negated and not word.clause.does("part")
            yield Finding("housing", "family", word, holds, implied=True)


def _severity(word: Word, message: Message) -> Iterator[Finding]:
    for each in message.sentence(word.clause):
        if abs(each.start - word.start) < NEARBY and (severity := severity_of(each)):
            yield Finding("disability", severity, word)


def severity_of(word: Word) -> str | None:
    if word.means("grade"):
        return "severe" if word.value <= SEVERE_GRADES else "mild"
    return next((severity for severity in ("severe", "mild") if word.means(severity)), None)


def _schooling(message: Message, people: People) -> Iterator[Finding]:
    """졸업했어요 and 자퇴했어요 are about whichever school is known."""
    for clause in message.clauses:
        verb = clause.verb
        if not verb or clause.negated or clause.has("college", "high_school", "graduate_school"):
            continue
        studying = people.known(verb.owner, "education")
        if studying in GRADUATES and clause.holds("graduate"):
            yield Finding("education", GRADUATES[studying], verb, implied=True)
        elif studying in GRADUATES and clause.holds("quit") and (clause.has("education") or verb.text == "자퇴"):
            yield Finding("education", studying, verb, holds=False)
    for word in message.meaning("school_year"):
        if means(word.previous, "department"):
            yield Finding("education", "college_student", word)
    for word in message.meaning("home"):
        if (
            word.role is Role.AT
            and word.clause.does("mind", "raise")
            and not word.clause.negated
            and not word.clause.past
        ):
            babies = (child for child in people.of_kind(CHILD) if (people.known(child, "age") or 0) < 6)
            mood = Mood.STATED if word.clause.mood is Mood.UNREAL else None
            yield from (Finding("school", "home", word, person=child, mood=mood) for child in babies)
