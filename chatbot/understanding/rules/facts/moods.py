"""How each Korean clause is meant: as a fact, a supposition, a question, hearsay, the past or a wish."""

from itertools import pairwise

from chatbot.understanding.rules.facts.lexer import ENDINGS, FINISHES, PAUSE
from chatbot.understanding.rules.facts.vocabulary import EVENTS
from chatbot.understanding.rules.facts.words import Clause, Mood, Role, Word, means


def set_moods(clauses: list[Clause]) -> None:
    for clause in reversed(clauses):  # a sentence shows its mood at the end
        following = clause.next if clause.next and clause.next.sentence == clause.sentence else None
        clause.mood = _own_mood(clause, following) or (_shared_mood(clause, following) if following else Mood.STATED)
    for condition, result in pairwise(clauses):  # 봄 되면 귀농해요
        follows = condition.shows("supposing") and condition.mood is not Mood.STATED
        is_open = result.mood is Mood.STATED and not result.has("sum", "number", "years_old") and not result.negated
        if follows and is_open and condition.sentence == result.sentence:
            result.mood = Mood.UNREAL


def _own_mood(clause: Clause, following: Clause | None) -> Mood | None:
    last = clause.words[-1]
    is_quoted = last.shows("reporting") or last.tail[-1:] in (["라"], ["다"], ["ᆫ다"], ["는다"])
    if is_quoted and means(last.after, "suppose"):  # 500이라고 치면
        return Mood.SUPPOSED
    if last.shows("reporting"):
        return Mood.REPORTED
    if last.shows("supposing"):
        return _mood_of_a_condition(last, following)
    formerly = any(word.means("formerly") and not (word.before and word.before.value) for word in clause.words)
    was_cut_short = last.means("work", "attend", "run") and last.tail[:1] == ["다"] and last.after  # 일하다 그만뒀어요
    if last.shows("remote") or was_cut_short or (formerly and (clause.done or not clause.verb)):
        return Mood.FORMER
    if _is_a_rough_sum(clause):
        return Mood.STATED
    if _asks(last) or _asks_by_a_word(clause, following):
        return Mood.ASKED
    if last.shows("intending") or clause.has("considering") or _is_only_named(last, following):
        return Mood.UNREAL
    return Mood.SUPPOSED if clause.has("soon") and not clause.past else None


def _mood_of_a_condition(verb: Word, result: Clause | None) -> Mood:
    if result and (result.mood is Mood.REPORTED or result.does("wish")):
        return Mood.UNREAL
    is_what_is_left = result and result.does("remain", "have") and result.mood is not Mood.ASKED
    is_habitual = (verb.means("omit", "pay") and is_what_is_left) or ("고", "나") in pairwise(verb.tail)
    return Mood.STATED if is_habitual else Mood.SUPPOSED  # 월세 내고 나면 없어요


def _is_a_rough_sum(clause: Clause) -> bool:
    """백만 원 될까 말까, 2억쯤 할 거예요."""
    last = clause.words[-1]
    guesses = last.text in ("되다", "하다") and last.shows("guessing") and not last.shows("able")
    sums = (word for word in clause.words if word.won and word.is_predicated and word.value not in range(100))
    return guesses and any(sums) and not clause.has("soon")


def _asks(last: Word) -> bool:
    """Not 보니 or 살고 난, nor 27살인데?"""
    inner = {"니", "나"} >= ENDINGS["asking"].intersection(last.tail) and FINISHES not in last.tail and bool(last.after)
    return last.shows("asking") and not last.shows("leading") and not inner


def _asks_by_a_word(clause: Clause, following: Clause | None) -> bool:
    """실업급여 언제 나와요 needs no question mark. 얼마 안 나와요 and 몇 달 받았어요 ask nothing."""
    is_open = clause.holds("receive") and not (clause.negated or following or any(word.won for word in clause.words))
    return clause.has("asking") and (clause.does("be") or is_open)


def _is_only_named(last: Word, following: Clause | None) -> bool:
    """카페 차리는 게 꿈이에요 states nothing. 연금 나오는 게 전부예요 and 떼는 건 없어요 do."""
    is_real = not {"있", "없"}.isdisjoint(last.tail) or last.role is Role.WITH
    return last.shows("nominal") and not is_real and not (following and following.has("all", "except"))


def _shared_mood(clause: Clause, following: Clause) -> Mood:
    if clause.runs_on:
        # 65세 기초연금 얼마예요 may be asked of anyone, but a longer list tells of the one who asks.
        is_of_anyone = following.has("bound") or (following.verb and not clause.previous and not following.has("alone"))
        is_shared = following.mood not in (Mood.ASKED, Mood.UNREAL) and (not following.verb or following.does("be"))
        return following.mood if is_of_anyone or is_shared else Mood.STATED
    if not clause.verb:
        return Mood.STATED
    if clause.modifies:
        head = following.words[0]
        in_general = head.means("somebody") and (
            head.tail or (head.is_predicated and not following.does("be"))
        )  # 월 250 버는 사람은
        return Mood.UNREAL if in_general else Mood.SUPPOSED if following.mood is Mood.SUPPOSED else Mood.STATED
    if clause.shows("bare") and PAUSE not in clause.verb.tail:
        return Mood.STATED if following.mood is Mood.ASKED else following.mood
    pending = clause.done and not clause.past and clause.does("do", *EVENTS) and not clause.has("number", "sum")
    is_a_plan = following.mood is Mood.UNREAL and not following.has("asking") and not following.does("receive", "seek")
    return Mood.UNREAL if pending and is_a_plan else Mood.STATED  # 퇴사하고 카페 차리려고요
