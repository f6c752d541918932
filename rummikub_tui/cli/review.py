"""`rummikub review`: what each player missed in the rounds that are over. It changes no file."""

import json
from argparse import Namespace
from dataclasses import replace
from math import ceil

from rich.cells import cell_len, set_cell_size
from rich.console import Console

from rummikub_tui.cli.matches import match_to_read
from rummikub_tui.cli.printing import console, print_sets, print_steps, print_tiles
from rummikub_tui.cli.streams import print_now
from rummikub_tui.engine.notation import as_written, format_table, format_tiles
from rummikub_tui.engine.round import Round, history
from rummikub_tui.i18n.language import say, say_in
from rummikub_tui.i18n.names import shown_name
from rummikub_tui.puzzles.misses import Miss
from rummikub_tui.puzzles.review import review_of, rounds_to_review
from rummikub_tui.storage.files.records import Record
from rummikub_tui.words.review import what_was_missed
from rummikub_tui.words.steps import idea_sentence

CHART_COLUMNS = 50
BARS = " ▁▂▃▄▅▆▇"


def review(arguments: Namespace) -> int:
    saved, status = match_to_read(arguments.file)
    match = saved.match
    for round_index in rounds_to_review(match):
        misses, names = review_of(match, round_index), match.roster_in(round_index).names
        if arguments.json:
            for miss in misses:
                print_now(json.dumps(_record(round_index, miss, names[miss.seat])))
        else:
            out, shown = console(), [*map(shown_name, names)]
            title = say("Review of round {round}", round=round_index + 1)
            out.print("\n" * (round_index > 0) + title, style="bold")
            _print_chart(out, match.rounds[round_index], misses, shown)
            _print_misses(out, misses, shown)
    if not (rounds_to_review(match) or arguments.json):
        print_now(say("No round of this match has been played to its end on screen, so there is no review."))
    return status


def _record(round_index: int, miss: Miss, name: str) -> Record:
    return {
        "round": round_index + 1,
        "turn": miss.turn + 1,
        "player": name,
        "kind": miss.kind,
        "table": format_table(miss.position.table, miss.rules),
        "rack": format_tiles(sorted(miss.position.rack)),
        "played": format_tiles(miss.played),
        "better": format_table(miss.better, miss.rules),
        "best": format_table(miss.best, miss.rules),
        "opened": miss.position.opened,
        "idea": idea_sentence(_as_printed(miss).idea),
    }


def _as_printed(miss: Miss) -> Miss:
    """Return the miss with its free jokers where they are printed, which is where they count most."""
    position = replace(miss.position, table=as_written(miss.position.table, miss.rules))
    made, better = as_written(miss.made, miss.rules), as_written(miss.better, miss.rules)
    return replace(miss, position=position, made=made, better=better)


def _print_chart(out: Console, state: Round, misses: list[Miss], names: list[str]) -> None:
    sizes = [[len(rack) for rack in moment.racks] for moment in history(state)]
    sampled = [sizes[column * len(sizes) // CHART_COLUMNS] for column in range(CHART_COLUMNS)]
    indent, largest = max(map(cell_len, names)), max(map(max, sizes))
    out.print(say("The size of each rack through the round, with ^ under a miss:"))
    for seat, name in enumerate(names):
        start = f"  {set_cell_size(name, indent)} {sizes[0][seat]} "
        bars = "".join(BARS[ceil(racks[seat] * (len(BARS) - 1) / largest)] for racks in sampled)
        out.print(f"{start}{bars} {sizes[-1][seat]}")
        turns = (miss.turn for miss in misses if miss.seat == seat)
        if marked := {(2 * turn + 1) * CHART_COLUMNS // (2 * len(sizes)) for turn in turns}:
            marks = "".join("^" if column in marked else " " for column in range(max(marked) + 1))
            out.print(" " * cell_len(start) + marks)


def _print_misses(out: Console, misses: list[Miss], names: list[str]) -> None:
    """Print all the positions before any answer, so that the reader can look for the moves first."""
    for seat, name in enumerate(names):
        if not any(miss.seat == seat for miss in misses):
            out.print("\n" + say("{name} missed nothing.", name=name))
    misses = [*map(_as_printed, misses)]
    for miss in misses:
        _print_question(out, miss, names[miss.seat])
    if misses:
        out.print("\n" + say("Answers"), style="bold")
    for miss in misses:
        _print_answer(out, miss, names[miss.seat])


def _print_question(out: Console, miss: Miss, name: str) -> None:
    heading = say("Turn {turn}: {missed}", turn=miss.turn + 1, missed=what_was_missed(miss, name))
    if miss.since is not None:
        heading += " " + say("Possible since turn {turn}.", turn=miss.since + 1)
    out.print(f"\n{heading}", style="bold")
    # Translators: the labels of what `review` prints. They line up, so keep them to 7 characters.
    print_sets(out, say("Table"), miss.position.table, miss.rules)
    print_tiles(out, say("Rack"), miss.position.rack)
    print_tiles(out, say_in("review", "Played"), miss.played)


def _print_answer(out: Console, miss: Miss, name: str) -> None:
    out.print("\n" + say("Turn {turn}: {name}", turn=miss.turn + 1, name=name), style="bold")
    if miss.start != miss.position.table:
        print_sets(out, say_in("review", "Leaving"), miss.start, miss.rules)
    out.print(f"  {idea_sentence(miss.idea)}")
    print_steps(out, miss.steps)
    print_sets(out, say_in("review", "Better"), miss.better, miss.rules)
    if miss.best != miss.better:
        print_sets(out, say_in("review", "Best"), miss.best, miss.rules)
