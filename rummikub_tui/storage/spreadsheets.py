"""Rows of scores as CSV or as an .xlsx workbook. In both, a player's name stays text."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence

SheetRow = Sequence[str | int | None]

SEPARATORS = ",;|\t"
WIDEST_COLUMN = 300  # pixels

# What a spreadsheet may read as part of a date, a time or an amount, in English, Norwegian or a neighbour.
_CALENDAR = re.compile(
    r"jan(uary?|uari)?|feb(ruary?|ruari)?|mar(ch|s|ts)?|märz?|apr(il)?|ma[yij]|jun[ei]?|jul[yi]?|aug(usti?)?"
    r"|sept?(ember)?|o[ck]t(ober)?|nov(ember)?|de[csz](ember)?"
    r"|(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?|(man|tirs?|ons|tors?|fre|lør|søn)(dag)?"
    r"|[ap]m?|[etz]|kr|kl|nok|sek|dkk|eur|usd|gbp|chf|[年月日时時分秒]"
)
_TRUTH = re.compile(r"true|false|u?sann|sant|falskt?|sandt?|wahr|falsch|vrai|faux|verdadero|falso")
_WORD = re.compile(r"[^\W\d_]+|[;=]")


def as_xlsx(rows: Iterable[SheetRow]) -> bytes:
    """Return a workbook with the first row in bold. Its cells have types, so it opens alike in any region."""
    from xlsxwriter import Workbook  # slow to import, and wanted only by the Export buttons

    content = io.BytesIO()
    with Workbook(content, {"in_memory": True}) as workbook:
        sheet, bold = workbook.add_worksheet("Rummikub"), workbook.add_format({"bold": True})
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                # Plain `write` would make a formula of `{=1+1}`.
                write = sheet.write_string if isinstance(cell, str) else sheet.write
                write(y, x, cell, None if y else bold)
        sheet.autofit(WIDEST_COLUMN)
    return content.getvalue()


def as_csv(rows: Iterable[SheetRow], separator: str) -> bytes:
    """Return the rows as UTF-8 CSV in which no spreadsheet finds a formula."""
    # Opened with another separator, a row is cut in other places, and no formula may begin at those either.
    other_cut = re.compile(rf"""([{SEPARATORS.replace(separator, "")}])(?=[\s"]*[-=+@＝＋－＠−])""")
    text = io.StringIO()
    for row in rows:
        cells = [other_cut.sub(r"\1'", as_text(cell)) if isinstance(cell, str) else cell for cell in row]
        # Quotes keep a cell whole in a spreadsheet that splits on both commas and semicolons.
        may_split = any(mark in str(cell) for cell in cells for mark in {",", ";"} - {separator})
        writer = csv.writer(
            text, delimiter=separator, quoting=csv.QUOTE_ALL if may_split else csv.QUOTE_MINIMAL
        )
        writer.writerow(cells)
    # The byte-order mark is what tells a spreadsheet that the file is UTF-8.
    return text.getvalue().encode("utf-8-sig")


def as_text(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would take for a formula, number, date or truth."""
    plain = unicodedata.normalize("NFKC", text).lower()
    is_formula = plain.startswith(("=", "+", "-", "−", "@", "#"))
    is_number = any(map(str.isdigit, plain)) and all(map(_CALENDAR.fullmatch, _WORD.findall(plain)))
    return f"'{text}" if is_formula or is_number or _TRUTH.fullmatch(plain) else text
