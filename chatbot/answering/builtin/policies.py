"""The built-in answer on the policy route."""

from django.utils.translation import gettext as _

from accounts.person import ProfileKey
from chatbot.answering.builtin.comparisons import explain_together
from chatbot.answering.builtin.conditions import cannot_weigh, looked_up
from chatbot.answering.builtin.details import explain
from chatbot.answering.builtin.estimates import refusal
from chatbot.answering.builtin.excerpts import gist
from chatbot.answering.builtin.guidance import A_HOUSEHOLD, from_guidance, needs_the_record_too, without_guidance
from chatbot.answering.builtin.introductions import noted, whose_case
from chatbot.answering.builtin.picture import whole_picture
from chatbot.answering.builtin.recommendations import nothing_found, others, recommend
from chatbot.answering.builtin.subject import Subject
from chatbot.answering.builtin.verdicts import cited, standing, timing
from chatbot.answering.builtin.writing import paragraphs, plain, say, sentences
from chatbot.answering.findings import Findings, is_available
from chatbot.understanding.crises import Crisis
from chatbot.understanding.interpretation import Aspect, Cue, Intent
from policies.eligibility.verdicts import Verdict
from policies.national.estimates import wording_of
from policies.periods import Status

_MOST_ASPECTS = 3
_SHELTERS = {Crisis.YOUTH: "1388", Crisis.VIOLENCE: "1366"}


def answer_about_policies(findings: Findings) -> str:
    question = findings.to_ask.text if findings.to_ask else ""
    closing = _("Shall I look for other support with that?") if findings.offer else question
    return paragraphs(_caveat(findings), _answer(findings), _if_urgent(findings), closing)


def _caveat(findings: Findings) -> str:
    caveats = {
        Cue.APPLY_FOR_ME: _("I can't apply for you, but I can show you the way."),
        Cue.CONFUSED: _(
            "Sorry, that was a lot. It's easiest to phone, or to show this screen at your community centre."
        ),
        Cue.WANTS_ENGLISH: _("The records are in Korean, and I can't translate now. **1345** can interpret for you."),
    }
    return next((text for cue, text in caveats.items() if findings.matches and findings.turn.heard.has(cue)), "")


def _if_urgent(findings: Findings) -> str:
    turn = findings.turn
    if not findings.matches or turn.heard.crises or not turn.heard.has(Cue.URGENT):
        return ""
    if turn.before.crisis in _SHELTERS:
        template = _("For somewhere safe to stay tonight, call **%(number)s**. It answers at any hour.")
        return say(template, number=_SHELTERS[turn.before.crisis])
    return _("If it can't wait, call **129** at any hour and ask for emergency welfare support (긴급복지).")


def _answer(findings: Findings) -> str:
    guided = from_guidance(findings)
    is_their_case = len(findings.turn.heard.edits.facts) >= A_HOUSEHOLD
    if findings.wants_their_figure and (is_their_case or findings.estimates[0].verdict == Verdict.LIKELY):
        return paragraphs(_body(findings), guided if findings.point and findings.point.words else "")
    if guided:
        return paragraphs(
            guided,
            _body(findings)
            if findings.wants_their_figure or needs_the_record_too(findings)
            else _their_own_case(findings),
        )
    return without_guidance(findings) or _body(findings)


def _their_own_case(findings: Findings) -> str:
    """A general rule alone is no answer to someone who gave their facts and asked whether they qualify."""
    turn, subject = findings.turn, _subjects(findings)[0]
    asks_only_that = set(turn.ask.aspects) <= {Aspect.ELIGIBILITY} and not (findings.point and findings.point.words)
    estimate = subject.match.estimate
    if not (estimate and estimate.amount and asks_only_that and len(turn.heard.edits.facts) > 1):
        return ""  # a refusal has no amount, and comes with the rule
    return sentences(_outcome(subject), plain(estimate.note))


def _body(findings: Findings) -> str:
    if findings.is_picture:
        return whole_picture(findings)
    refused = paragraphs(*map(refusal, findings.refused))
    if not findings.matches:
        return (
            _no_such_card(findings)
            if findings.intent == Intent.DETAIL
            else paragraphs(refused, nothing_found(findings))
        )
    if findings.intent == Intent.DETAIL:
        return _follow_up(findings)
    if findings.intent == Intent.NAMED:
        return paragraphs(whose_case(findings) or noted(findings), _named(findings))
    asked = [one for one in findings.practical if not (findings.steps[1:] and one == Aspect.AMOUNT)]
    return paragraphs(recommend(findings, explain(_subjects(findings)[0], asked[0]) if asked else ""), refused)


