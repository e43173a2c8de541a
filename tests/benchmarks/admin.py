"""How long the admin's pages take at 200,000 messages: `python -m tests.benchmarks.admin`."""

import os
import random
import statistics
import time
from datetime import timedelta

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"  # a scratch database, or TEST_DATABASE_URL
django.setup()

from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.utils import timezone

from accounts.models import User
from chatbot.models import Message, Room
from chatbot.models.feedback import Feedback

ROOMS, TURNS_A_ROOM, LONG_ROOM_TURNS, DAYS = 4750, 20, 5000, 30
CARD = {"id": "gov24:1", "name": "월세 지원", "verdict": "likely", "url": "", "benefit": "월 20만 원을 지원해요. " * 12}


def fill(room, turns, rng):
    when = timezone.now() - timedelta(days=rng.uniform(0, DAYS))
    asked = [
        Message(room=room, role="user", content=f"월세 도움이 필요해요 {n}", created_at=when) for n in range(turns)
    ]
    answers = [answer_to(question, rng) for question in Message.objects.bulk_create(asked)]
    rated = rng.sample(Message.objects.bulk_create(answers), turns // 20)
    Feedback.objects.bulk_create(Feedback(message=each, rating=rng.choice(["helpful", "unhelpful"])) for each in rated)


def answer_to(question, rng):
    route = rng.choice(["policy", "chat"])
    return Message(
        room=question.room,
        question=question,
        created_at=question.created_at,
        role="assistant",
        content="**월세 지원**을 받으실 수도 있어요. 조건을 함께 살펴볼게요. " * 8,
        route=route,
        status="failed" if rng.random() < 0.01 else "complete",
        sources=[CARD] * 4 if route == "policy" else [],
        flags=["empty_handed"] if rng.random() < 0.04 else [],
        diagnostics={"query": question.content},
        first_word_ms=rng.randrange(300, 900),
        prompt_tokens=1500,
        memory_tokens=1000,
        history_tokens=4000,
    )


def seconds_for(client, path):
    began = time.perf_counter()
    assert client.get(f"/admin/{path}").status_code == 200
    return time.perf_counter() - began


def main():
    call_command("migrate", verbosity=0)
    rng = random.Random(1)
    users = User.objects.bulk_create(User(username=f"user{n}") for n in range(2000))
    long_room, *rooms = Room.objects.bulk_create(Room(owner=rng.choice(users), title="월세") for _ in range(ROOMS + 1))
    fill(long_room, LONG_ROOM_TURNS, rng)
    for room in rooms:
        fill(room, TURNS_A_ROOM, rng)
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")
    client = Client(headers={"host": "localhost"})
    client.force_login(User.objects.create_superuser("admin"))
    print(f"{Message.objects.count():,} messages on {connection.vendor}; the median of five loads")
    for path in (
        "",
        "accounts/user/",
        "chatbot/access/",
        *(
            f"chatbot/room/?{query}"
            for query in ("", "q=nowhere", "route=policy", "status=failed", "feedback__rating=helpful")
        ),
        f"chatbot/room/{long_room.id}/change/?page=11",
        *(
            f"chatbot/answer/?{query}"
            for query in ("", "q=nowhere", "queue=all", "route__exact=policy", "feedback__rating__exact=helpful")
        ),
        f"chatbot/answer/{Message.objects.last().pk}/change/",
    ):
        print(f"{statistics.median(seconds_for(client, path) for _ in range(5)):6.2f} s  /admin/{path}")


if __name__ == "__main__":
    main()
