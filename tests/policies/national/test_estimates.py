from datetime import date

import pytest
from django.utils import translation

from policies.data_files import read_yaml
from policies.national.estimates import FORMULAS, name_of
from policies.national.events import EVENTS
from policies.national.figures import parameters
from policies.national.services import SERVICES, SITUATIONS, services_for
from policies.national.wording import won_between
from policies.national.zones import zones_of
from policies.sources.starter import ids_by_name, programmes
from tests.policies.national.households import MAN, adult, child, of, outlook, paid, renting, settled, spouse, worker

WIDOW = {"age": 72, "pension": 30 * MAN}


def offered(outlook):
    return {FORMULAS[one.programme].names[0] for one in outlook.estimates if one.verdict != "no"}


def test_every_computed_record_has_a_formula_and_every_figure_a_source():
    assert set(FORMULAS) == {id for id, programme in programmes().items() if programme.computed}
    assert all(edition.source for parameter in parameters().values() for edition in parameter.editions)


def test_basic_pension_lowers_livelihood_benefit_and_child_allowance_does_not():
    assert paid("생계급여", WIDOW) == 820_556 - 300_000 - 349_700
    assert paid("생계급여", adult(), child(0)) == 1_343_773


def test_jobseekers_benefit_counts_as_income_and_bars_its_alternatives():
    laid_off = adult(job_loss="involuntary", left_work="2026-05-01", months_worked=30, last_wage=300 * MAN)
    assert offered(settled(laid_off)) == {"구직급여"}
    assert {"생계급여", "긴급복지", "국민취업지원"} <= offered(settled(laid_off | {"insured": False}))


def test_programmes_that_overlap_are_added_up_once():
    result = settled(adult(job_loss="closed_business", left_work="2026-06-01", months_worked=30, insured=False))
    assert result.totals.monthly.low == result.totals.monthly.high == 820_556
    assert result.instead_of(of("긴급복지", result)).name == "생계급여"


def test_high_ends_that_turn_on_the_same_unknown_are_not_added_up():
    monthly = outlook({"employment": "unemployed", "job_loss": "involuntary"}, children=2).totals.monthly
    assert len(monthly.parts) > 1
    assert (monthly.is_known, str(monthly)) == (False, "아직 몰라요")


def test_what_is_likely_is_a_floor_while_the_rest_is_open():
    assert (
        str(outlook({"age": 30}, child(0), region="서울특별시", children=1, household_size=2).totals.monthly)
        == "110만 원 이상"
    )


def test_one_open_part_leaves_the_total_a_range():
    monthly = settled(WIDOW, region=None, **renting(50 * MAN)).totals.monthly
    assert (monthly.high - monthly.low, monthly.has_a_ceiling) == (369_000 - 212_000, True)


def test_totals_keep_periods_apart_and_set_aside_what_is_received():
    totals = settled(adult(receives=["아동 수당"], other_income=900 * MAN), child(0), child(9)).totals
    assert [total.high for total in (totals.monthly, totals.once, totals.received)] == [100 * MAN, 300 * MAN, 10 * MAN]


