import re
from datetime import date

import pytest
from django.test import Client

from accounts.models import User, family_of
from chatbot.learning.editing import forget_everything, set_facts
from policies.importing import load_starter
from policies.models import Policy
from policies.models.saved import Stage
from policies.saved.tasks import post_openings
from policies.saved.tracking import move_to
from tests.chatbot.checkup.respondent import go_through, screen_at
from tests.chatbot.plan.planning import ask, plan_for

MAN = 10_000
WIDOW = {
    "age": {"typed": "72"},
    "gender": "female",
    "household_size": {},
    "region": "충청남도",
    "district": "충청남도 공주시",
    "employment": "unemployed",
    "pension": {"typed": "30"},
    "housing": "monthly_rent",
    "deposit": 0,
    "rent": 20 * MAN,
    "savings": 300 * MAN,
    "occupational_pension": False,
    "wealthy_relatives": False,
}


@pytest.fixture
def owner(client, user):
    client.force_login(user)
    return user


def claims_on(page):
    return {claim.name: claim for claim in page.context["report"].claims.to_make}


def answer(client, screen, **form):
    return client.post(f"/checkup/?ask={screen}", form)


def test_a_visitor_with_no_account_ends_at_a_plan_with_their_own_amounts(client, db):
    asked, plan = go_through(client, WIDOW)
    amounts = {name: claim.estimate.low for name, claim in claims_on(plan).items()}
    assert (amounts["기초연금"], amounts["주거급여"]) == (349_700, 200_000)
    assert amounts["생계급여"] == 820_556 - 349_700 - 300_000
    assert "720,556원" in plan.text
    assert len(asked) <= 16
    assert User.objects.get().is_guest


def test_looking_or_answering_wrongly_makes_no_guest(client, db):
    page = answer(client, "age", typed="이백")
    assert page.context["error"]
    assert 'value="이백"' in page.text
    assert not User.objects.exists()


def test_what_a_chat_told_is_not_asked_again(client, owner):
    set_facts(owner, {"age": 72, "household_size": 1, "region": "공주시", "pension": 30 * MAN})
    asked, _ = go_through(client, WIDOW)
    assert not {"age", "household_size", "region", "district", "pension"} & set(asked)
    assert family_of(owner).get("", "rent") == 20 * MAN


def test_the_well_off_are_asked_what_kind_of_home_they_have_and_nothing_of_its_worth(client, db):
    asked, plan = go_through(client, WIDOW | {"age": 40, "employment": "employed", "wage": 900 * MAN})
    assert asked[-2:] == ["wage", "housing"]
    assert not claims_on(plan)
    assert "생계급여" in [one.name for one in plan.context["report"].claims.refused]


def test_not_knowing_gives_a_range_and_is_asked_again_next_time(client, owner):
    _, plan = go_through(client, WIDOW | {"rent": None})
    housing = claims_on(plan)["주거급여"].estimate
    assert housing.low < housing.high
    assert go_through(client, WIDOW)[0] == ["rent", "receives"]


@pytest.mark.parametrize(
    ("language", "typed", "won"),
    [("ko", "35", 350_000), ("ko", "34.97", 349_700), ("ko", "３５ 만원", 350_000), ("en", "350,000", 350_000)],
)
def test_a_sum_is_read_in_the_unit_beside_its_field(client, owner, settings, language, typed, won):
    client.cookies[settings.LANGUAGE_COOKIE_NAME] = language
    answer(client, "rent", typed=typed)
    assert family_of(owner).get("", "rent") == won


@pytest.mark.parametrize(("language", "typed"), [("ko", 350_000), ("en", 35)])
def test_a_sum_that_may_be_in_the_other_unit_is_asked_about(client, owner, settings, language, typed):
    client.cookies[settings.LANGUAGE_COOKIE_NAME] = language
    assert [each.value for each in answer(client, "rent", typed=typed).context["meanings"]] == [typed, typed * MAN]
    assert family_of(owner).get("", "rent") is None


@pytest.mark.parametrize(
    ("screen", "form"),
    [
        ("rent", {"typed": ""}),
        ("rent", {"typed": "-5"}),
        ("rent", {"choice": "9" * 5000}),
        ("age", {"typed": "200"}),
        ("born", {}),
        ("housing", {"choice": "castle"}),
        ("household_size", {"child": "99"}),
    ],
)
def test_an_impossible_answer_is_refused_on_the_same_screen(client, owner, screen, form):
    assert answer(client, screen, **form).context["error"]
    assert not owner.facts.exists()


@pytest.mark.parametrize("screen", ["name", "age.mother", "groups", "age.\0"])
def test_an_address_of_no_question_leads_to_the_next_one(client, owner, screen):
    assert screen_at(client.get("/checkup/", {"ask": screen}).url) == "age"


def test_someone_ticked_by_mistake_leaves_no_trace(client, owner):
    answer(client, "household_size", **{"with": "spouse", "child": "2"})
    answer(client, "household_size", child="1")
    household = family_of(owner).household_of()
    assert [member.relation for member in household.members] == ["applicant", "child"]
    assert (household.household_size, household.children, household.applicant.marital) == (2, 1, None)


def test_a_disability_ticked_on_going_back_is_asked_about(client, owner):
    go_through(client, WIDOW)
    assert screen_at(answer(client, "emergency", ticked=".groups.disabled").url) == "disability"
    answer(client, "emergency")
    assert not family_of(owner).person_of().groups


