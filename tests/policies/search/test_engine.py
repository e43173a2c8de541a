import unicodedata
from dataclasses import replace
from datetime import date

import pytest

from accounts.household import Household
from accounts.person import Group, Housing, Person
from policies.eligibility.applicant import Applicant
from policies.importing import load_starter
from policies.models import Policy
from policies.search.engine import find_policies, policies_named, programmes_in, suggest_policies, warm_up
from policies.search.index.current import live_index
from policies.sources.starter import ids_by_name
from policies.stated import Stated
from tests.policies.factories import make_record, stock

IN_GWANAK = Person(age=27, region="서울특별시 관악구")
CLOSED = "2025.01.01~2025.01.31"


def names(matches):
    return [match.policy.name for match in matches]


def test_a_need_is_found_however_it_is_worded(catalogue):
    wordings = {
        "방세가 두 달째 밀렸어요": "관악 청년 월세 지원",
        unicodedata.normalize("NFD", "월세 지원"): "관악 청년 월세 지원",
        "공장이 문을 닫았어요": "구직급여",
        "I was laid off last week": "구직급여",
        "내배카": "국민내일배움카드",
        "근로장러금": "근로장려금",
        "국 민 내일 배움카드": "국민내일배움카드",
        "어제 있었던 일을 적어요. " * 1400 + "독감 주사 맞고 싶어요": "독감 예방접종",
    }
    assert {text: names(find_policies(text, IN_GWANAK))[0] for text in wordings} == wordings


def test_nothing_is_found_when_nothing_fits(catalogue):
    for text in ("", "?!", "\x00\ud800", "오늘 날씨 어때", "요트 월세 지원", "백일해 예방접종", "부모급여 신청"):
        assert find_policies(text, IN_GWANAK) == [], text


def test_a_story_that_never_names_its_need_is_understood(catalogue):
    assert names(find_policies("오늘 책상을 빼라는 말을 들었어요", IN_GWANAK))[0] == "구직급여"


def test_a_need_is_found_after_an_introduction(catalogue):
    text = "안녕하세요 27살이고 관악구 사는 간호조무사예요. 월세 지원 있나요?"
    assert names(find_policies(text, Person()))[0] == "관악 청년 월세 지원"
    assert names(find_policies("월세 살고 곧 이사해요. 독감 접종 지원되나요?", IN_GWANAK)) == ["독감 예방접종"]


def test_a_pet_or_a_wish_in_the_introduction_hides_no_help_for_the_household(catalogue):
    for text in ("고양이랑 둘이 사는데 월세 지원 있나요", "골프장에서 일하는데 월세 지원 있나요"):
        assert names(find_policies(text, IN_GWANAK))[0] == "관악 청년 월세 지원", text
    assert find_policies("고양이를 키우는데 독감 접종 지원되나요", IN_GWANAK) == []


def test_a_request_for_a_particular_thing_is_not_answered_by_its_neighbours(db):
    stock(make_record(name="치과 진료비 지원", summary="치아 치료"), make_record(name="장제급여", summary="장례 비용"))
    assert names(find_policies("치아 치료 지원", Person())) == ["치과 진료비 지원"]
    assert find_policies("치아 장식 지원", Person()) == []
    assert names(find_policies("장례 비용 지원", Person())) == ["장제급여"]
    assert find_policies("고양이 장례 비용 지원", Person()) == []


def test_a_need_is_not_answered_by_its_word_in_another_sense(db):
    stock(make_record(name="창업 보육 센터", summary="초기 기업 보육"))
    assert find_policies("보육 지원", Person()) == []


def test_two_letters_inside_other_words_are_not_a_match(db):
    stock(make_record(name="고용안정장려금"), make_record(name="면접 정장 대여"))
    assert names(find_policies("정장", Person())) == ["면접 정장 대여"]


def test_each_of_two_needs_gets_a_place(db):
    kinds = ("청년", "가구", "긴급", "특별", "한시")
    stock(*(make_record(name=f"{kind} 월세") for kind in kinds), make_record(name="국민 생활 틀니 시술 지원"))
    assert "국민 생활 틀니 시술 지원" in names(find_policies("월세가 밀렸고 틀니도 해야 해요", Person(), k=3))


def test_a_verb_is_not_repaired_into_a_noun(catalogue):
    assert find_policies("서랍 정리하고", IN_GWANAK) == []


def test_a_full_record_leads_a_bare_line_from_a_list(db):
    full = make_record(name="어르신 보청기 지원", benefit="구입비를 한 사람에게 한 번, 영수증을 확인한 뒤에 지급")
    stock(full, make_record(name="노인 보청기 지원", summary="보청기 지원", stated=Stated(outline_only=True)))
    assert names(find_policies("보청기", Person()))[0] == full.name


