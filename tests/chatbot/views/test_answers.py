from django.urls import reverse

from chatbot.models.feedback import Feedback


def post(client, name, message, **fields):
    return client.post(reverse(name, args=[message.room_id, message.id]), fields)


def stored():
    return list(Feedback.objects.values_list("rating", "reason", "comment"))


def test_a_rating_gains_a_reason_changes_and_is_taken_back(owner, answer):
    post(owner, "give_reason", answer, reason="outdated", comment="작년 기준이에요")
    assert stored() == [("unhelpful", "outdated", "작년 기준이에요")]
    post(owner, "rate_answer", answer, rating="helpful")
    assert stored() == [("helpful", "", "")]
    post(owner, "rate_answer", answer, rating="")
    assert stored() == []


def test_a_question_cannot_be_rated(owner, answer):
    assert post(owner, "rate_answer", answer.question, rating="helpful").status_code == 404


def test_an_unknown_reason_is_asked_again_with_the_comment_kept(owner, answer):
    assert "남긴 말" in post(owner, "give_reason", answer, reason="?", comment="남긴 말").text
    assert stored() == []
