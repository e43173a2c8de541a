"""A "no" needs uncontradicted evidence.

The parsers read the lines about who may apply. This pass reads the whole record for wording that could let more people
in. It need not understand the wording, only notice it: the "not met" becomes unknown, and the check quotes the words.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from policies.eligibility.applicant import FIRST_TO_WORK
from policies.eligibility.conditions import Condition
from policies.eligibility.findings import Outcome
from policies.eligibility.parsing.age_ranges import SENIOR
from policies.eligibility.parsing.prose import Prose
from policies.eligibility.rules import OLDEST, AgeRule, ChoiceRule, ExclusionRule, IncomeRule, RegionRule, Rule

Widening = Callable[[Any], Rule]

FIRST_YEARS_OF_YOUTH = 20


@dataclass(frozen=True)
class Doubt:
    widen: Widening  # gives the rule as it would be if the wording lets people in
    wording: str
    unless: str = ""  # words on the same line that account for it
    unless_anywhere: str = ""
    in_benefit: bool = True  # off for words that the benefit and the notes use in other senses

    def quote_from(self, prose: Prose) -> str:
        wording = re.compile(self.wording, re.MULTILINE)
        if not wording.search(prose.everything if self.in_benefit else prose.about_who):
            return ""
        if self.unless_anywhere and re.search(self.unless_anywhere, prose.everything):
            return ""
        lines = prose.remarks if self.in_benefit else (*prose.lines, *prose.summary, prose.name)
        unexplained = (line for line in lines if not (self.unless and re.search(self.unless, line.text)))
        return prose.quote_with(wording, tuple(unexplained))


def doubted(prose: Prose, condition: Condition, doubts: tuple[Doubt, ...]) -> Condition:
    for doubt in doubts:
        wider = doubt.widen(condition.rule)
        if wider != condition.rule and (words := doubt.quote_from(prose)):
            quote = condition.quote if words in condition.quote else f"{condition.quote} / {words}"
            condition = replace(condition, rule=wider, quote=quote)
    return condition


def any_age(rule: AgeRule) -> AgeRule:
    return replace(rule, possible=(0, OLDEST))


def older(rule: AgeRule) -> AgeRule:
    return replace(rule, possible=(rule.possible[0], OLDEST))


def teenagers(rule: AgeRule) -> AgeRule:
    low, high = rule.possible
    return replace(rule, possible=(FIRST_TO_WORK, high)) if FIRST_TO_WORK < low <= FIRST_YEARS_OF_YOUTH else rule


def parents(rule: AgeRule) -> AgeRule:
    """Those who are known to have children."""
    return replace(rule, parents_from=rule.parents_from or OLDEST) if rule.possible[1] < SENIOR else rule


def outsiders(rule: RegionRule) -> RegionRule:
    return replace(rule, outside=Outcome.UNKNOWN) if rule.outside == Outcome.NOT_MET else rule


def commuters(rule: RegionRule) -> RegionRule:
    is_closed = rule.outside == Outcome.NOT_MET and "work" not in rule.ties
    return replace(rule, ties=(*rule.ties, "work")) if is_closed else rule


def any_income(rule: Rule) -> Rule:
    return replace(rule, possible=None) if isinstance(rule, IncomeRule) else rule


def own_income(rule: Rule) -> Rule:
    """The limit may be on the applicant's pay alone, which a household's total does not tell."""
    if isinstance(rule, IncomeRule) and rule.possible and rule.whose == "household":
        return replace(rule, whose="applicant")
    return rule


def also(*values: str) -> Widening:
    def widen(rule: ChoiceRule) -> ChoiceRule:
        return replace(rule, fails=tuple(value for value in rule.fails if value not in values))

    return widen


def some(sign: str) -> Widening:
    """Of an excluded group, by how its sign begins."""

    def widen(rule: ExclusionRule) -> ExclusionRule:
        return replace(rule, barred=Outcome.UNKNOWN) if any(one.startswith(sign) for one in rule.signs) else rule

    return widen
