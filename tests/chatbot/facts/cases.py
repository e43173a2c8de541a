"""The labelled conversations of cases.txt, and a way to replay one without a database."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from django.utils import timezone

from chatbot.facts.profile import Standing
from chatbot.facts.reading import read_message

LABELLED_ON = date(2026, 12, 25)


@dataclass(frozen=True)
class Case:
    line: int
    messages: list[str]
    expected: dict[str, list[str]]
    either: list[str]
    missed: bool

    def judged(self, profile):
        listed = {key: value if isinstance(value, list) else [value] for key, value in profile.items()}
        return {(key, str(value)) for key, values in listed.items() if key not in self.either for value in values}


def parse(number, line):
    said, _, labels = line.removeprefix("! ").partition(" =>")
    expected, either = {}, []
    for label in filter(None, map(str.strip, labels.split(";"))):
        if label.startswith("~"):
            either += label[1:].split(",")
        else:
            key, values = label.split("=")
            expected[key] = values.split(",")
    return Case(number, said.split(" || "), expected, either, missed=line.startswith("! "))


def profile_after(messages):
    standing, previous, expecting, just_said = Standing(), "", "", []
    for message in messages:
        if message.startswith("?"):
            expecting = message[1:]
            continue
        reading = read_message(message, standing.context(expecting, previous))
        if request := reading.forget:
            gone = [fact for fact in standing.by_slot.values() if request.covers(fact)]
            gone += just_said if request.just_said else []
            standing = Standing(fact for fact in standing.by_slot.values() if fact not in gone)
        just_said = [standing.hear(statement, timezone.now()) for statement in reading.statements]
        previous, expecting = "" if reading.forget else message, ""
    return standing.person.known()


LINES = (Path(__file__).parent / "cases.txt").read_text(encoding="utf-8").splitlines()
CASES = [parse(number, line) for number, line in enumerate(LINES, 1) if line and not line.startswith("#")]