def test_a_card_is_as_popular_as_its_best_known_listing(db):
    card, listing = (make_record(id=id, name="노인 보청기 구입 도움") for id in ("gov24:CARD", "youthcenter:ROW"))
    others = (make_record(id=f"youthcenter:{number}", views=1) for number in range(20))
    stock(card, replace(listing, views=900, data_date=date(2020, 1, 1)), *others)
    assert {each.id: each.popularity for each in live_index.current().listings}[card.id] == 20 / 21


def test_own_district_leads_and_other_regions_are_left_out(catalogue):
    assert names(find_policies("월세", IN_GWANAK)) == ["관악 청년 월세 지원", "청년 월세 지원"]


def test_nationwide_policies_lead_while_the_region_is_unknown(catalogue):
    assert names(find_policies("월세", Person()))[0] == "청년 월세 지원"


def test_a_local_policy_is_found_while_the_region_is_unknown_if_it_is_the_only_answer(db):
    stock(make_record(name="수유 물품 나눔", agency="강원특별자치도 영월군", summary="산모에게 유축기 제공"))
    assert names(find_policies("breast pump", Person())) == ["수유 물품 나눔"]


def test_the_main_programme_for_a_need_leads_unless_the_question_says_more(db):
    stock(make_record(name="경관보전 직불금"), make_record(name="기본형 공익직접지불금"))
    stock(make_record(name="국민임대주택"), make_record(name="한부모가족 임대주택 특별공급"))
    assert names(find_policies("direct payments", Person()))[0] == "기본형 공익직접지불금"
    assert names(find_policies("임대주택", Person()))[0] == "국민임대주택"
    assert names(find_policies("한부모 임대주택", Person()))[0] == "한부모가족 임대주택 특별공급"


def test_a_need_displaces_one_that_only_shares_its_words(db):
    stock(make_record(name="노인 일자리"), make_record(name="국가근로장학금", summary="대학생 아르바이트"))
    assert names(find_policies("아르바이트", Person())) == ["국가근로장학금"]
    assert names(find_policies("어르신 아르바이트", Person())) == ["노인 일자리"]


def test_the_need_comes_before_the_hardship_that_caused_it(db):
    stock(make_record(name="구직급여", summary="실직한 근로자"), make_record(name="국가장학금 Ⅰ유형", summary="등록금"))
    assert names(find_policies("실직해서 등록금을 못 내요", Person())) == ["국가장학금 Ⅰ유형", "구직급여"]


def test_words_that_happen_to_name_another_regions_programme_still_find_its_equal(db):
    stock(make_record(name="어선(원)수리비지원", agency="부산광역시"), make_record(name="어선 기관 수리비 지원"))
    assert names(find_policies("어선 수리비 지원", IN_GWANAK)) == ["어선 기관 수리비 지원"]


def test_a_story_is_understood_though_it_ends_by_asking_for_support(catalogue):
    assert names(find_policies("책상을 빼라는데 정부 지원 있나요", IN_GWANAK))[0] == "구직급여"


def test_a_short_word_is_repaired_only_if_it_is_no_word(db):
    stock(make_record(name="교복 구입비"))
    assert names(find_policies("교북 지원", Person())) == ["교복 구입비"]
    assert find_policies("교목 지원", Person()) == []


def test_a_place_in_the_question_is_used_without_claiming_that_the_person_lives_there(catalogue):
    best = find_policies("부산 월세 지원", IN_GWANAK)[0]
    assert (best.policy.name, best.assessment.verdict) == ("부산 청년 월세 지원", "unknown")


def test_plans_and_other_peoples_programmes_are_pushed_down(catalogue):
    assert names(find_policies("이사비", IN_GWANAK))[0] == "이사비 지원"
    assert names(find_policies("탈북민 이사비", IN_GWANAK))[0] == "북한이탈주민 이사비 지원"
    unsaid, said = (
        {match.policy.name: match.score for match in find_policies("이사비", person)}
        for person in (Person(), Person(groups=(Group.DEFECTOR,)))
    )
    assert said["북한이탈주민 이사비 지원"] > unsaid.get("북한이탈주민 이사비 지원", 0)


def test_duplicates_are_shown_once_as_the_newest_and_excluded_together(db):
    old, new = stock(
        make_record(name="2024년 면접수당 지원", data_date=date(2024, 1, 1)),
        make_record(id="youthcenter:1", name="면접수당 지원사업", data_date=date(2026, 1, 1)),
    )
    assert [match.policy for match in find_policies("면접수당", Person())] == [new]
    assert find_policies("면접수당", Person(), exclude=[old.id]) == []


