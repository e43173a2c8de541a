"""All that a household can get: the money and its totals, what else to ask about, and what to do first."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from chatbot.answering.builtin.estimates import if_lapsed, outcome_in_brief
from chatbot.answering.builtin.introductions import noted, sympathy, whose_case
from chatbot.answering.builtin.verdicts import cited
from chatbot.answering.builtin.writing import bullets, paragraphs, plain, say, sentences
from chatbot.answering.findings import Findings
from chatbot.understanding.interpretation import Cue, Intent
from policies.eligibility.verdicts import Verdict
from policies.matches import Match
from policies.national.estimates import Estimate, in_total, per_period
from policies.national.visits import Visit, visit_for
from policies.national.wording import won_between
from policies.national.worksheet import Per

_REFUSALS = 2
_STEPS = 4


def whole_picture(findings: Findings) -> str:
    """What was just read is not repeated while the questions go on, though its cards stay."""
    turn, names = findings.turn, dict(zip(findings.ids, cited(findings), strict=True))
    goes_on = findings.intent == Intent.AGAIN and turn.before.everything and turn.whose == turn.before.person
    if goes_on and turn.heard.has(Cue.SKIPS) and findings.to_ask and not turn.heard.edits.facts:
        return sentences(_("That's all right."), _headline(findings))
    opening = sentences(
        sympathy(findings), whose_case(findings) or ("" if findings.calls_for_sympathy else noted(findings))
    )
    news = [match for match in findings.matches if not (goes_on and match.policy.id in turn.before.listed)]
    first = "" if goes_on and findings.to_ask else _what_to_do_first(findings, names)
    if first and len(findings.steps) > 1:
        news = [match for match in news if match.policy.id not in findings.steps[:_STEPS]]
    return paragraphs(
        sentences(opening, _headline(findings)),
        *_money(findings, names),
        "" if goes_on else if_lapsed(findings.estimates),
        first,
        *_beside_the_money(news, names),
        _set_aside(findings, goes_on=goes_on),
    )


def _headline(findings: Findings) -> str:
    totals = findings.totals
    if not totals.monthly:
        if findings.steps or findings.estimates:
            return _("This is what I found.")
        return _("I find no further national benefit in cash for this household.")
    if not totals.monthly.is_known:
        return _("Each has conditions, and one may lower another, so I need to know more to give a total.")
    if not totals.monthly.has_a_ceiling:
        template = _("From what I know so far, you could claim **%(amount)s**.")
    elif not totals.monthly.low:
        template = _("If the conditions are met, you could get **%(amount)s**.")
    elif findings.outlook.totals.received:
        template = _("Beside what you already get, I estimate **%(amount)s**.")
    else:
        template = _("In all, I estimate **%(amount)s**.")
    return say(template, amount=per_period(str(totals.monthly), Per.MONTH))


def _money(findings: Findings, names: dict[str, str]) -> Iterator[str]:
    totals, groups = findings.totals, dict[str, list[str]]()
    monthly, yearly, once, later = _("Each month"), _("Each year"), _("Paid once"), _("When the time comes")
    headings = {
        Per.YEAR: say(_("Each year, %(amount)s in all"), amount=totals.yearly) if totals.yearly.is_known else yearly,
        Per.ONCE: say(_("Once, %(amount)s in all"), amount=totals.once) if totals.once.is_known else once,
    }
    for one in filter(_has_a_figure, findings.estimates):
        heading = later if one.later else headings.get(one.per, monthly)
        groups.setdefault(heading, []).append(f"{names[one.id]}: {_line(one, findings)}")
    for heading in (monthly, *headings.values(), later):
        if lines := groups.get(heading):
            yield f"{heading}\n{bullets(lines)}"


def _has_a_figure(estimate: Estimate) -> bool:
    return estimate.high is not None


def _line(estimate: Estimate, findings: Findings) -> str:
    aside, monthly = "", findings.totals.monthly
    if rival := findings.outlook.instead_of(estimate):
        aside = say(_("not paid together with %(name)s"), name=plain(rival.name))
    elif estimate.per == Per.DAY:  # or the lines would not add up to the monthly total
        aside = per_period(won_between(in_total(estimate.low, Per.DAY), in_total(estimate.high, Per.DAY)), Per.MONTH)
    is_all_unsure = monthly and not monthly.low  # which the headline has said
    return (estimate.amount if is_all_unsure else outcome_in_brief(estimate)) + (f" ({aside})" if aside else "")


def _worth_explaining(findings: Findings, *, goes_on: bool) -> list[Estimate]:
    """What has just left the list, a near miss, or why there is nothing at all."""
    listed, sheets = findings.turn.before.listed, findings.outlook.sheets
    dropped = [one for one in findings.refused if one.id in listed]
    has_nothing = not (findings.totals.monthly or findings.steps)
    others = [one for one in findings.refused if sheets[one.programme].is_close or has_nothing]
    return (dropped if goes_on else others)[:_REFUSALS]


def _set_aside(findings: Findings, *, goes_on: bool) -> str:
    received = ", ".join(plain(one.name) for one in findings.outlook.estimates if one.received)
    heading, refused = _("These seem out of reach:"), _worth_explaining(findings, goes_on=goes_on)
    refusals = bullets(f"{plain(one.name)}: {plain(one.reason)}" for one in refused)
    return paragraphs(
        received and say(_("I left out what you already receive: %(names)s."), names=received),
        refusals and f"{heading}\n{refusals}",
    )


def _beside_the_money(matches: list[Match], names: dict[str, str]) -> Iterator[str]:
    loans, local, others = _("Loans, to be paid back"), _("Where you live"), _("Worth asking about too")
    no_cash = _("Help that is not cash")
    groups: dict[str, list[str]] = {no_cash: [], others: [], loans: [], local: []}
    for match in matches:
        if not match.estimate:
            groups[loans if match.is_a_loan else local if match.is_local else others].append(names[match.policy.id])
        elif not _has_a_figure(match.estimate):
            groups[no_cash if match.estimate.verdict == Verdict.LIKELY else others].append(names[match.policy.id])
    return (f"{heading}: {', '.join(group)}" for heading, group in groups.items() if group)


def _what_to_do_first(findings: Findings, names: dict[str, str]) -> str:
    if len(findings.steps) > 1:
        return say(_("Act in this order: %(steps)s"), steps=" → ".join(names[id_] for id_ in findings.steps[:_STEPS]))
    likely = [one for one in findings.estimates if one.verdict == Verdict.LIKELY]
    visits = {visit_for(one, findings.outlook) for one in likely or findings.estimates} - {Visit.LATER}
    first = next((visit for visit in Visit if visit in visits), None)
    if first is None:
        return ""
    # What is less sure costs nothing to ask for at the same counter.
    claims = ", ".join(plain(one.name) for one in findings.estimates if visit_for(one, findings.outlook) == first)
    if first == Visit.EMERGENCY:
        return say(_("**First, ring 129 today**, and ask for %(claims)s."), claims=claims)
    return say(_("**Apply for these first.** %(where)s: %(claims)s"), where=first.label, claims=claims)
