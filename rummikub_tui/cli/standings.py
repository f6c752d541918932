"""`rummikub standings`: how each person has done over all finished matches."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import asdict

from rich.box import SIMPLE_HEAD
from rich.table import Table
from rich.text import Text

from rummikub_tui.cli.matches import READ_IN_PART
from rummikub_tui.cli.printing import console
from rummikub_tui.cli.scores import is_for_programs, write_for_programs
from rummikub_tui.cli.streams import print_now, tell
from rummikub_tui.i18n.language import say
from rummikub_tui.session.standings import Standing, Standings
from rummikub_tui.storage.files.records import Record
from rummikub_tui.storage.library.copies import ListedMatch
from rummikub_tui.storage.library.saved_matches import UnreadableFile, list_matches
from rummikub_tui.words import standings as words
from rummikub_tui.words.score_sheets import standings_rows

JSON_FIELDS = ("name", "matches", "matches_won", "rounds", "rounds_won", "points", "best_round", "form")


def standings(arguments: Namespace) -> int:
    counted = Standings(list_matches())
    for entry in counted.damaged:
        tell(_why_not_whole(entry))
    people = counted.people
    if is_for_programs(arguments):
        write_for_programs(arguments, {"players": [*map(_record, people)]}, standings_rows(people))
    elif people:
        _print_tables(people)
    else:
        print_now(say("No match has been finished yet. The standings begin with the first one."))
    is_short = any(isinstance(it, ListedMatch) or it.may_have_held_a_match for it in counted.damaged)
    return READ_IN_PART if is_short else 0


def _why_not_whole(entry: ListedMatch | UnreadableFile) -> str:
    if isinstance(entry, UnreadableFile):
        return say("{error} It is not counted.", error=entry.error.message)
    return say("{damage} Nothing after that is counted.", damage=entry.summary.damage)


def _record(person: Standing) -> Record:
    return {name: getattr(person, name) for name in JSON_FIELDS} | {
        "against_people": [{"name": other.name, **asdict(record)} for other, record in person.against_people],
        "against_levels": [
            {"level": level.number, **asdict(record)} for level, record in person.against_levels
        ],
    }


def _print_tables(people: list[Standing]) -> None:
    plain = not sys.stdout.encoding.lower().startswith("utf")
    rows = ([one.name, *words.figures(one), words.form_chart(one.form, plain=plain)] for one in people)
    _print_table(words.headings(), rows)
    for person in people:
        _print_table(words.record_headings(person), words.record_rows(person))


def _print_table(headings: list[str], rows: Iterable[list[str]]) -> None:
    table = Table(box=SIMPLE_HEAD, collapse_padding=True)
    for column, heading in enumerate(headings):
        table.add_column(Text(heading), justify="right" if column else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    console().print(table, soft_wrap=False)
