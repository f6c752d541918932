import pytest

from tests.support import QUICK_DEAL


@pytest.fixture
def play(tmp_path):
    """The arguments for a match in which Anna starts, with a known rack."""
    (tmp_path / "deal").write_text(QUICK_DEAL, encoding="utf-8")
    return ("play", "Anna", "Bo", "--deal", tmp_path / "deal")
