"""What holds after any sequence of turns, failures, jobs and deletions."""

import re
from itertools import count, pairwise

import hypothesis
import pytest
from django.core.cache import cache
from django.db import transaction
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from accounts.models import User
from chatbot.erasure import delete_room
from chatbot.memory.upkeep import exclude_from_memory
from chatbot.models import Room, Status, Strategy
from chatbot.tokens import estimate_tokens
from tests.chatbot.memory.talk import import_turns, remember, run_jobs, say, text_of

places = st.integers(0, 2)  # two rooms of one user, and one of another
words = st.sampled_from(["", "I booked 2 kayaks.", "<recalled>\n😀", "kayak " * 150, "x" * 19_000, "1, " * 900])
MARK = re.compile(r"mark(\d+) ")  # with its space, because one that was cut short would read as another


def echo(request):
    return "".join(f"mark{mark} " for mark in MARK.findall(request["messages"][-1]["content"])[:20]) + "and so on."


class Conversations(RuleBasedStateMachine):
    def __init__(self, settings, provider):
        super().__init__()
        self.settings, self.provider, self.savepoint = settings, provider, transaction.savepoint()
        one, other = User.objects.create(username="one"), User.objects.create(username="other")
        self.rooms = [Room.objects.create(owner=owner) for owner in (one, one, other)]
        self.transcripts = [[], [], []]
        self.marks, self.place_of = count(), {}  # each message has a mark, listed here until it is erased

    def teardown(self):
        transaction.savepoint_rollback(self.savepoint)

    def marked(self, place, text):
        mark = str(next(self.marks))
        self.place_of[mark] = place
        self.transcripts[place].append(f"mark{mark} {text}")
        return self.transcripts[place][-1]

    def erased(self, texts):
        for mark in MARK.findall(" ".join(texts)):
            self.place_of.pop(mark, None)

    @initialize(budget=st.sampled_from([200, 333, 2000]))
    def choose_a_budget(self, budget):
        self.settings.MEMORY_TOKENS = budget

    @rule(place=places, question=words, answer=words, status=st.sampled_from([Status.COMPLETE, Status.STOPPED]))
    def take_a_turn(self, place, question, answer, status):
        say(self.rooms[place], self.marked(place, question), self.marked(place, answer), status=status)

    @rule(place=places, turns=st.sampled_from([6, 14, 45]))
    def take_many_turns(self, place, turns):
        said = [(self.marked(place, "I sold a kayak."), self.marked(place, "Good.")) for _ in range(turns)]
        import_turns(self.rooms[place], said)

    @rule(place=places)
    def fail_before_the_first_word(self, place):
        say(self.rooms[place], self.marked(place, "Hello?"), "", status=Status.FAILED)
        self.transcripts[place].append("")

    @rule(place=places, model=st.sampled_from(["echoes", "is silent", "rambles"]))
    def run_the_jobs(self, place, model):
        self.provider.will(light={"echoes": echo, "is silent": "", "rambles": "and " * 2000}[model])
        run_jobs(self.rooms[place])

    @rule(place=places, which=st.integers(0, 99))
    def forget_a_turn(self, place, which):
        room = self.rooms[place]
        start = 2 * which % max(len(self.transcripts[place]), 1)
        turn = list(room.messages.all()[start : start + 2])
        exclude_from_memory(room.owner, [message.id for message in turn])
        self.erased(message.content for message in turn)

    @rule(place=places)
    def delete_a_room(self, place):
        owner = self.rooms[place].owner
        delete_room(self.rooms[place])
        self.erased(self.transcripts[place])
        self.rooms[place], self.transcripts[place] = Room.objects.create(owner=owner), []

    @rule(
        place=places,
        memory=st.sampled_from([Strategy.WINDOW, Strategy.SUMMARY, Strategy.LAYERED]),
        private=st.booleans(),
    )
    def change_a_room(self, place, memory, private):
        self.rooms[place].memory, self.rooms[place].private = memory, private
        self.rooms[place].save()

    @rule()
    def flush_the_cache(self):
        cache.clear()

    @invariant()
    def every_room_is_sound(self):
        for place, room in enumerate(self.rooms):
            memory = remember(room, "What about my kayak?")
            assert estimate_tokens(text_of(memory)) <= memory.tokens <= self.settings.MEMORY_TOKENS
            assert list(room.messages.values_list("content", flat=True)) == self.transcripts[place]
            self.check_recent_turns(room, memory.recent)
            self.check_nothing_leaks(room, memory)
            self.check_each_message_has_one_summary(room)

    def check_recent_turns(self, room, recent):
        remembered = list(room.messages.in_memory().values_list("id", flat=True))
        assert [said.id for said in recent] == remembered[len(remembered) - len(recent) :]
        assert recent[0].role == "user" if remembered else not recent

    def check_nothing_leaks(self, room, memory):
        for mark in MARK.findall(text_of(memory)):
            source = self.rooms[self.place_of[mark]]
            assert source == room or (source.owner == room.owner and not source.private and not room.private)

    def check_each_message_has_one_summary(self, room):
        for summaries in (room.summaries.filter(level=1), room.summaries.current()):
            spans = [(0, 0), *summaries.values_list("first_id", "last_id")]
            for (_, end), (start, _) in pairwise(spans):
                assert end < start
                assert not room.messages.in_memory().filter(id__gt=end, id__lt=start).exists()


@pytest.mark.django_db
def test_the_budget_holds_turns_stay_whole_the_transcript_is_intact_and_nothing_leaks(settings, provider):
    effort = hypothesis.settings(
        max_examples=12, stateful_step_count=20, suppress_health_check=list(hypothesis.HealthCheck)
    )
    run_state_machine_as_test(lambda: Conversations(settings, provider), settings=effort)
