"""Who is named in a message: someone who is known already, or someone new."""

from collections import defaultdict
from itertools import count
from typing import Any

from accounts.keys import LIVES_WITH_USER
from accounts.relatives import CHILD, KINDS, SPOUSE, USER, kind_of
from chatbot.understanding.context import Context
from chatbot.understanding.rules.facts import mentions
from chatbot.understanding.rules.facts.mentions import ADULT, ORDINALS, OTHER, PARENTS, TITLES
from chatbot.understanding.rules.facts.vocabulary import PEOPLE, PUPILS
from chatbot.understanding.rules.facts.words import Kind, Message, Role, Word, means

NUMBERED = {CHILD: CHILD, "grandchild": "grandchild", "sibling": "sibling", "stranger": OTHER}
TODDLER = 3


class People:
    def __init__(self, message: Message, context: Context) -> None:
        self.message, self.context = message, context
        self.person = context.person  # whom the talk is about, once `subjects.people_in` has decided
        self._met: dict[str, dict[str, Any]] = defaultdict(dict)
        self._met.update({person: dict(values) for person, values in context.people.items()})
        self.named: dict[Word, str] = {}
        for word in message.meaning(*PEOPLE, *PUPILS):
            self._read(word)
        relatives = [word for word, person in self.named.items() if person != USER and context.person == USER]
        self.housemates = [word for word in relatives if mentions.is_a_housemate(word, message)]
        self.at_home = {person for person, values in context.people.items() if values.get(LIVES_WITH_USER)}
        self.at_home.update(person for word in self.housemates for person in self.meant_by(word))

    def meant_by(self, word: Word) -> tuple[str, ...]:
        if word.means("grandchild") and (number := mentions.counted(word)):
            return tuple(self.meet(f"grandchild:{each + 1}") for each in range(number))
        return ("mother", "father") if word.means(PARENTS) else (self.named[word],)

    def known(self, person: str | None, key: str) -> Any:
        return None if person is None else self.context.people.get(person, {}).get(key)

    def of_kind(self, kind: str) -> list[str]:
        return sorted(person for person in self._met if kind_of(person) == kind)

    def meet(self, person: str) -> str:
        self._met.setdefault(person, {})
        return person

    def new(self, kind: str) -> str:
        return self.meet(next(name for number in count(1) if (name := f"{kind}:{number}") not in self._met))

    def is_adult(self, person: str) -> bool:
        return bool(self._met.get(person, {}).get("age", 0) >= ADULT)

    def is_of_the_home(self, person: str) -> bool:
        return kind_of(person) in (SPOUSE, CHILD) or person in self.at_home

    def is_a_couple(self, person: str) -> bool:
        """Whether their partner has been spoken of."""
        if person in (USER, SPOUSE):
            return self.message.has(SPOUSE, "married") or self.known(USER, "marital") == "married"
        return self.message.has(PARENTS) or KINDS[kind_of(person)].partner in (*self._met, *self.named.values())

    def is_followed(self, person: str) -> bool:
        """Of those who may live elsewhere, only what bears on a request for them is kept."""
        kind = kind_of(person)
        if kind == "grandchild" and kind in map(kind_of, self.at_home):
            return True
        asked = (self.person, self.context.asked_person)
        return kind not in (OTHER, "sibling", "grandchild") or person in (*asked, *self.context.people, *self.at_home)

    def _read(self, word: Word) -> None:
        count = word.after if word.is_before("number", "heads") and mentions.counted(word) else None
        if word.means(*PUPILS) and count and not means(count.next, *PEOPLE):
            word.senses.add(CHILD)  # 초등학생 둘 키워요
        if mentions.is_become(word):
            word.senses = {"parenthood"} if word.means("mother", "father", PARENTS) else {"filler"}
        elif self.context.person == USER and self._is_the_speaker(word):
            word.senses = {"title", *(gender for title, gender in TITLES.items() if word.means(title))}
        elif word.means(*PEOPLE) and word.kind is not Kind.VERB and not mentions.only_qualifies(word):
            self.named[word] = self._identify(word)

    def _is_the_speaker(self, word: Word) -> bool:
        """By a title, or as in 아빠도 되나요 from a father."""
        own_role = {"female": "엄마", "male": "아빠"}.get(self.known(USER, "gender")) if self.of_kind(CHILD) else None
        asks_as_one = word.text == own_role and word.role is Role.ALSO and not word.is_after("self")
        return asks_as_one or mentions.is_the_speakers_title(word, self.message)

    def _identify(self, word: Word) -> str:
        kind = next(sense for sense in PEOPLE if word.means(sense))
        others = {each: person for each, person in self.named.items() if person != USER}
        if kind == "self":
            return USER
        if kind == "them":
            grown = [person for each, person in others.items() if not each.means("youngest")] or [*others.values()]
            return grown[-1] if grown else self.context.asked_person or self.context.person or self.new(OTHER)
        if kind in ("mother", "father") and means(mentions.holder_of(word), CHILD):
            return SPOUSE  # 애들 엄마
        follows_a_stranger = others and kind_of([*others.values()][-1]) == OTHER and USER not in self.named.values()
        if mentions.is_somebody_elses(word) or (kind == CHILD and follows_a_stranger):
            kind = "stranger"
        if kind == PARENTS:
            return "father" if self.context.person == "father" else "mother"
        return self._one_of(NUMBERED[kind], word) if kind in NUMBERED else kind

    def _one_of(self, kind: str, word: Word) -> str:
        """The child, sibling or other whom the word fits, or else a new one."""
        traits = {"gender": mentions.gender_of(word), "age": mentions.age_beside(word, self.context.today)}
        ordinal = next((number for sense, number in ORDINALS.items() if word.means(sense) or word.is_after(sense)), 0)
        fitting = [person for person in self.of_kind(kind) if self._fits(person, word, **traits)]
        current = [person for person in (self.context.asked_person, self.context.person) if person in fitting]
        if kind == CHILD and ordinal:
            person = f"{CHILD}:{ordinal}"
        else:
            person = (current or fitting)[-1 if word.means("youngest") else 0] if fitting else self.new(kind)
        self._met[person].update({key: value for key, value in traits.items() if value is not None})
        return person

    def _fits(self, person: str, word: Word, gender: Any, age: Any) -> bool:
        known, is_named = self._met[person], person in self.named.values()
        if kind_of(person) == OTHER and not is_named and person != self.context.person:
            return False
        if (gender and known.get("gender", gender) != gender) or (is_named and mentions.stage_of(word)):
            return False
        if "age" not in known or self.message.has("amending", "mistake"):
            return True
        if age is not None:  # a year may have passed since an earlier message
            return bool(abs(known["age"] - age) <= (person in self.context.people))
        return bool(known["age"] <= TODDLER or not word.means("youngest") or word.text == "막내")
