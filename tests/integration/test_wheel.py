import subprocess
import sys
import sysconfig
import venv

import httpx
import pytest

from tests.fixtures.servers import ROOT, Client, Server


@pytest.fixture
def majung(tmp_path):
    """The command of a wheel that is installed outside the checkout. It borrows the dependencies, to save minutes."""
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    home = tmp_path / "venv"
    venv.create(home)
    [packages], [wheel] = home.glob("lib/*/site-packages"), tmp_path.glob("*.whl")
    pip = [sys.executable, "-m", "pip", "--python", home / "bin/python"]
    subprocess.run([*pip, "install", "--quiet", "--no-deps", "--no-index", wheel], check=True)
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    return home / "bin/majung"


def test_the_wheel_serves_with_its_pages_translations_and_starter_catalogue(majung, tmp_path):
    server = Server(tmp_path)
    server.command, server.options["cwd"] = [majung, "serve", "--port", str(server.port)], tmp_path
    with server:
        assert "정부 지원" in httpx.get(server.url).text
        assert httpx.get(f"{server.url}/static/staff.css").is_success
        assert "//" not in httpx.get(f"{server.url}/api/docs").text.partition("<head>")[2].replace(
            "http://www.w3.org", ""
        )
        token = subprocess.check_output([majung, "create_token", "newcomer"], env=server.env, cwd=tmp_path, text=True)
        person = Client(server, token.strip())
        with person.open(person.new_room()) as tab:
            answer = tab.ask("서울 사는 27살인데 월세 지원 추천해 주세요")
    assert any("월세" in source["name"] for source in answer["sources"])
