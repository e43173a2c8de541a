"""An answer from a programme's main rules or guides, or the admission that they have none."""

from django.utils.translation import gettext as _

from chatbot.answering.builtin.conditions import looked_up
from chatbot.answering.builtin.details import from_the_record
from chatbot.answering.builtin.subject import Subject
from chatbot.answering.builtin.verdicts import cited, standing, timing
from chatbot.answering.builtin.writing import paragraphs, plain, quotation, say, sentences
from chatbot.answering.findings import Findings
from chatbot.answering.guidance import Point
from chatbot.understanding.interpretation import Aspect, Cue, Intent
from policies.eligibility.verdicts import Verdict
from policies.guides.search import GuideHit
from policies.national.rules import Rule
from policies.periods import Status
from policies.section import JOINT

_MOST_OFFERED = 2
_LONGEST_OFFERED = 60  # characters
_FINE_POINTS = {Aspect.OTHER, Aspect.ELIGIBILITY, Aspect.COMPARISON}
_EITHER = {Aspect.APPLYING, Aspect.DEADLINE}  # 어떻게 and 언제 ask for the record's field only when they stand alone
_SEVERAL = 2  # words
A_HOUSEHOLD = 3  # facts, from which a verdict is worth giving whatever else they tell


def from_guidance(findings: Findings) -> str:
    """Nothing, unless a rule or a passage answers."""
    if not (point := findings.point) or not point.guidance.answers:
        return ""
    subject, found = _subject(findings, point), point.guidance
    if rules := [_stated(rule, found.policy.programme) for rule in found.answering_rules]:
        template = _("That is the general rule of %(name)s. For your own case, ask %(who)s.")
        body = paragraphs(*rules, say(template, name=subject.name, who=subject.whom_to_ask))
    else:
        heading = say(_("The guide to %(name)s says this."), name=subject.name)
        body = paragraphs(heading, *map(_quoted, found.answering_passages))
    return paragraphs(body, _obstacle(subject))


def needs_the_record_too(findings: Findings) -> bool:
    """A search has its other results to give, and a rule about the story doesn't say how much, or what to bring."""
    if findings.intent == Intent.SEARCH or not (point := findings.point):
        return True
    subject, fields = _subject(findings, point), set(findings.turn.ask.aspects) - _FINE_POINTS - {Aspect.COMBINING}
    is_of_the_story = point.guidance.answering_rules and not point.words
    return bool(is_of_the_story) and any(from_the_record(subject, field) for field in fields)


def without_guidance(findings: Findings) -> str:
    """The record's lines on the point, or the admission that it has none. Nothing, if it asks for a whole field."""
    if not (point := findings.point) or not _is_a_fine_point(findings, point):
        return ""
    subject = _subject(findings, point)
    template = _("I couldn't find that in my record of %(name)s. %(who)s can tell you for certain.")
    nearby = _("If a question below is what you meant, tap it.") if related_questions(findings) else ""
    admission = sentences(say(template, name=subject.name, who=subject.whom_to_ask), nearby)
    answer = _in_the_record(subject, point) or admission
    return paragraphs(answer, _obstacle(subject))


def goes_unanswered(findings: Findings) -> bool:
    """The rules, the guides and the record are all silent."""
    if not (point := findings.point) or point.guidance.answers or findings.subjects_differ:
        return False
    subject, aspects = _subject(findings, point), findings.turn.ask.aspects
    if _is_a_fine_point(findings, point):
        return not _in_the_record(subject, point)
    is_for_a_field = bool(aspects) and Aspect.ELIGIBILITY not in aspects and findings.turn.heard.has(Cue.QUESTION)
    return is_for_a_field and not any(from_the_record(subject, aspect) for aspect in aspects)


def _in_the_record(subject: Subject, point: Point) -> str:
    """A national programme's record is a summary, and only its rules go into particulars."""
    return "" if point.guidance.rules else looked_up(subject)


def _is_a_fine_point(findings: Findings, point: Point) -> bool:
    turn, aspects = findings.turn, set(findings.turn.ask.aspects)
    # 실업급여 계좌를 바꾸고 싶어요 has no question mark, and is no request for an overview either.
    asks = turn.heard.has(Cue.QUESTION) or (findings.intent == Intent.NAMED and len(point.words) >= _SEVERAL)
    if not asks or findings.subjects_differ:
        return False
    if point.words and aspects <= _FINE_POINTS | _EITHER:
        return True
    if len(turn.heard.edits.facts) >= A_HOUSEHOLD:
        return False
    if (point.story or point.guidance.near_rules) and not aspects:  # whatever it asks, an overview won't answer it
        return True
    if aspects <= _FINE_POINTS:  # 받을 수 있나요? after circumstances that no check weighs
        return len(point.story) >= _SEVERAL
    # 이사비는 얼마예요? is not answered by the programme's amount.
    unspoken = [word for word in point.words if not point.guidance.policy.speaks_of([word])]
    return len(unspoken) >= _SEVERAL


def related_questions(findings: Findings) -> list[str]:
    """To tap, in case one of them is what was meant."""
    if not findings.point or findings.to_ask:
        return []
    found = findings.point.guidance
    rules = [rule.wording.question for rule in found.near_rules if rule not in found.answering_rules]
    headings = [] if found.answers else [_question_of(hit) for hit in found.passages[:_MOST_OFFERED] if hit.near]
    return [one for one in dict.fromkeys((*rules, *headings)) if 0 < len(one) <= _LONGEST_OFFERED][:_MOST_OFFERED]


def _subject(findings: Findings, point: Point) -> Subject:
    place = findings.ids.index(point.guidance.policy.id)
    return Subject(
        findings.matches[place], cited(findings)[place], point.words or point.story, findings.person.region or ""
    )


def _stated(rule: Rule, programme: str) -> str:
    """네 means nothing without its question, which may be worded the other way round from theirs."""
    return f"**{plain(rule.question_under(programme))}**\n{sentences(plain(rule.wording.answer), rule.caveat)}"


def _quoted(hit: GuideHit) -> str:
    question = _question_of(hit)
    return paragraphs(question and f"**{plain(question)}**", quotation(hit.quote))


def _question_of(hit: GuideHit) -> str:
    heading = hit.passage.heading.rpartition(JOINT)[2]
    return heading if heading.endswith("?") else ""


def _obstacle(subject: Subject) -> str:
    """A yes on this point is no use to someone whom another condition rules out."""
    match = subject.match
    closed = timing(match) if match.window.status == Status.CLOSED else ""
    return sentences(closed, standing(match) if match.assessment.verdict == Verdict.NO else "")
