from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.hashers import make_password
from django.core.management import BaseCommand, CommandError, call_command
from django.db import transaction

from accounts.models import User
from accounts.tokens import issue_token

LONGEST_NAME = 150


class Command(BaseCommand):
    help = "Prints a new API token for each user, creating the users that are missing."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("usernames", nargs="+", metavar="USERNAME")

    def handle(self, *, usernames: list[str], **options: Any) -> None:
        call_command("migrate", verbosity=0)
        with transaction.atomic():
            tokens = [issue_token(_user_named(username)) for username in usernames]
        self.stdout.write("\n".join(tokens))


def _user_named(username: str) -> User:
    if not 0 < len(username) <= LONGEST_NAME:
        raise CommandError(f"A username has 1 to {LONGEST_NAME} characters.")
    user, _ = User.objects.get_or_create(username=username, defaults={"password": make_password(None)})
    if not user.is_active:
        raise CommandError(f"{username} is deactivated, so a token would not work.")
    return user
