"""Whether a person may get a policy: check by check, or on the one point that they asked about."""

from django.utils.translation import gettext as _

from chatbot.chains.answerer.excerpts import as_records_say, containing, lines_of, lines_with, listing
from chatbot.chains.answerer.subject import Subject
from chatbot.chains.answerer.verdicts import conditions, standing, timing
from chatbot.chains.answerer.writing import bullets, paragraphs, say
from policies.eligibility.verdicts import Verdict
from policies.periods import Status


def eligibility(subject: Subject) -> str:
    match = subject.match
    if subject.words:
        return paragraphs(looked_up(subject), standing(match) if match.assessment.verdict == Verdict.NO else "")
    verdict = {
        Verdict.LIKELY: _("%(name)s looks within reach, though the agency decides."),
        Verdict.UNKNOWN: _("%(name)s is possible, but not certain yet."),
        Verdict.NO: _("%(name)s seems out of reach, though the agency decides."),
    }[match.assessment.verdict]
    checks = bullets(conditions(match)) or listing(lines_of(match.policy.audience), 4)
    closed = timing(match) if match.window.status == Status.CLOSED else ""
    return paragraphs(say(verdict, name=subject.name), checks, closed)


def looked_up(subject: Subject) -> str:
    policy, words = subject.match.policy, as_records_say(subject.words)
    barred = containing(lines_of(policy.exclusions), words)
    lines = [say(_("Excluded: %(line)s"), line=line) for line in barred] + lines_with(policy, words)
    if not lines:
        template = _("I couldn't find that in my record of %(name)s. %(who)s can tell you for certain.")
        return say(template, name=subject.name, who=subject.whom_to_ask)
    heading = say(_("On that, the record of %(name)s says:"), name=subject.name)
    return paragraphs(heading, listing(lines, 3))
