"""One programme's estimate in words. The arithmetic is on its card."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from chatbot.answering.builtin.writing import bullets, paragraphs, plain, say, sentences
from policies.eligibility.verdicts import Verdict
from policies.national.estimates import Estimate, lapsed_year_of, wording_of

_MOST_NEEDS = 3


def outcome(estimate: Estimate) -> str:
    """To follow the programme's name."""
    return sentences(_verdict(estimate), if_lapsed([estimate]))


def _verdict(estimate: Estimate) -> str:
    amount = estimate.amount and f"**{estimate.amount}**"
    if estimate.verdict == Verdict.NO:
        return sentences(_("It seems out of reach."), plain(estimate.reason))
    if estimate.received:
        return sentences(_("You already receive it."), amount and say(_("I make it %(amount)s."), amount=amount))
    if estimate.verdict == Verdict.LIKELY:
        return say(_("You may well get it: %(amount)s."), amount=amount) if amount else _("You may well get it.")
    possible = say(_("If you qualify, it is %(amount)s."), amount=amount) if amount else _("You may qualify.")
    return sentences(possible, _it_turns_on(estimate))


def outcome_in_brief(estimate: Estimate) -> str:
    if estimate.verdict == Verdict.NO:
        return _("out of reach")
    if estimate.verdict == Verdict.LIKELY:
        return estimate.amount or _("may qualify")
    return say(_("%(amount)s, if you qualify"), amount=estimate.amount) if estimate.amount else _("to check")


def worked_out(name: str, estimate: Estimate) -> str:
    """The answer to "can I get it?" and to "how much?" alike: whoever asks one wants the other too."""
    said = sentences(say(_("%(name)s: %(why)s"), name=name, why=outcome(estimate)), plain(estimate.note))
    if estimate.verdict == Verdict.NO or estimate.received:
        return said
    wording = wording_of(estimate.programme)
    is_vague = estimate.low is None or estimate.verdict != Verdict.LIKELY
    lines = (wording.benefit if is_vague else "", *wording.traps[:1])
    return paragraphs(said, bullets(map(plain, filter(None, lines))))


def if_lapsed(estimates: Iterable[Estimate]) -> str:
    year = lapsed_year_of(one for one in estimates if one.amount or one.verdict == Verdict.NO)
    return (
        say(_("Some amounts use the figures of %(year)s, so this year's may differ a little."), year=year)
        if year
        else ""
    )


def refusal(estimate: Estimate) -> str:
    return say(_("%(name)s: %(why)s"), name=f"**{plain(estimate.name)}**", why=outcome(estimate))


def _it_turns_on(estimate: Estimate) -> str:
    facts = plain(", ".join(estimate.needs[:_MOST_NEEDS]).lower())
    return facts and say(_("It turns on: %(open)s."), open=facts)
