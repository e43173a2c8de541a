import subprocess
import sys

import pytest

from tests.fixtures.servers import ROOT, environment


def run(folder, *arguments, **settings):
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=environment(folder, settings), cwd=ROOT, capture_output=True, text=True)


def value_of(name, folder, **settings):
    return run(folder, "-c", f"from config import settings; print(settings.{name})", **settings).stdout.strip()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MEMORY_TOKENS", "many"),
        ("MEMORY_STRATEGY", "perfect"),
        ("MODEL_TIMEOUT", "0"),
        ("POLICIES_AS_OF", "yesterday"),
        ("REDIS_URL", "localhost:6379"),
        ("DATA_DIR", __file__),
    ],
    ids=range(6),
)
def test_a_bad_setting_stops_the_start_with_one_line_that_names_it(tmp_path, name, value):
    done = run(tmp_path, "manage.py", "serve", **{name: value})
    [line] = done.stderr.splitlines()
    assert (done.returncode, line.split()[0]) == (1, name)


def test_the_environment_overrides_the_env_file_even_when_empty(tmp_path):
    (tmp_path / "env").write_text("\ufeffMEMORY_TOKENS=900\r\n")
    assert value_of("MEMORY_TOKENS", tmp_path, ENV_FILE=str(tmp_path / "env")) == "900"
    assert value_of("MEMORY_TOKENS", tmp_path, ENV_FILE=str(tmp_path / "env"), MEMORY_TOKENS="") == "2000"


def test_the_generated_secret_key_is_kept_and_private(tmp_path):
    assert value_of("SECRET_KEY", tmp_path) == value_of("SECRET_KEY", tmp_path) != ""
    assert (tmp_path / "data/secret_key").stat().st_mode & 0o077 == 0


def test_the_deployment_check_is_clean_with_an_https_address(tmp_path):
    done = run(tmp_path, "manage.py", "check", "--deploy", "--fail-level=WARNING", SITE_URL="https://example.com")
    assert done.returncode == 0, done.stderr
