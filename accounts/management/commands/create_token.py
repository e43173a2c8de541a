from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.hashers import make_password
from django.core.management import BaseCommand, call_command
from django.db import transaction

from accounts.models import User
from accounts.tokens import issue_token


class Command(BaseCommand):
    help = "Prints a new API token for each user, creating the users that are missing."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("usernames", nargs="+", metavar="USERNAME")

    def handle(self, *, usernames: list[str], **options: Any) -> None:
        call_command("migrate", verbosity=0)
        with transaction.atomic():
            for username in usernames:
                user, _ = User.objects.get_or_create(username=username, defaults={"password": make_password(None)})
                self.stdout.write(issue_token(user))
