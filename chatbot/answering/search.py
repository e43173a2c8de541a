"""What is being searched for, once an ask is put together with the dialogue that it carries on."""

from dataclasses import dataclass, replace

from chatbot.answering.turn import Turn
from chatbot.understanding.dialogue import Dialogue
from chatbot.understanding.interpretation import Intent
from policies.korean.text import squash
from policies.matches import Match
from policies.needs.thesaurus import thesaurus

# Kinds of help that people turn down by one word.
_LOANS, _COURSES = "대출", "교육"
_COURSE_WORDS = ("교육", "훈련", "컨설팅", "아카데미", "내일배움")
# Whoever can't make ends meet is asking for everything.
_WHOLE_LIVING = {"Living costs", "People on low incomes", "Old-age income"}
# In old age, all of these are met by the same few programmes.
_LOOKING_AFTER = {"Housework", "Nursing a patient", "Help with daily living", "Laundry, baths and haircuts"}
_ELDER_CARE = "Care for the elderly"
_MOST_UNWANTED = 12


@dataclass(frozen=True)
class Search:
    need: str = ""
    needs: tuple[str, ...] = ()
    everything: bool = False
    unwanted: tuple[str, ...] = ()
    received: tuple[str, ...] = ()  # names that the user gave, and ids that they marked

    @classmethod
    def of(cls, turn: Turn) -> "Search":
        ask, dialogue = turn.ask, turn.dialogue
        # What was turned down stays out until it is asked for.
        earlier = (word for word in dialogue.unwanted if ask.intent != Intent.SEARCH or word not in squash(ask.query))
        unwanted = tuple(dict.fromkeys((*earlier, *map(squash, ask.without))))[-_MOST_UNWANTED:]
        received = (*map(squash, turn.household.applicant.receives), *turn.received)
        if ask.intent in (Intent.AGAIN, Intent.MORE, Intent.DETAIL):
            reworded = ask.query if ask.intent == Intent.AGAIN and not dialogue.everything else ""
            need = reworded or dialogue.need or _in_our_words(dialogue)
            return cls(need, dialogue.needs, dialogue.everything, unwanted, received)
        if ask.intent == Intent.EVERYTHING and not ask.query and _follows_a_story(turn):
            return cls(dialogue.need, dialogue.needs, True, unwanted, received)
        topics = {key for key in ask.needs if not thesaurus().needs[key].group}
        is_about_living = ask.intent == Intent.SEARCH and bool(topics) and topics <= _WHOLE_LIVING
        return cls(ask.query, ask.needs, ask.intent == Intent.EVERYTHING or is_about_living, unwanted, received)

    def at_their_age(self, turn: Turn) -> "Search":
        if _LOOKING_AFTER.isdisjoint(self.needs) or not turn.outlook.case.applicant.is_old.surely:
            return self
        needs = tuple(_ELDER_CARE if key in _LOOKING_AFTER else key for key in self.needs)
        return replace(self, need=f"{self.need} {thesaurus().needs[_ELDER_CARE].korean}", needs=needs)

    def turns_down(self, match: Match) -> bool:
        words = (word for one in self.unwanted for word in (_COURSE_WORDS if one == _COURSES else (one,)))
        return (_LOANS in self.unwanted and match.is_a_loan) or any(word in squash(match.policy.name) for word in words)

    def leaves_out(self, match: Match) -> bool:
        is_named = match.policy.id in self.received or squash(match.policy.name).startswith(self.received)
        return is_named or bool(match.estimate and match.estimate.received) or self.turns_down(match)


def _follows_a_story(turn: Turn) -> bool:
    return turn.dialogue.is_live and turn.whose == turn.before.person


def _in_our_words(dialogue: Dialogue) -> str:
    """For when their own words left memory with a fact that they corrected."""
    needs = thesaurus().needs
    return " ".join(needs[key].korean for key in dialogue.needs if key in needs)
