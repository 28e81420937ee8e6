import os
import subprocess
import sys

from tests.servers import postgres

SUITES = ["accounts", "lobby", "notices", "people", "ratings", "review", "table"]


def test_the_races_and_all_else_that_uses_the_database_pass_on_postgresql(pytestconfig):
    with postgres() as url:
        done = subprocess.run(
            [sys.executable, "-m", "pytest", "-q", *(f"tests/{suite}" for suite in SUITES)],
            cwd=pytestconfig.rootpath,
            env=os.environ | {"TEST_DATABASE_URL": url},
            capture_output=True,
            text=True,
        )
    assert done.returncode == 0, done.stdout + done.stderr
