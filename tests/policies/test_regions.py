import pytest

from policies.regions import agency_region, find_regions, regions_with_codes, resolve_region


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("서울시 은평구에 살아요", "서울특별시 은평구"),
        ("저는대전유성구살아요", "대전광역시 유성구"),
        ("용인 수지", "경기도 용인시 수지구"),
        ("평촌 사는 직장인", "경기도 안양시 동안구"),
        ("경남 고성", "경상남도 고성군"),
        ("경기 광주", "경기도 광주시"),
        ("강원도 속초", "강원특별자치도 속초시"),
        ("전라북도", "전북특별자치도"),
        ("경상북도 군위군", "대구광역시 군위군"),
        ("화성 동탄", "경기도 화성시 동탄구"),
        ("인천 남구", "인천광역시 미추홀구"),
        ("충남 서천군 서천읍", "충청남도 서천군"),
        ("부산, 사하구", "부산광역시 사하구"),
        ("예산 살아요", "충청남도 예산군"),
        ("I live in Dong-gu, Ulsan.", "울산광역시 동구"),
        ("gangneung city", "강원특별자치도 강릉시"),
    ],
)
def test_places_as_people_type_them(text, name):
    assert resolve_region(text).name == name


@pytest.mark.parametrize(
    "text",
    [
        "고양이 사료",
        "예산이 빠듯해요",
        "3년 동안 살았어요",
        "대구탕",
        "서울대 다녀요",
        "수영 강습",
        "이천만 원",
        "Seoulful",
    ],
)
def test_everyday_words_are_no_places(text):
    assert find_regions(text) == []


@pytest.mark.parametrize(("name", "count"), [("중구", 6), ("고성군", 2), ("광주", 2)])
def test_an_ambiguous_name_offers_every_candidate(name, count):
    [mention] = find_regions(name)

    assert len(mention.candidates) == count
    assert resolve_region(name) is None


def test_mentions_say_where_they_stand():
    text = "서울 노원구에서 목포로 가요"

    assert [text[mention.start : mention.end] for mention in find_regions(text)] == ["서울 노원구", "목포"]


def test_a_merged_district_keeps_the_name_it_was_called_by():
    said = resolve_region("광주 광산구")

    assert (said.as_said, said.name) == ("광주광역시 광산구", "전남광주통합특별시 광산구")
    assert said == resolve_region("전남광주통합특별시 광산구")
    assert resolve_region("광주광역시").contains(said)
    assert not resolve_region("전라남도").overlaps(said)


def test_redrawn_districts_meet_their_old_selves():
    old_west, old_centre = resolve_region("인천 서구"), resolve_region("인천 중구")
    jemulpo = resolve_region("제물포구")

    assert old_west.contains(resolve_region("검단구"))
    assert jemulpo.contains(resolve_region("인천 동구"))
    assert jemulpo.overlaps(old_centre)
    assert not jemulpo.contains(old_centre)


@pytest.mark.parametrize(
    ("codes", "names"),
    [
        (["52111", "52113"], ["전북특별자치도 전주시"]),
        (["52111"], ["전북특별자치도 전주시 완산구"]),
        (["42110", "00000"], ["강원특별자치도 춘천시"]),
        (["12130"], ["전남광주통합특별시 여수시"]),
        (["50110", "50130"], ["제주특별자치도"]),
    ],
)
def test_district_codes_give_the_fewest_regions(codes, names):
    assert [region.name for region in regions_with_codes(codes)] == names


@pytest.mark.parametrize(
    ("agency", "name"),
    [
        ("경기도 양평군 수도사업소", "경기도 양평군"),
        ("재단법인노원환경재단", "서울특별시 노원구"),
        ("부산서구장학회", "부산광역시 서구"),
        ("충청남도서산의료원", "충청남도"),
        ("광주도시관리공사", "경기도 광주시"),
        ("광주환경공단", "광주광역시"),
        ("서울대학교병원", None),
        ("고령사회정책과", None),
        ("보건복지부", None),
    ],
)
def test_whom_an_agency_serves(agency, name):
    assert getattr(agency_region(agency), "name", None) == name