def test_what_follows_a_birth_is_told_but_not_added_up():
    result = settled(worker(400 * MAN, 31, groups=["pregnant"], babies_expected=2), spouse(worker(400 * MAN)))
    amounts = {FORMULAS[one.programme].names[0]: one.high // MAN for one in result.estimates if one.later}
    assert amounts == {"첫만남": 500, "부모급여": 200, "아동수당": 20, "육아휴직": 250, "출산전후휴가": 220}
    assert (result.totals.monthly.high, result.totals.once.high) == (0, 200 * MAN)


def test_an_unknown_fact_gives_a_range_and_is_named():
    estimate = of("주거급여", settled(WIDOW, region=None, **renting(50 * MAN)))
    assert (estimate.verdict, estimate.low, estimate.high) == ("likely", 212_000, 369_000)
    assert estimate.needs == ("사는 곳",)


def test_an_income_that_may_be_incomplete_can_rule_out_but_never_confirm():
    assert of("생계급여", settled(worker(50 * MAN), spouse({}))).verdict == "unknown"
    assert of("생계급여", settled(worker(500 * MAN), spouse({}))).verdict == "no"


def test_a_stated_total_is_not_counted_twice():
    assert (
        paid("생계급여", {"age": 80, "receives": ["기초연금"], "pension": 10 * MAN}, monthly_income=449_700) == 370_856
    )


def test_a_recipient_is_known_to_be_under_the_line():
    assert of("차상위", outlook({"age": 50, "receives": ["생계급여"]}, household_size=1)).verdict == "likely"


def test_a_refusal_says_by_how_much_it_missed():
    reason = of("생계급여", settled(adult(other_income=90 * MAN))).reason
    assert reason == "소득인정액이 90만 원으로, 기준 820,556원보다 79,444원 많아요."


def test_a_car_that_alone_stands_in_the_way_is_pointed_out():
    estimate = of("생계급여", settled(adult(), has_car=True, car_value=900 * MAN, car_year=2022))
    assert estimate.verdict == "no"
    assert "900만 원" in estimate.note


def test_a_programme_that_nothing_points_to_is_left_out_but_can_be_asked_about():
    result = settled(worker(300 * MAN, disability=None))
    assert "장애인연금" not in [one.name for one in result.estimates]
    assert result.ask(programmes=[of("장애인연금", result).programme]) is None  # the pay rules it out
    poorer = settled(adult(disability=None))
    assert poorer.ask(programmes=[of("장애인연금", poorer).programme]).key == "disability"


def test_questions_begin_with_what_moves_most_and_can_be_skipped():
    assert outlook().question.key == "age"
    assert outlook(WIDOW).question.key == "household_size"
    assert outlook(WIDOW, household_size=1).question.key == "housing"
    assert outlook(WIDOW, household_size=1).ask(skip={"housing"}).key == "savings"


def test_a_question_about_another_member_names_them():
    question = settled(worker(50 * MAN), spouse({"age": 40, "employment": "employed"})).question
    assert (question.key, question.member) == ("wage", 1)
    assert question.text.startswith("배우자")


def test_a_lapsed_figure_says_its_year_and_rules_nobody_out_near_the_line():
    def next_year(income):
        return of("기초연금", settled(adult(70, other_income=income), on=date(2027, 1, 1)))

    assert [next_year(man * MAN).verdict for man in (200, 260, 280)] == ["likely", "unknown", "no"]
    assert any("2026년" in line for line in next_year(200 * MAN).assumes)


def test_a_new_years_figures_take_over_on_its_first_day():
    days = date(2026, 12, 31), date(2027, 1, 1)
    assert [paid("생계급여", adult(), on=day) for day in days] == [820_556, 875_533]
    assert [paid("주거급여", adult(), on=day, **renting(50 * MAN)) for day in days] == [369_000, 381_000]


def test_an_english_reader_gets_english_and_the_korean_name():
    with translation.override("en"):
        estimate = of("기초연금", settled(WIDOW))
        assert estimate.to_json()["amount"] == "349,700 won a month"
    assert "기초연금" in estimate.name


@pytest.mark.parametrize(
    ("scheme", "region", "zones"),
    [
        ("rent", "인천광역시 제물포구", {"capital_area"}),
        ("assets", "인천광역시", {"metropolitan"}),
        ("assets", "경상남도", {"metropolitan", "elsewhere"}),
        ("rent", "전남광주통합특별시 광산구", {"metropolitan"}),
        ("rent", "전남광주통합특별시 순천시", {"elsewhere"}),
        ("town", "경기도 수원시 장안구", {"large"}),
        ("town", "세종특별자치시", {"small"}),
        ("town", "대구광역시 군위군", {"large"}),
        ("town", "충청남도 부여군", {"rural"}),
        ("town", "nowhere", {"large", "small", "rural"}),
    ],
)
def test_zones(scheme, region, zones):
    assert zones_of(scheme, region) == zones


def test_someone_who_worked_part_time_is_not_given_a_full_timers_floor():
    laid_off = adult(job_loss="involuntary", months_worked=24, left_work="2026-06-30")
    part_time, full_time = (of("구직급여", outlook(laid_off | {"last_wage": pay * MAN})) for pay in (105, 230))
    assert (part_time.high, full_time.low) == (33_024, 66_048)


def test_maternity_pay_is_not_promised_until_it_is_known_that_the_mother_is_the_one_in_work():
    def verdict(gender):
        family = worker(300 * MAN, 33, gender=gender), spouse(adult(33)), child(0, born="2026-06-20")
        return of("출산휴가", outlook(*family)).verdict

    assert [verdict(gender) for gender in ("female", None, "male")] == ["likely", "unknown", "no"]


def test_grandparents_who_raise_a_child_hear_of_single_parent_support():
    found = settled(adult(70, pension=0), child(10, relation="grandchild")).estimates
    assert [(one.verdict, one.high) for one in found if "한부모" in one.name] == [("unknown", 230_000)]


def test_every_service_names_a_situation_and_a_programme_that_exist():
    table = read_yaml(SERVICES)
    of_events = {step.partition(" if ")[2] for steps in read_yaml(EVENTS).values() for step in steps} - {""}
    assert {each for situations in table for each in situations.split(", ")} | of_events == SITUATIONS.keys()
    assert {name for names in table.values() for name in names} <= ids_by_name().keys()


def test_services_follow_from_any_members_situation():
    names = [name_of(id) for id in services_for(settled(worker(900 * MAN), adult(80, relation="parent")).case)]
    assert "노인장기요양보험" in names
    assert "양곡할인" not in names


@pytest.mark.parametrize("name", ["출산전후휴가", "육아휴직"])
@pytest.mark.parametrize(("months", "verdict"), [(4, "unknown"), (8, "likely")])
def test_leave_is_not_refused_on_the_months_worked_so_far(name, months, verdict):
    estimate = of(name, settled(worker(200 * MAN, 30, groups=["pregnant"], months_worked=months)))
    assert (estimate.verdict, estimate.high) == (verdict, 200 * MAN)
    assert ("180일" in estimate.note) == (verdict == "unknown")


@pytest.mark.parametrize(
    ("partner", "verdict"),
    [({}, "unknown"), ({"employment": "unemployed"}, "no"), ({"employment": "employed"}, "likely")],
)
def test_a_couples_total_does_not_show_that_only_one_of_them_earns(partner, verdict):
    result = settled({"age": 40, "employment": "employed"}, spouse(partner), monthly_income=300 * MAN)
    assert of("근로장려금", result).verdict == verdict


@pytest.mark.parametrize(("marital", "verdict"), [(None, "unknown"), ("single", "no")])
def test_someone_who_may_be_married_is_not_refused_on_one_earners_limit(marital, verdict):
    assert of("근로장려금", outlook(worker(280 * MAN, marital=marital))).verdict == verdict


@pytest.mark.parametrize(
    ("low", "high", "text"),
    [
        (34_970, 349_700, "최대 349,700원"),
        (15 * MAN, 63 * MAN, "15만 원~63만 원"),
        (35 * MAN, 369_000, "350,000원~369,000원"),
    ],
)
def test_a_range_is_worded_for_a_reader(low, high, text):
    assert won_between(low, high) == text


def test_a_gig_worker_is_not_given_an_employees_daily_amount():
    rider = adult(
        employment="freelancer", job_loss="involuntary", left_work="2026-06-01", months_worked=14, insured=True
    )
    benefit = of("구직급여", settled(rider))
    assert (benefit.verdict, benefit.amount) == ("unknown", "")
