"""The one fact that an answer asks for: whichever would settle most about the policies found."""

from collections import Counter
from collections.abc import Collection, Sequence

from accounts.person import Person, ProfileKey
from chatbot.answering.builtin.asking import asking_for
from chatbot.answering.estimate_questions import estimate_question
from chatbot.answering.findings import FactWanted, Findings, is_available
from chatbot.understanding.dialogue import fact_name
from chatbot.understanding.interpretation import Aspect, Intent
from policies.eligibility.verdicts import Check
from policies.matches import Match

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
_PERSONAL = {ProfileKey.GROUPS, ProfileKey.GENDER}  # worth asking only for the best match
_PAST_STUDYING = 40
_PAST_PARENTING = 65
_GROUPS_ASKED_ABOUT = ("수급", "차상위", "저소득", "취약", "한부모", "장애")
_DECIDING = 3  # the cards whose verdicts are worth a question
_OF_AN_AMOUNT = 2  # words. A question with more asks how a sum is paid, and not for their own.
_MOST_QUESTIONS = 5
_WHOLE_VOTE = 60  # divides evenly, so that ties are exact


def next_question(findings: Findings) -> FactWanted | None:
    turn = findings.turn
    if not turn.is_last or turn.dialogue.crisis or _is_on_something_else(findings):
        return None
    if findings.is_picture:
        return estimate_question(turn, None) or _where_they_live(findings)
    deciding = findings.matches[: min(findings.subjects, _DECIDING)]
    if _turns_on_the_place(findings) and (place := _where_they_live(findings)):
        return place
    if deciding and (deciding[0].estimate or findings.steps):
        computed = [match.estimate.programme for match in deciding if match.estimate]
        # The event has told whether she is pregnant, and after a loss it would be cruel to ask.
        told = [ProfileKey.GROUPS] if findings.steps else []
        if (wanted := estimate_question(turn, computed, told) if computed else None) or not findings.steps:
            return wanted
    key = _key_to_ask(findings, deciding)
    return asking_for(key, turn) if key else None


def _turns_on_the_place(findings: Findings) -> bool:
    """Until it is known, a list holds other provinces' programmes."""
    is_a_list = findings.intent in (Intent.SEARCH, Intent.AGAIN) and not findings.steps
    return is_a_list and bool(findings.estimates) and any(match.is_local for match in findings.matches)


def _where_they_live(findings: Findings) -> FactWanted | None:
    turn = findings.turn
    is_settled = findings.person.region or fact_name(turn.whose, ProfileKey.REGION) in turn.dialogue.asked
    return None if is_settled else asking_for(ProfileKey.REGION, turn)


def _key_to_ask(findings: Findings, deciding: Sequence[Match]) -> ProfileKey | None:
    turn, need = findings.turn, findings.search.need
    asked = [key for key in ASKABLE if fact_name(turn.whose, key) in turn.dialogue.asked]
    if turn.is_for_a_relative and not (findings.matches or need or findings.person.age):
        return ProfileKey.AGE  # even if it was asked before: there is nothing else to search by
    basics = [key for key in findings.missing_basics if key not in asked]
    if turn.is_for_a_relative or (basics and not need):
        return next(iter(basics), None)
    if any(edit.key == ProfileKey.REGION for edit in turn.supposed):
        asked.append(ProfileKey.REGION)  # they don't live there
    if not findings.outlook.case.has_unknown_children.possibly:
        asked.append(ProfileKey.CHILDREN)  # everyone in the home is known
    key = _most_telling(deciding, findings.person, asked)
    # Someone who passed over the last question, or has had several, is only asked what matters most.
    weary = len(asked) >= _MOST_QUESTIONS or (turn.before.awaiting and findings.intent == Intent.SEARCH)
    return key if key in basics or not weary or Aspect.ELIGIBILITY in turn.ask.aspects else None


def _is_on_something_else(findings: Findings) -> bool:
    """Someone who asks for more, a deadline, a phone number or one fine point is not asked about their income."""
    ask = findings.turn.ask
    if ask.intent not in (Intent.DETAIL, Intent.NAMED):
        return ask.intent == Intent.MORE
    personal = {Aspect.ELIGIBILITY, Aspect.OVERVIEW, *([Aspect.AMOUNT] if findings.estimates else [])}
    is_particular = findings.point is not None and len(findings.point.words) > _OF_AN_AMOUNT
    is_a_fine_point = bool(ask.words) and (is_particular or not (findings.estimates and Aspect.AMOUNT in ask.aspects))
    return is_a_fine_point or (bool(ask.aspects) and personal.isdisjoint(ask.aspects))


def _most_telling(matches: Sequence[Match], person: Person, asked: Collection[str]) -> ProfileKey | None:
    """A verdict that lacks one fact gives it a whole vote; one that lacks three gives each a third."""
    if not person.region and ProfileKey.REGION not in asked and len(matches) > 1:
        return ProfileKey.REGION  # most of the catalogue is local, so it changes the list as well as the verdicts
    votes: Counter[ProfileKey] = Counter()
    for match in filter(is_available, matches):
        missing = {check.missing for check in match.assessment.checks if check.missing and _would_settle(check)}
        if match is not matches[0]:
            missing -= _PERSONAL
        votes.update(dict.fromkeys(missing, _WHOLE_VOTE // max(len(missing), 1)))
    if (person.age or 0) >= _PAST_STUDYING:
        del votes[ProfileKey.EDUCATION]
    if (person.age or 0) >= _PAST_PARENTING:
        del votes[ProfileKey.CHILDREN]
    return max((key for key in ASKABLE if votes[key] and key not in asked), key=votes.__getitem__, default=None)


def _would_settle(check: Check) -> bool:
    """The question about groups names four, and says nothing about being a farmer or a veteran."""
    return check.missing != ProfileKey.GROUPS or any(word in check.quote for word in _GROUPS_ASKED_ABOUT)
