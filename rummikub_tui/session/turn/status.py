"""The status line of a turn. It always says what can be done next."""

from dataclasses import dataclass

from rummikub_tui.engine.english import counted, listed
from rummikub_tui.engine.refusals import Reason, Refusal
from rummikub_tui.engine.sets import is_valid, same_table
from rummikub_tui.session.turn.draft import Draft
from rummikub_tui.session.turn.pieces import Pieces, table_of, tiles_of
from rummikub_tui.session.turn.places import Area, Placement
from rummikub_tui.session.turn.workbench import Final, Workbench
from rummikub_tui.session.words import set_name, some_tiles

CALL_OFF = "Any other key calls it off."


@dataclass(frozen=True)
class Status:
    now: str
    also: str = ""
    warning: bool = False


def status_of(bench: Workbench, preview: Placement | None, *, draw_verb: str | None) -> Status:
    """`draw_verb` is "draws a tile" or "passes", or None where there is no drawing."""
    draft = bench.draft
    if bench.armed is Final.END_TURN:
        unplaced = "Your picked tiles are not placed yet!" if bench.picks else ""
        if refusal := draft.refusal:
            return Status(unplaced or str(refusal), "Your turn cannot end like this.", warning=True)
        return Status(f"{unplaced} Enter ends your turn.".strip(), CALL_OFF, warning=True)
    if bench.armed is Final.DRAW:
        undone = f"the {counted(len(draft.played), 'tile')} you placed" if draft.played else "your changes"
        first = f"This undoes {undone}! " if draft.changed else ""
        return Status(f"{first}Enter {draw_verb} and ends your turn.", CALL_OFF, warning=True)
    status = _while_picking(bench, preview) if bench.picks else _at_rest(bench, draw_verb)
    if bench.notice:
        return Status(bench.notice, status.also if bench.notice in status.now else status.now, warning=True)
    return status


def _while_picking(bench: Workbench, preview: Placement | None) -> Status:
    picked = bench.picks.read()
    if picked.problem:
        # `k1` may be on its way to `k12`, so it is not yet a reason to shout.
        return Status(
            picked.problem, "Backspace deletes, Escape clears.", warning=bench.picks.text[-1:] != "1"
        )
    if picked.unfinished or preview is None:
        return Status("Now type a number, 1 to 13.", "Backspace deletes, Escape clears.")
    also = "Tab: somewhere else.  n: a new set.  Escape: put them down."
    if preview.refusal:
        return Status(preview.refusal, also, warning=True)
    return Status(_what_enter_does(bench, picked.pieces, preview), also)


def _what_enter_does(bench: Workbench, picked: Pieces, preview: Placement) -> str:
    tiles, made = some_tiles(tiles_of(picked)), table_of(preview.made)
    if preview.where is Area.RACK:
        at_home = set(picked) <= set(bench.draft.rack)
        return f"Enter moves {tiles} {'to the end of' if at_home else 'back to'} your rack."
    if same_table(table_of(preview.sets), bench.draft.table):
        return f"Enter only moves {tiles} to a free place. Pick more tiles to go with it."
    if preview.where is Area.FREE_TABLE:
        if not is_valid(made[0]):
            return f"Enter starts a new set with {tiles}."
        return f"Enter lays {listed([*map(set_name, made)]) if len(made) < 4 else counted(len(made), 'set')}."
    target = bench.draft.sets[preview.where]
    added = some_tiles(tiles_of(piece for piece in picked if piece not in target))
    if len(made) > 1:
        return f"Enter adds {added} and splits {set_name(tiles_of(target))} in two."
    return f"Enter adds {added} to {set_name(tiles_of(target))}."


def _at_rest(bench: Workbench, draw_verb: str | None) -> Status:
    draft = bench.draft
    if bench.can_go_out:
        return Status("Your rack is empty: Enter goes out and wins the round.")
    if draft.broken:
        more = f" ({len(draft.broken)} sets are broken.)" if len(draft.broken) > 1 else ""
        return Status(
            f"! {Refusal(Reason.INVALID_SET, draft.broken[-1])}",
            f"Pick tiles to mend it, or press u to undo.{more}",
        )
    if draft.played:
        if refusal := draft.refusal:
            return Status(str(refusal), "Pick more tiles, or press u to undo.")
        return Status(
            "Pick more tiles, or press e and Enter to end your turn." if draw_verb else "Pick more tiles."
        )
    how = "Pick tiles: type a name (k black, b blue, y yellow, r red), click, or Space."
    meld = "" if draft.position.opened else f"Your first sets must add up to {draft.rules.meld}. "
    stuck = f"Nothing fits? d and Enter {draw_verb}." if draw_verb else "Stuck? h gives a hint."
    return Status(how, meld + stuck)


def rack_label(draft: Draft) -> str:
    if draft.position.opened:
        return "Your rack"
    worth, needed = draft.meld_worth, draft.rules.meld
    return f"Your rack · first meld {worth} of {needed}{' ✓' if worth and worth >= needed else ''}"
