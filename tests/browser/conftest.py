"""One real server for all of the browser tests, and visitors who each bring a fresh browser profile."""

import pytest

from tests.browser.visitor import DESKTOP, Visitor
from tests.fixtures.servers import Server


@pytest.fixture(scope="session")
def site(tmp_path_factory, provider_server):
    """It has the starter catalogue, and a model that each test scripts through `provider`."""
    with Server(tmp_path_factory.mktemp("site"), **provider_server.env) as server:
        yield server


@pytest.fixture
def arrive(browser, site, provider):
    """Makes visitors. The test fails if any of them meets a console error that it did not expect."""
    visitors = []

    def arrive(device=DESKTOP, **options):
        visitors.append(Visitor(browser.new_context(base_url=site.url, **device, **options).new_page()))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.unexpected_errors()] == []


@pytest.fixture
def visitor(arrive):
    return arrive()
