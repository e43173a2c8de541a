"""What a policy's main rules and guides have to say to a question."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.urls import reverse

from policies.guides.search import Citation, GuideHit, search_guides
from policies.models import Policy
from policies.national.rule_search import SURE, RuleHit, search_rules
from policies.national.rules import Rule

MOST_RULES = 2
RIVAL = 0.33  # of the best rule's odds, for a second to be given with it
PLAINLY = 10  # times the odds that are sure
OWN_GUIDE = 5  # the strength of a passage that answers, against a national namesake's rule
MENTIONED = 0.15  # the weight of a programme that the question names after the one that it is about


@dataclass(frozen=True)
class Guidance:
    policy: Policy
    rules: Sequence[RuleHit] = ()  # best first, like the passages
    passages: Sequence[GuideHit] = ()

    @property
    def answering_passages(self) -> list[GuideHit]:
        """Staff's own answer overrules ours, and ours, which was written for the question, a manual's passage."""
        sure = [hit for hit in self.passages if hit.sure]
        if sure and sure[0].is_staffs:
            return sure[:1]
        return [] if any(hit.sure for hit in self.rules) else sure

    @property
    def answering_rules(self) -> list[Rule]:
        close = (hit for hit in self.rules[:MOST_RULES] if hit.odds >= RIVAL * self.rules[0].odds)
        return [] if self.answering_passages else [hit.rule for hit in close if hit.sure]

    @property
    def near_rules(self) -> list[Rule]:
        return [hit.rule for hit in self.rules if hit.near and self.policy.programme in hit.rule.programmes]

    @property
    def is_in_a_guide(self) -> bool:
        """Whether a guide speaks of it, which is less than answering it."""
        return any(hit.near for hit in self.passages)

    @property
    def answers(self) -> bool:
        return bool(self.answering_rules or self.answering_passages)

    @property
    def answers_plainly(self) -> bool:
        """So surely that it may stand for a programme that the question didn't ask about by name."""
        return self.strength >= PLAINLY

    @property
    def strength(self) -> float:
        """1 or more if it answers."""
        return max([*(hit.odds / SURE for hit in self.rules[:1]), OWN_GUIDE * bool(self.answering_passages)])

    def citation_of(self, rule: Rule) -> Citation:
        is_own = self.policy.programme in rule.programmes
        url = reverse("policies:rule", args=[self.policy.id if is_own else rule.programmes[0], rule.key])
        return Citation(policy=self.policy.id, source=f"{rule.source}, {rule.checked}", url=url)


def guidance_on(
    policies: Sequence[Policy], question: str, hints: Sequence[str] = (), *, by_meaning: bool = True
) -> list[Guidance]:
    """Each policy's, beginning with any that answers. `by_meaning` may cost a call to a provider.

    `hints` are other words for what is asked. Having them counts for a rule or a passage, and lacking them doesn't.
    """
    ids, hints = [policy.id for policy in policies], tuple(hints)
    passages = search_guides(ids, question, hints=hints, by_meaning=by_meaning) if ids else []
    found = [
        Guidance(
            one, search_rules(one.programme, question, hints), [hit for hit in passages if hit.policy_id == one.id]
        )
        for one in policies
    ]
    strengths = [one.strength * (MENTIONED if place and one.rules else 1) for place, one in enumerate(found)]
    if max(strengths, default=0) >= 1:
        found.insert(0, found.pop(strengths.index(max(strengths))))
    return found