def _follow_up(findings: Findings) -> str:
    turn, before, aspects = findings.turn, findings.turn.before, findings.turn.ask.aspects
    news, same_cards = noted(findings), before.focus == findings.ids
    if news and any(edit.key != ProfileKey.REGION for edit in turn.supposed):
        news = sentences(news, whose_case(findings))
    if news and same_cards and aspects == (Aspect.ELIGIBILITY,) and Aspect.ELIGIBILITY in before.covered:
        return paragraphs(news, *map(_outcome, _subjects(findings)))  # the checks were quoted already
    if aspects == (Aspect.OTHER,) and _only_tells(findings) and not news:
        return cannot_weigh()
    if same_cards and before.aspects == aspects == (Aspect.COMPARISON,):
        return explain_together(_subjects(findings), Aspect.PRIORITY)  # 그래서 뭐가 나아? wants a choice
    gives_a_verdict = Aspect.ELIGIBILITY in aspects and not turn.ask.words
    whose_matters = gives_a_verdict or (turn.whose, turn.supposed) != (before.person, before.supposed)
    return paragraphs(news or (whose_case(findings) if whose_matters else ""), _details(findings))


def _only_tells(findings: Findings) -> bool:
    """3천만원 정도 asks nothing, so it is no use to hear that the record lacks the answer."""
    return not (findings.turn.heard.has(Cue.QUESTION) or any(map(looked_up, _subjects(findings))))


def _outcome(subject: Subject) -> str:
    return say(_("As for %(name)s: %(standing)s"), name=subject.name, standing=standing(subject.match))


def _details(findings: Findings) -> str:
    subjects = _subjects(findings)[: findings.subjects]
    aspects = findings.turn.ask.aspects or (Aspect.OVERVIEW,)
    if Aspect.AMOUNT in aspects and all(subject.match.estimate for subject in subjects):
        aspects = tuple(one for one in aspects if one != Aspect.ELIGIBILITY)  # an estimate answers both
    aspects = (Aspect.COMPARISON,) if Aspect.COMPARISON in aspects else aspects[:_MOST_ASPECTS]
    return paragraphs(*(explain_together(subjects, aspect) for aspect in aspects))


def _named(findings: Findings) -> str:
    count, turn = findings.subjects, findings.turn.before.turns
    rest = findings.matches[count:], cited(findings)[count:]
    if count > 1 or is_available(findings.matches[0]):
        return paragraphs(_details(findings), others(*rest, turn))
    instead = _("These may help instead.")
    elsewhere = _("For similar support, ask **129** or search **복지로**.")
    return paragraphs(_out_of_reach(findings), others(*rest, turn, instead) or elsewhere)


def _out_of_reach(findings: Findings) -> str:
    subject = _subjects(findings)[0]
    match, outline = subject.match, gist(subject.match.policy)
    closed = timing(match) if match.window.status == Status.CLOSED else ""
    refused = standing(match) if match.assessment.verdict == Verdict.NO else ""
    why = say(_("%(name)s: %(why)s"), name=subject.name, why=sentences(closed, refused))
    asked = [one for one in findings.practical if not (closed and one == Aspect.DEADLINE)]
    if match.estimate and Aspect.AMOUNT in asked:  # they may be asking ahead, or for someone else
        asked.remove(Aspect.AMOUNT)
        outline = plain(wording_of(match.estimate.programme).benefit)
    return paragraphs(why, explain(subject, asked[0]) if asked else outline and f"> {outline}")


def _subjects(findings: Findings) -> list[Subject]:
    names, context = cited(findings), "".join(match.policy.name for match in findings.matches).replace(" ", "")
    words = [word for word in findings.turn.ask.words if word not in context]
    home = findings.person.region or ""
    return [Subject(match, name, words, home) for match, name in zip(findings.matches, names, strict=True)]


def _no_such_card(findings: Findings) -> str:
    if findings.turn.ask.policies:
        return _("That policy is no longer in my catalogue.")
    template = _("The last list had only %(count)s. Which one do you mean?")
    return say(template, count=len(findings.turn.before.listed))
