import pytest

from accounts.person import Person
from policies.search.retriever import PolicyRetriever, VectorRetriever
from tests.policies.factories import make_record, stock


def test_sources_are_collections_and_filters_narrow_the_search(catalogue):
    [own] = stock(make_record(id="staff:1", name="월세 한시 보조", category="주거"))
    search = VectorRetriever().search
    assert [match.policy for match in search("월세", collection_names=["staff"])] == [own]
    assert [match.policy for match in search("월세", {"category": "주거"})] == [own]
    assert [match.policy.name for match in search("청년 월세", {"region": "부산광역시"}, k=1)] == [
        "부산 청년 월세 지원"
    ]


def test_an_unknown_collection_or_filter_is_an_error(catalogue):
    with pytest.raises(ValueError, match="Unknown collection: gov25"):
        VectorRetriever().search("월세", collection_names=["gov25"])
    with pytest.raises(ValueError, match="Unknown filter: colour"):
        VectorRetriever().search("월세", {"colour": "red"})


def test_langchain_gets_documents_with_their_cards(catalogue):
    [document] = PolicyRetriever(person=Person(age=30), k=1).invoke("실업급여")
    assert document.id == document.metadata["id"] == catalogue["구직급여"].id
    assert "재취업" in document.page_content
