"""Tells users that a saved policy's deadline is near."""

from accounts.clock import today
from policies.deadlines import days_left
from policies.models import Policy
from policies.models.saved import Notice, Occasion, SavedPolicy, Stage
from policies.periods import Period

# Due from this many days before the deadline on, so that a missed day only makes a reminder late. Nearest first.
DUE_FROM = {Occasion.DAY_LEFT: 1, Occasion.WEEK_LEFT: 7}


def post_reminders() -> None:
    waiting = SavedPolicy.objects.filter(stage=Stage.INTERESTED, user__is_active=True)
    for policy in Policy.objects.listed().filter(id__in=waiting.values("policy")).only("period"):
        window = Period.from_json(policy.period).window(today())
        if occasion := _occasion(days_left(window, today())):
            users = waiting.filter(policy=policy).values_list("user", flat=True)
            due = [Notice(user_id=user, policy=policy, occasion=occasion, closes=window.closes) for user in users]
            Notice.objects.bulk_create(due, ignore_conflicts=True)


def _occasion(days: int | None) -> Occasion | None:
    return next((occasion for occasion, limit in DUE_FROM.items() if days is not None and days <= limit), None)