def test_only_the_extras_that_are_ticked_are_asked_about(client, owner):
    asked, _ = go_through(client, WIDOW | {"has_car": {"ticked": ".debts.None"}, "debts": 1000 * MAN})
    assert {"debts", "other_property", "family_support", "car_value"} & set(asked) == {"debts"}
    assert family_of(owner).get("", "debts") == 1000 * MAN


def test_what_is_received_leaves_the_total_and_is_kept_of_the_one_who_gets_it(client, owner):
    with_mother = {"age": 50, "household_size": {"with": "mother"}, "age.mother": 80, "pension.mother": 0}
    received = {
        "job_loss": "none",
        "employment.mother": "unemployed",
        "receives": {"ticked": "mother.receives.기초연금"},
    }
    _, plan = go_through(client, WIDOW | with_mother | received)
    assert "기초연금" not in claims_on(plan)
    assert family_of(owner).get("mother", "receives") == ["기초연금"]
    answer(client, "receives")
    assert "기초연금" in claims_on(client.get("/plan/"))


def test_a_parent_who_lives_elsewhere_gets_a_plan_of_their_own(client, owner):
    set_facts(owner, {"age": 45, "wage": 500 * MAN})
    hers = {f"{screen}.mother": value for screen, value in WIDOW.items()}
    hers |= {"household_size.mother": 1, "district": WIDOW["district"]}
    _, plan = go_through(client, hers, "/checkup/?for=mother")
    assert "720,556원" in plan.text
    assert family_of(owner).stated[""] == {"age": 45, "wage": 500 * MAN}
    assert "만 72세" in client.get("/plan/sheet/?for=mother").text


def test_every_stored_answer_can_be_opened_and_changed(client, owner):
    go_through(client, WIDOW)
    for screen in client.get("/checkup/answers/").context["screens"]:
        assert client.get("/checkup/", {"ask": screen.id}).status_code == 200
    answer(client, "rent", typed="15")
    assert claims_on(client.get("/plan/"))["주거급여"].estimate.low == 15 * MAN


def test_the_plan_puts_what_cannot_wait_first_and_lists_each_document_once(client, owner):
    closed = {"age": 57, "job_loss": "closed_business", "left_work": "2026-05-01", "months_worked": 60}
    _, plan = go_through(client, WIDOW | closed | {"insured": False, "last_wage": 0, "housing": "family"})
    order = [name for name in claims_on(plan) if name != "의료급여"]
    assert order == ["긴급복지 생계지원", "생계급여", "문화누리카드", "국민취업지원제도"]
    documents = [line.name for line in plan.context["report"].checklist]
    assert (documents[0], documents.count("통장 사본"), "임대차계약서" in documents) == ("신분증", 1, False)


def test_the_sheet_is_in_korean_for_an_english_reader(client, owner, settings):
    client.cookies[settings.LANGUAGE_COOKIE_NAME] = "en"
    _, plan = go_through(client, WIDOW | {"pension": 30 * MAN})
    assert "Basic Pension (기초연금)" in plan.text
    page, _, sheet = client.get("/plan/sheet/").text.partition('lang="ko">\n  <header>')
    assert "welfare counter" in page
    assert "☐ 기초연금</th><td>월 349,700원" in sheet


def test_an_english_reader_can_find_their_province(client, owner, settings):
    client.cookies[settings.LANGUAGE_COOKIE_NAME] = "en"
    labels = re.findall(r'name="choice" value="[^"]+">([^<]+)', client.get("/checkup/?ask=region").text)
    assert (len(labels), labels[0]) == (17, "Busan (부산광역시)")
    assert all(label[0].isascii() for label in labels)


def test_in_a_new_year_the_plan_says_which_figures_it_still_uses(client, owner, settings):
    assert "년 기준으로" not in go_through(client, WIDOW)[1].text
    settings.POLICIES_AS_OF = date(2027, 1, 1)
    plan = client.get("/plan/")
    assert "일부 금액은 2026년 기준으로" in plan.text
    assert claims_on(plan)["생계급여"].estimate.low == 875_533 - 349_700 - 300_000


def test_nobody_else_sees_the_answers(client, owner, stranger):
    go_through(client, WIDOW)
    other = Client()
    other.force_login(stranger)
    assert not any("공주시" in other.get(path).text for path in ("/plan/", "/plan/sheet/", "/checkup/answers/"))


def test_a_stored_plan_never_offers_what_a_formula_refuses_or_the_user_has(client, owner, room):
    load_starter()
    ask(room, "주거급여나 월세 지원 있어요?")
    go_through(client, WIDOW)
    report = plan_for(owner)
    names = [each.name for each in (*report.claims.to_make, *report.entries)]
    assert names.count("주거급여") == 1
    assert "기초연금" in names
    move_to(owner, Policy.objects.get(name="기초연금"), Stage.RECEIVED)
    Policy.objects.filter(name="문화누리카드").update(hidden=True)
    assert not {"기초연금", "문화누리카드"} & claims_on(client.get("/plan/")).keys()
    set_facts(owner, {"savings": 90_000 * MAN})
    report = client.get("/plan/").context["report"]
    assert report.outdated
    assert "주거급여" not in [each.name for each in (*report.claims.to_make, *report.entries)]


def test_forgetting_everything_leaves_no_plan_and_no_notice_of_a_birthday(client, owner):
    load_starter()
    go_through(client, WIDOW | {"age": {"typed": "64"}, "born": "1961-08-01", "job_loss": "none"})
    post_openings()
    assert "생일" in client.get("/notices/").text
    forget_everything(owner)
    assert not owner.notices.exists()
    assert not claims_on(client.get("/plan/"))
    assert "공주시" not in client.get("/plan/sheet/").text
