"""Judges one person against one policy's conditions, in three-valued logic."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date

from django.db.models import TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from accounts.person import Group, Person, ProfileKey
from policies.eligibility.applicant import Applicant, answer_key
from policies.eligibility.conditions import Branch, CheckKey, Condition, Conditions, Question
from policies.eligibility.findings import Outcome

__all__ = ["Assessment", "Check", "CheckKey", "Outcome", "Verdict", "assess", "assess_household", "finding_of"]

WORST_FIRST = (Outcome.NOT_MET, Outcome.UNKNOWN, Outcome.MET)


class Verdict(TextChoices):
    LIKELY = "likely", pgettext_lazy("verdict", "Likely eligible")
    UNKNOWN = "unknown", pgettext_lazy("verdict", "Needs checking")
    NO = "no", pgettext_lazy("verdict", "Not eligible")


@dataclass(frozen=True)
class Check:
    key: CheckKey
    outcome: Outcome
    quote: str
    missing: ProfileKey | None = None
    question: str = ""  # to say yes or no to
    answer: bool | None = None
    once: Group | None = None  # it is met once they are recognised as this
    is_alternative: bool = False  # one of several ways in

    @property
    def label(self) -> str:
        return str(self.key.label)

    def adds_nothing_to(self, other: "Check") -> bool:
        """A doubt on a point that has already failed, or that the other asks about in the same words."""
        if self.key != other.key or self.outcome != Outcome.UNKNOWN or self.answer is not None:
            return False
        is_asked = (
            other.outcome == Outcome.UNKNOWN and other.quote == self.quote and other.question and not self.question
        )
        return other.outcome == Outcome.NOT_MET or bool(is_asked)

    @property
    def finding(self) -> str:
        return finding_of(self.key, self.outcome, self.once, is_alternative=self.is_alternative)


@dataclass(frozen=True)
class Assessment:
    verdict: Verdict
    checks: tuple[Check, ...]

    @classmethod
    def of(cls, checks: Iterable[Check]) -> "Assessment":
        """No if any check is not met, likely if all are met, and otherwise unknown."""
        checks = tuple(dict.fromkeys(checks))
        checks = tuple(check for check in checks if not any(check.adds_nothing_to(other) for other in checks))
        outcomes = {check.outcome for check in checks}
        if Outcome.NOT_MET in outcomes:
            return cls(Verdict.NO, checks)
        # Not being excluded is no evidence of being included.
        confirmed = outcomes == {Outcome.MET} and any(check.key != CheckKey.EXCLUSION for check in checks)
        return cls(Verdict.LIKELY if confirmed else Verdict.UNKNOWN, checks)

    @property
    def distance(self) -> tuple[int, int]:
        """From being eligible, for sorting."""
        return list(Verdict).index(self.verdict), 0 if self.verdict == Verdict.NO else len(self.doubts)

    @property
    def doubts(self) -> set[CheckKey]:
        return {check.key for check in self.checks if check.outcome == Outcome.UNKNOWN}

    @property
    def once(self) -> Group | None:
        return next((check.once for check in self.checks if check.once), None)

    @property
    def questions(self) -> dict[str, bool | None]:
        """Each with the answer that was given."""
        is_moot = self.verdict == Verdict.NO
        return {
            one.question: one.answer for one in self.checks if one.question and not (is_moot and one.answer is None)
        }


def assess(conditions: Conditions, person: Person, on: date) -> Assessment:
    applicant = Applicant.of(person)
    return Assessment.of(check for item in conditions.items for check in checks_of(item, applicant, on))


def assess_household(conditions: Conditions, person: Person, on: date) -> Assessment:
    """The person's own, unless another adult at home fares better. Whoever is ruled out is never told "likely"."""
    own = assess(conditions, person, on)
    if own.verdict == Verdict.LIKELY or any(check.answer is False for check in own.checks):
        return own
    others = ((member, assess(conditions, other, on)) for member, other in Applicant.of(person).others_who_may_apply)
    member, best = min([(None, own), *others], key=lambda pair: pair[1].distance)
    if not member:
        return own
    who = _("{relation} (aged {age})").format(relation=member.relation.label, age=member.age)
    outcome = Outcome.UNKNOWN if own.verdict == Verdict.NO else Outcome.MET
    return Assessment.of([Check(CheckKey.MEMBER, outcome, who), *(replace(one, missing=None) for one in best.checks)])


def checks_of(condition: Condition, applicant: Applicant, on: date) -> list[Check]:
    """The leaves that decide it, so that the worst of their outcomes is its own."""
    if not isinstance(rule := condition.rule, Branch):
        outcome, missing, once, is_shown = rule.judge(applicant, on)
        if not is_shown:
            return []
        check = Check(condition.key, outcome, condition.quote, missing, once=once)
        return [_asking(check, condition.question, applicant)]
    parts = [checks_of(part, applicant, on) for part in rule.parts]
    if rule.kind == "all":
        return [check for part in parts for check in part]
    best = max(map(outcome_of, parts), key=WORST_FIRST.index)
    ways = [part for part in parts if outcome_of(part) == best]
    if best == Outcome.MET:
        return min(ways, key=lambda way: any(check.once for check in way))
    open_ = (replace(check, is_alternative=True) for way in ways for check in way if check.outcome == best)
    return list({(check.key, check.quote): check for check in open_}.values())


def _asking(check: Check, question: Question | None, applicant: Applicant) -> Check:
    """A person's own word settles only what the rule leaves open."""
    if check.outcome != Outcome.UNKNOWN or not question:
        return check
    if (answer := applicant.answers.get(answer_key(question.text))) is None:
        return replace(check, question=question.text)
    outcome = Outcome.MET if answer else Outcome.NOT_MET if question.is_whole else Outcome.UNKNOWN
    return replace(check, outcome=outcome, missing=None, question=question.text, answer=answer)


def outcome_of(checks: Iterable[Check]) -> Outcome:
    return min((check.outcome for check in checks), key=WORST_FIRST.index)


def finding_of(key: CheckKey, outcome: Outcome, once: str | None = None, *, is_alternative: bool = False) -> str:
    """The outcome in words. "Who is excluded: met" would say the opposite of what it means."""
    if key == CheckKey.EXCLUSION and outcome != Outcome.UNKNOWN:
        return _("Not you") if outcome == Outcome.MET else _("Includes you")
    if once:
        return once_you_are(once)
    return _("One way in, to be checked") if is_alternative and outcome == Outcome.UNKNOWN else str(outcome.label)


def once_you_are(group: str) -> str:
    return _("Once you are a 수급자") if group == Group.BASIC_LIVELIHOOD else _("Once you are 차상위")
