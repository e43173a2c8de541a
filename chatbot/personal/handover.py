"""A guest who signs in to an account that they already had brings along what they did as a guest."""

from django.db import transaction
from django.dispatch import receiver

from accounts.guests import guest_signed_in
from accounts.models import User
from chatbot.erasure import delete_account
from chatbot.facts.ledger import amending
from chatbot.memory.forgetting import raise_epoch
from chatbot.memory.upkeep import drop_room
from chatbot.models.plans import Plan


@receiver(guest_signed_in)
@transaction.atomic
def hand_over(guest: User, member: User, **_: object) -> None:
    """Where the two disagree on a fact, the later statement holds, as it does within one account."""
    with amending(member):
        for room in guest.rooms.select_for_update(no_key=True):
            drop_room(room)  # its working memory is cached under the guest's id
        guest.rooms.update(owner=member)
        guest.facts.update(owner=member)
    raise_epoch(member)  # so that recall reads the older messages in their order
    guest.saved_policies.exclude(policy__saves__user=member).update(user=member)
    if not Plan.objects.filter(owner=member).exists():
        Plan.objects.filter(owner=guest).update(owner=member)
    delete_account(guest)
