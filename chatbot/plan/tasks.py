from celery import shared_task

from chatbot.plan import making


@shared_task
def make_plan(owner_id: int) -> None:
    making.make_plan(owner_id)


@shared_task
def sweep() -> None:
    for owner_id in making.lost_plans():
        make_plan.delay(owner_id)
