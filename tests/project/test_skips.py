"""Under .ci/run no test may skip."""

import os
import shutil
import subprocess
import sys

import pytest

from launcher.environment import CHECKOUT


@pytest.mark.parametrize(("no_skips", "outcome"), [("", "2 skipped"), ("1", "1 failed, 1 error")])
def test_a_skip_is_a_failure_only_when_asked(tmp_path, no_skips, outcome):
    shutil.copy(CHECKOUT / "tests/conftest.py", tmp_path)
    (tmp_path / "test_file.py").write_text("import pytest; pytest.importorskip('no_such_oracle')")
    (tmp_path / "test_one.py").write_text("import pytest\ndef test(): pytest.skip('no Xvfb')")
    command = [sys.executable, "-m", "pytest", "--continue-on-collection-errors"]
    env = os.environ | {"C64MINE_NO_SKIPS": no_skips, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    assert outcome in done.stdout.splitlines()[-1]
