from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from policies.models import ImportRun, Policy
from policies.saved.arrivals import MOST_A_WEEK
from policies.saved.tasks import post_notices
from policies.stated import Stated
from tests.fixtures.facts import give_profile
from tests.policies.factories import make_record, stock
from tests.policies.saved.together import run_together

pytestmark = pytest.mark.usefixtures("unindexed")


def for_the_young(name, region="대구광역시", **fields):
    return make_record(name=name, stated=Stated(min_age=19, max_age=34, region=region), **fields)


def finish_import(*records):
    stock(*records)
    ImportRun.objects.create(name="정부24", status=ImportRun.Status.DONE, sources="gov24")


def told(user):
    return sorted(notice.policy.name for notice in user.notices.all())


@pytest.fixture(autouse=True)
def profile(user):
    return give_profile(user, age=29, region="대구광역시 수성구")


@pytest.fixture
def catalogue(db):
    finish_import(for_the_young("처음부터 있던 사업"))


def test_the_first_import_of_a_source_is_no_news(user, catalogue):
    post_notices()
    assert told(user) == []


def test_nor_is_a_first_import_that_has_not_finished(user):
    stock(for_the_young("절반만 들어온 사업"))
    post_notices()
    assert told(user) == []


def test_a_later_import_tells_once_of_what_fits(user, catalogue):
    finish_import(
        for_the_young("면접 정장 대여"),
        for_the_young("다른 지역 사업", region="울산광역시"),
        for_the_young("끝난 사업", period_text="2026.01.02 ~ 2026.02.27"),
        for_the_young("어업인 안전 장비 지원", audience="어업인"),
        make_record(name="조건을 알 수 없는 사업"),
    )
    post_notices()
    post_notices()
    assert told(user) == ["면접 정장 대여"]


def test_a_first_notice_from_staff_is_news(user):
    stock(for_the_young("자격증 응시료", id="notice:1"))
    post_notices()
    assert told(user) == ["자격증 응시료"]


def test_one_programme_from_two_sources_is_told_of_once(user, catalogue):
    finish_import(for_the_young("청년 교통비", audience="19~34세 청년"))
    post_notices()
    stock(for_the_young("청년 교통비", audience="19~34세 청년", id="staff:1"))
    post_notices()
    assert told(user) == ["청년 교통비"]


@pytest.mark.django_db(transaction=True)
def test_a_large_import_is_capped_even_under_concurrent_jobs(user, catalogue):
    finish_import(*(for_the_young(f"새 사업 {number}") for number in range(20)))
    run_together(post_notices)
    post_notices()
    assert len(told(user)) == MOST_A_WEEK


def test_what_came_before_someone_joined_is_no_news_to_them(user, catalogue):
    finish_import(for_the_young("면접 정장 대여"))
    user.date_joined = timezone.now()
    user.save()
    post_notices()
    assert told(user) == []


def test_news_goes_stale(user, catalogue):
    stock(for_the_young("자격증 응시료", id="notice:1"))
    Policy.objects.update(added_at=F("added_at") - timedelta(days=4))
    user.date_joined -= timedelta(days=30)
    user.save()
    post_notices()
    assert told(user) == []