def test_a_closed_policy_is_found_only_when_asked_for(db):
    stock(make_record(name="청년도약계좌", period_text=CLOSED))
    assert find_policies("청년도약계좌", Person()) == []
    assert names(find_policies("청년도약계좌", Person(), include_closed=True)) == ["청년도약계좌"]
    assert [match.window.status for match in policies_named("도약계좌 아직 돼요?", Person())] == ["closed"]


def test_a_hidden_policy_is_gone_before_the_index_follows(catalogue):
    Policy.objects.filter(name="구직급여").update(hidden=True)
    assert find_policies("실업급여", Person()) == []


def test_a_notice_is_found_by_its_passage(db):
    filler = "□ 개요\n" + "주민의 생활을 돕는 여러 사업을 안내합니다. " * 30
    stock(make_record(id="notice:1", name="하반기 공고", body=f"{filler}\n□ 보청기\n보청기 구입비를 30만 원 드립니다."))
    [match] = find_policies("보청기 지원", Person())
    assert "30만 원" in match.passage
    assert "개요" not in match.passage


def test_programmes_are_named_in_order_and_everyday_words_name_none(catalogue):
    assert names(policies_named("실업급여랑 내일베움카드 차이", IN_GWANAK)) == ["구직급여", "국민내일배움카드"]
    assert names(policies_named("청년월세 서류", IN_GWANAK)) == ["관악 청년 월세 지원"]
    assert policies_named("이사비 때문에 월세가 걱정이야", IN_GWANAK) == []
    assert policies_named("출근장소가 바뀌었어", IN_GWANAK) == []


def test_suggestions_follow_the_profile_and_leave_out_other_peoples_programmes(catalogue):
    suggested = names(suggest_policies(Person(region=IN_GWANAK.region, housing=Housing.MONTHLY_RENT), k=10))
    assert suggested[0] == "관악 청년 월세 지원"
    assert not {"부산 청년 월세 지원", "북한이탈주민 이사비 지원"} & set(suggested)


def test_an_empty_catalogue_finds_nothing(db):
    warm_up()
    assert find_policies("월세", Person()) == suggest_policies(Person()) == policies_named("내배카", Person()) == []


@pytest.mark.django_db
def test_the_starter_catalogue_answers_common_hardships():
    load_starter()
    for text, word in {
        "월세가 부담돼요": "월세",
        "해고 통보를 받았어요": "구직급여",
        "수술비가 없어요": "의료",
    }.items():
        assert any(word in name for name in names(find_policies(text, Person(age=30), k=3))), text


@pytest.mark.parametrize("opening", ["", "Hello.\n\n" * 80])
def test_a_name_is_found_with_its_place(catalogue, opening):
    text = f"{opening}2025년 실업급여랑 근로장러금 차이"
    found = [(text[named.start : named.end], named.match.policy.name) for named in programmes_in(text)]
    assert found == [("실업급여", "구직급여"), ("근로장러금", "근로장려금")]


def test_everyday_words_do_not_name_another_places_programme(db):
    stock(*(make_record(name=name, agency="부산광역시") for name in ("청년 주거비 지원", "머물자리론 지원")))
    assert programmes_in("2025년 청년 주거비 지원", IN_GWANAK) == []
    assert len(programmes_in("머물자리론 알려줘", IN_GWANAK)) == 1
    assert len(programmes_in("청년 주거비 지원", Person(region="부산광역시"))) == 1


def test_a_shortened_national_name_names_the_national_programme_and_not_another_places(db):
    load_starter()
    stock(make_record(name="난임 시술비 지원", agency="부산광역시"))
    [named] = programmes_in("난임 시술비 지원 있나요", IN_GWANAK)
    assert named.match.policy.name == "난임부부 시술비 지원"


def test_what_a_household_qualifies_for_moves_up_but_the_best_answer_stays_first(catalogue):
    stock(make_record(name="어르신 대중교통 이사비", summary="이사 비용 지원", audience="만 19세 이상 어르신"))
    elder, knowing = Person(age=70), Applicant(age=70, household=Household())
    before, after = (names(find_policies("이사비 지원", person)) for person in (elder, knowing))
    assert (before[0], after[:2]) == (after[0], ["이사비 지원", "어르신 대중교통 이사비"])
    assert suggest_policies(elder, k=1)[0].assessment.verdict == "likely"


def test_a_year_is_no_programmes_name(db):
    stock(make_record(name="마음 돌봄 지원(2025년)"))
    assert policies_named("2025년에도 있었어요?", Person()) == []


def test_each_national_programme_is_known_by_its_own_name(db):
    load_starter()
    stock(make_record(name="의료급여 (건강생활 유지비)", views=10**6))
    found = {name: [match.policy.id for match in policies_named(name, Person())] for name in ids_by_name()}
    assert found == {name: [id_] for name, id_ in ids_by_name().items()}
