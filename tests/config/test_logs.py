import logging

import pytest

from config.logs import JsonFormatter, PlainFormatter


@pytest.mark.parametrize("formatter", [JsonFormatter(), PlainFormatter()])
def test_an_exception_is_logged_by_its_place_and_kind_but_not_its_words(formatter, caplog):
    words = "what someone said"
    try:
        int(words)
    except ValueError as error:
        logging.getLogger("celery").exception("The job raised %r", error)

    line = formatter.format(caplog.records[0])
    assert words not in line
    assert "ValueError" in line
    assert "int(words)" in line
