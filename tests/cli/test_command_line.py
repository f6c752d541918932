"""What we tell people to type works, however the game was started."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import some

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
ROOT = Path(__file__).parents[2]
SCRIPT = f"#!{sys.executable}\nimport sys\nfrom rummikub_tui.cli import main\nsys.exit(main())\n"


@pytest.mark.parametrize(
    ("started", "printed"),
    some(
        2,
        [
            ("'my env/rummikub'", "'my env/rummikub'"),
            ('PATH="$PWD/my env" rummikub', "rummikub"),
            ('UV=uv PATH="$PWD/my env" rummikub', "'{folder}/my env/rummikub'"),
            (f"{sys.executable} -m rummikub_tui", f"{sys.executable} -m rummikub_tui"),
        ],
    ),
)
def test_advice_names_the_game_as_it_was_started(tmp_path, started, printed):
    (tmp_path / "my env").mkdir()
    (tmp_path / "my env" / "rummikub").write_text(SCRIPT)
    (tmp_path / "my env" / "rummikub").chmod(0o755)
    variables = {name: value for name, value in os.environ.items() if name != "UV"} | {
        "PYTHONPATH": str(ROOT)
    }
    done = subprocess.run(
        f"{started} resume",
        shell=True,
        cwd=tmp_path,
        env=variables,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.stderr.endswith(f"Start one with: {printed.format(folder=tmp_path)} play\n")
