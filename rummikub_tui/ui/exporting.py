"""What the export buttons do."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.ledger import Ledger
from rummikub_tui.i18n.language import say
from rummikub_tui.session.standings import Standing
from rummikub_tui.storage.exports import export_workbook
from rummikub_tui.storage.spreadsheets import SheetRow
from rummikub_tui.words.common import explain
from rummikub_tui.words.files import shown_path
from rummikub_tui.words.score_sheets import ledger_rows, standings_rows


class Exported(NamedTuple):
    sentence: str  # where the file went, or why there is none
    failed: bool


def export_ledger(ledger: Ledger) -> Exported:
    return _export("ledger", ledger_rows(ledger))


def export_standings(people: Sequence[Standing]) -> Exported:
    return _export("standings", standings_rows(people))


def _export(name: str, rows: list[SheetRow]) -> Exported:
    try:
        return Exported(_written_to(export_workbook(name, rows)), failed=False)
    except BadInput as error:
        return Exported(explain(error), failed=True)


def _written_to(path: Path) -> str:
    return say(
        "Saved as {file} in the folder {folder}.",
        file=shown_path(path.name),
        folder=shown_path(path.parent.name),
    )
