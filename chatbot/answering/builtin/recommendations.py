"""A list of policies. The cards beneath it hold the details, so the text says where to start, and why."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from chatbot.answering.builtin.excerpts import gist
from chatbot.answering.builtin.introductions import introduction, noted, sympathy, whose_case
from chatbot.answering.builtin.subject import whom_to_ask
from chatbot.answering.builtin.verdicts import cited, standing_in_brief, telling_standing, urgency
from chatbot.answering.builtin.writing import bullets, one_of, paragraphs, plain, say, sentences
from chatbot.answering.findings import Findings
from chatbot.understanding.interpretation import Intent
from policies.eligibility.verdicts import Verdict
from policies.matches import Match
from policies.national.estimates import wording_of


def recommend(findings: Findings, detail: str = "") -> str:
    """`detail` answers what was asked about the best match, in place of its outline."""
    matches, names, turn = findings.matches, cited(findings), findings.turn.before.turns
    before = findings.turn.before
    is_same = set(findings.ids) == set(before.listed) and findings.ids[:1] == before.listed[:1]
    if before.is_live and is_same and not (detail or findings.turn.heard.crises):
        return _unchanged(findings)
    if findings.turn.heard.crises:  # nothing may push the helpline off a phone's screen
        return paragraphs(sympathy(findings), say(_("I found %(name)s."), name=names[0]))
    if len(findings.steps) > 1:
        return paragraphs(introduction(findings), _in_order(findings), detail)
    when = "" if urgency(matches[0]) in detail else urgency(matches[0])
    opener = say(one_of(_openers(findings), turn), name=names[0])
    best = sentences(
        opener,
        "" if detail and matches[0].estimate else telling_standing(matches[0]),
        when,
        "" if detail else _next_step(findings),
    )
    outline = "" if _keeps_its_head(findings) else gist(matches[0].policy)
    about = detail or (outline and f"> {outline}")
    return paragraphs(introduction(findings), best, about, others(matches[1:], names[1:], turn))


def others(matches: Sequence[Match], names: Sequence[str], turn: int, heading: str = "") -> str:
    headings = (_("These are worth a look too."), _("There are also these."))
    lines = bullets(name + _remark(match) for name, match in zip(names, matches, strict=True))
    return lines and f"{heading or one_of(headings, turn)}\n{lines}"


def _in_order(findings: Findings) -> str:
    count, names = len(findings.steps), cited(findings)
    steps = zip(names[:count], findings.matches, strict=False)
    lines = "\n".join(f"{number}. {name}{_remark(match)}" for number, (name, match) in enumerate(steps, 1))
    heading = _("Act in this order.")
    traps = wording_of(findings.matches[0].policy.programme).traps
    rest = others(findings.matches[count:], names[count:], findings.turn.before.turns)
    return paragraphs(f"{heading}\n{lines}", f"> {plain(traps[0])}" if traps else "", rest)


def nothing_found(findings: Findings) -> str:
    if findings.intent == Intent.MORE:
        finding = _("That is all that my catalogue has for this.")
    elif findings.intent == Intent.AGAIN and not findings.turn.before.listed and findings.search.need:
        if news := noted(findings):
            return sentences(news, _("I still find nothing for this, but I can look for other support for you."))
        return _("My catalogue can't settle that either. Ask **129**, the health and welfare helpline.")
    elif findings.asks_first:
        return _("I'll look. One thing first.")
    else:
        finding = _("I found nothing for this in my catalogue.")
    elsewhere = _(
        "That doesn't mean there is no support for you. Call **129**, the health and welfare helpline, "
        "or search **복지로** (Bokjiro)."
    )
    return paragraphs(sentences(sympathy(findings), finding), elsewhere)


def _unchanged(findings: Findings) -> str:
    """The reader has just seen this list, so only its head and its good news are repeated."""
    (first, *rest), (name, *names) = findings.matches, cited(findings)
    choices = (
        _("%(name)s still comes first."),
        _("The list is the same, with %(name)s at its head."),
    )
    head = say(one_of(choices, findings.turn.before.turns), name=name)
    likely = [name for name, match in zip(names, rest, strict=True) if match.assessment.verdict == Verdict.LIKELY]
    also = say(_("You may qualify for %(names)s too."), names=", ".join(likely)) if likely else ""
    best = sentences(head, telling_standing(first), _next_step(findings))
    return paragraphs(noted(findings) or whose_case(findings), best, also)


def _next_step(findings: Findings) -> str:
    """An answer that ends in no question says whom to call."""
    who = whom_to_ask(findings.matches[0].policy, findings.person.region or "")
    return "" if findings.to_ask else say(_("To apply, ask %(who)s."), who=who)


def _keeps_its_head(findings: Findings) -> bool:
    return findings.intent == Intent.AGAIN and findings.ids[:1] == findings.turn.before.listed[:1]


def _openers(findings: Findings) -> tuple[str, ...]:
    if _keeps_its_head(findings):
        return (_("%(name)s still comes first."),)
    if len(findings.matches) == 1 or findings.intent == Intent.MORE:
        return (_("I found %(name)s."),)
    return (
        _("Start with %(name)s."),
        _("The best fit seems to be %(name)s."),
        _("I'd look at %(name)s first."),
    )


def _remark(match: Match) -> str:
    """Only what sets it apart from the others."""
    likely = match.assessment.verdict == Verdict.LIKELY
    remark = urgency(match) or (standing_in_brief(match) if likely or match.estimate else "")
    return f": {remark}" if remark else ""
