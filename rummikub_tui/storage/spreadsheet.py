"""CSV in which text stays text, whichever spreadsheet opens it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence

Row = Sequence[str | int | None]

# What a spreadsheet may read as part of a date, a time or an amount, in English, Norwegian or a neighbour.
_CALENDAR = re.compile(
    r"jan(uary?|uari)?|feb(ruary?|ruari)?|mar(ch|s|ts)?|märz?|apr(il)?|ma[yij]|jun[ei]?|jul[yi]?|aug(usti?)?"
    r"|sept?(ember)?|o[ck]t(ober)?|nov(ember)?|de[csz](ember)?"
    r"|(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?|(man|tirs?|ons|tors?|fre|lør|søn)(dag)?"
    r"|[ap]m?|[etz]|kr|kl|nok|sek|dkk|eur|usd|gbp|chf|[年月日时時分秒]"
)
_TRUTH = re.compile(r"true|false|u?sann|sant|falskt?|sandt?|wahr|falsch|vrai|faux|verdadero|falso")
_WORD = re.compile(r"[^\W\d_]+|[;=]")


def as_csv(rows: Iterable[Row], separator: str) -> bytes:
    text, other_separators = io.StringIO(), {",", ";"} - {separator}
    for row in rows:
        cells = [as_text(cell) if isinstance(cell, str) else cell for cell in row]
        # With every cell in quotes, a row holds together even if it is opened with the other separator.
        may_split = any(isinstance(cell, str) and set(cell) & other_separators for cell in cells)
        writer = csv.writer(
            text, delimiter=separator, quoting=csv.QUOTE_ALL if may_split else csv.QUOTE_MINIMAL
        )
        writer.writerow(cells)
    # The byte-order mark is what tells a spreadsheet that the file is UTF-8.
    return text.getvalue().encode("utf-8-sig")


def as_text(text: str) -> str:
    """A leading apostrophe stops a spreadsheet from finding a formula, number, date or truth value in it."""
    plain = unicodedata.normalize("NFKC", text).lower()
    is_formula = plain.startswith(("=", "+", "-", "−", "@", "#"))
    is_number = any(map(str.isdigit, plain)) and all(map(_CALENDAR.fullmatch, _WORD.findall(plain)))
    return f"'{text}" if is_formula or is_number or _TRUTH.fullmatch(plain) else text
