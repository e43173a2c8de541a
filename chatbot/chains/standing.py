"""How a person stands with the policies found, and the one fact that would settle most about them."""

from collections import Counter
from collections.abc import Collection, Sequence

from accounts.person import Person, ProfileKey
from chatbot.chains.phrases import Wording
from policies.eligibility.verdicts import Check, Verdict
from policies.matches import Match
from policies.periods import Status

# Among equally useful questions, the one that is easiest to answer comes first.
ASKABLE = (
    ProfileKey.REGION,
    ProfileKey.AGE,
    ProfileKey.EMPLOYMENT,
    ProfileKey.HOUSEHOLD_SIZE,
    ProfileKey.MONTHLY_INCOME,
    ProfileKey.HOUSING,
    ProfileKey.EDUCATION,
    ProfileKey.MARITAL,
    ProfileKey.CHILDREN,
    ProfileKey.GROUPS,
    ProfileKey.GENDER,
)
_BASICS = (ProfileKey.REGION, ProfileKey.AGE)
_PERSONAL = {ProfileKey.GROUPS, ProfileKey.GENDER}  # worth asking only for the best match
_PAST_STUDYING = 40


def is_available(match: Match) -> bool:
    return match.assessment.verdict != Verdict.NO and match.window.status != Status.CLOSED


def fact_to_ask(matches: Sequence[Match], person: Person, asked: Collection[str]) -> ProfileKey | None:
    """A verdict that lacks one fact gives it a whole vote; one that lacks three gives each a third."""
    votes: Counter[ProfileKey] = Counter()
    for match in filter(is_available, matches):
        missing = {check.missing for check in match.assessment.checks if check.missing and _would_settle(check)}
        if match is not matches[0]:
            missing -= _PERSONAL
        votes.update(dict.fromkeys(missing, 60 // max(len(missing), 1)))
    if (person.age or 0) >= _PAST_STUDYING:
        del votes[ProfileKey.EDUCATION]
    if not person.region and ProfileKey.REGION not in asked and len(matches) > 1:
        return ProfileKey.REGION  # most of the catalogue is local, so it changes the list as well as the verdicts
    return max((key for key in ASKABLE if votes[key] and key not in asked), key=votes.__getitem__, default=None)


def _would_settle(check: Check) -> bool:
    """The question about groups names four, and says nothing about being a farmer or a veteran."""
    return check.missing != ProfileKey.GROUPS or Wording(check.quote).has("groups_asked_about")


def missing_basics(person: Person) -> list[ProfileKey]:
    return [key for key in _BASICS if getattr(person, key) is None]
