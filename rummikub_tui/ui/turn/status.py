"""The status line of a turn. It says what to do next with the mouse or the keys, whichever was used last."""

from typing import NamedTuple

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.notation.typed import NextToType
from rummikub_tui.engine.sets import is_valid, same_table
from rummikub_tui.engine.tiles import JOKER, Table
from rummikub_tui.i18n.language import all_of, say, say_count, translate
from rummikub_tui.i18n.tiles import tile_letters
from rummikub_tui.session.turn.draft import Draft
from rummikub_tui.session.turn.editor import TurnEditor
from rummikub_tui.session.turn.pieces import table_of, tiles_of
from rummikub_tui.session.turn.places import Placement, Zone
from rummikub_tui.ui import keys
from rummikub_tui.words.common import explain
from rummikub_tui.words.drafts import what_drawing_undoes
from rummikub_tui.words.notation import ambiguity_notice
from rummikub_tui.words.refusals import refusal_sentence, what_is_wrong
from rummikub_tui.words.sets import set_name, some_tiles

MOST_SETS_NAMED = 3


class Status(NamedTuple):
    """The line under the rack."""

    now: str
    also: str = ""  # fainter, and the first to give way
    warning: bool = False


def at_rest(editor: TurnEditor, by_mouse: bool, pool: int | None = None) -> Status:
    """Return the status while nothing is picked. `pool` is None in an exercise, where nobody draws."""
    draft = editor.draft
    if editor.can_go_out and by_mouse:
        return Status(say("Your rack is empty! End your turn to win the round."))
    if editor.can_go_out:
        return Status(say("Your rack is empty! Press Enter to win the round."))
    if lock := draft.broken_lock(draft.table):
        return Status(refusal_sentence(lock), how_to_undo(by_mouse), warning=True)
    if broken := draft.broken:
        count = say_count("{count} set is broken.", "{count} sets are broken.", len(broken))
        return Status(what_is_wrong(broken[-1]), count if len(broken) > 1 else how_to_undo(by_mouse))
    if draft.played and draft.refusal:
        return Status(refusal_sentence(draft.refusal), say("Lay more tiles."))
    if draft.has_freed_joker:
        return Status(say("The joker is free: you may move it in this turn."), _to_go_on(by_mouse, pool))
    if draft.played:
        return Status(_to_go_on(by_mouse, pool))
    if editor.picks.rack_hidden:
        return Status(how_to_show_rack(by_mouse))
    return _to_begin_by_mouse(pool) if by_mouse else _to_begin_by_keys(pool, JOKER in tiles_of(draft.rack))


def while_picking(editor: TurnEditor, by_mouse: bool = False, *, dragging: bool = False) -> Status:
    """Return the status while tiles are picked: what would happen to them, or what is wrong."""
    picked, preview = editor.picks.read(), editor.preview
    editing = "" if by_mouse else say("Backspace deletes, Escape clears.")
    if isinstance(picked.problem, BadInput):
        return Status(explain(picked.problem), editing, warning=True)
    if picked.problem:
        # `k1` may be on its way to `k12`, so it is not yet a reason to shout.
        also = ambiguity_notice(picked.ambiguities) or editing
        return Status(translate(picked.problem), also, warning=not editor.picks.text.endswith("1"))
    if picked.next_to_type or preview is None:
        return Status(what_to_type(picked.next_to_type) if picked.next_to_type else "", editing)
    if preview.refusal:
        return Status(translate(preview.refusal), warning=True)
    if lock := editor.draft.broken_lock(table_of(preview.sets)):
        return Status(refusal_sentence(lock), warning=True)
    if dragging:
        now = _what_letting_go_does(editor, preview)
    else:
        now = _where_to_click(editor, preview) if by_mouse else _what_enter_does(editor, preview)
    if preview.breaks:
        now += " " + say("That breaks {sets}.", sets=_some_sets(preview.breaks, editor.draft.table))
    return Status(now, ambiguity_notice(picked.ambiguities) or _tip(editor, preview, by_mouse, dragging))


def rack_label(draft: Draft, note: str = "") -> str:
    """Return the text for the rack's edge: how far the first meld has come, and the scene's note."""
    if draft.position.opened or draft.rack_only or not draft.rules.meld:
        return note
    worth, needed = draft.meld_worth, draft.rules.meld
    meld = say("First meld: {worth} of {needed}", worth=worth, needed=needed)
    return f"{meld}{' ✓' if worth >= needed else ''}   {note}".strip()


def before_ending(editor: TurnEditor) -> Status:
    """Return the status between the key that ends a turn and its Enter."""
    unplaced = say("Your picked tiles are not placed yet!") if editor.picks else ""
    if refusal := editor.draft.refusal:
        return Status(unplaced or refusal_sentence(refusal), say("Your turn cannot end like this."), True)
    does = say("Enter ends your turn.")
    return Status(f"{unplaced} {does}".strip(), say("Any other key cancels."), True)


def before_drawing(draft: Draft, pool: int) -> Status:
    """Return the status between the key that draws and its Enter."""
    does = say("Enter draws a tile and ends your turn.") if pool else say("Enter passes and ends your turn.")
    return Status(f"{what_drawing_undoes(draft)} {does}".strip(), say("Any other key cancels."), True)


def how_to_undo(by_mouse: bool) -> str:
    return say("You can undo it.") if by_mouse else say("{key} undoes.", key=keys.letter(keys.UNDO))


def how_to_show_rack(by_mouse: bool) -> str:
    if by_mouse:
        return say("Click your rack to show it again.")
    return say("{key} shows your rack again.", key=keys.letter(keys.HIDE_RACK))


def _to_go_on(by_mouse: bool, pool: int | None) -> str:
    if pool is None:
        return say("Lay more tiles.")
    if by_mouse:
        return say("Lay more tiles, or end your turn.")
    return say("Lay more tiles, or press {key} and Enter to end your turn.", key=keys.letter(keys.END))


def _to_begin_by_mouse(pool: int | None) -> Status:
    how = say("Drag tiles to the table, or click them.")
    if pool is None:
        return Status(how)
    return Status(how, say("Nothing fits? Then draw a tile.") if pool else say("Nothing fits? Then pass."))


def _to_begin_by_keys(pool: int | None, has_joker: bool) -> Status:
    letters = dict(zip(("black", "blue", "yellow", "red"), tile_letters(), strict=False))
    how = say(
        "Type a colour and a number: {black} black, {blue} blue, {yellow} yellow, {red} red.", **letters
    )
    if has_joker:
        how += " " + say("{key} is the joker.", key=tile_letters()[-1])
    more = say("{key} shows all keys.", key=keys.letter(keys.HELP))
    if pool is None:
        return Status(how, more)
    if pool:
        stuck = say("Nothing fits? {key} and Enter draws a tile.", key=keys.letter(keys.DRAW))
    else:
        stuck = say("Nothing fits? {key} and Enter passes.", key=keys.letter(keys.DRAW))
    return Status(how, f"{stuck} {more}")


def _tip(editor: TurnEditor, preview: Placement, by_mouse: bool, dragging: bool) -> str:
    draft, picked = editor.draft, editor.picked
    if not draft.position.opened and not draft.rack_only and JOKER in tiles_of(picked):
        return say("In a first meld a joker counts as the highest tile it could be.")
    if by_mouse:
        is_one_of_a_set = len(picked) == 1 and len(draft.set_with(picked[0])) > 1
        return say("A double click picks a whole set.") if is_one_of_a_set and not dragging else ""
    if draft.rack_only:
        return say("Or choose an empty place on the rack.")
    if preview.breaks and editor.picks.other_copy and picked[-1].tile == JOKER:
        return say("{key} takes the other joker.", key=keys.letter(keys.OTHER_COPY))
    if preview.breaks and editor.picks.other_copy:
        return say("{key} takes the other {tile}.", key=keys.letter(keys.OTHER_COPY), tile=picked[-1].tile)
    if preview.where is Zone.FREE_TABLE:
        return say("Tab: somewhere else.")
    return say("Tab: somewhere else. {key}: a new set.", key=keys.letter(keys.NEW_SET))


def _what_letting_go_does(editor: TurnEditor, preview: Placement) -> str:
    table, made, tiles = editor.draft.table, table_of(preview.made), some_tiles(tiles_of(editor.picked))
    if isinstance(preview.where, Zone):
        return say("Let go to put {tiles} here.", tiles=tiles)
    if preview.joined is not None:
        return say("Let go to join them into {set}.", set=set_name(made[0], made))
    name = set_name(table[preview.where], table)
    return say("Let go to add {tiles} to {set}.", tiles=_added_to(editor, preview.where), set=name)


def _where_to_click(editor: TurnEditor, preview: Placement) -> str:
    table, made, tiles = editor.draft.table, table_of(preview.made), some_tiles(tiles_of(editor.picked))
    if preview.where is Zone.RACK:
        return say("Click a place on your rack to move {tiles} there.", tiles=tiles)
    if preview.where is Zone.FREE_TABLE and not is_valid(made[0]):
        return say("Pick more tiles, or click the table to lay {tiles} there.", tiles=tiles)
    if preview.where is Zone.FREE_TABLE:
        return say("Click the table to lay {sets}.", sets=_some_sets(made, made))
    name = set_name(table[preview.where], table)
    return say("Click beside {set} to put {tiles} there.", set=name, tiles=_added_to(editor, preview.where))


def _what_enter_does(editor: TurnEditor, preview: Placement) -> str:
    table, made, tiles = editor.draft.table, table_of(preview.made), some_tiles(tiles_of(editor.picked))
    if preview.where is Zone.RACK and editor.all_on_rack:
        return say("Enter moves {tiles} to the end of your rack.", tiles=tiles)
    if preview.where is Zone.RACK:
        return say("Enter moves {tiles} back to your rack.", tiles=tiles)
    if preview.where is not Zone.FREE_TABLE:
        return _what_enter_adds(editor, preview, preview.where)
    if same_table(table_of(preview.sets), table):
        return say("Enter only moves {tiles} to a free place. Pick more tiles to go with it.", tiles=tiles)
    if not is_valid(made[0]):
        return say("Enter starts a new set with {tiles}.", tiles=tiles)
    return say("Enter lays {sets}.", sets=_some_sets(made, made))


def _what_enter_adds(editor: TurnEditor, preview: Placement, index: int) -> str:
    table = editor.draft.table
    tiles, name = _added_to(editor, index), set_name(table[index], table)
    if preview.joined is not None:
        made = table_of(preview.made)
        return say(
            "Enter adds {tiles} and joins two sets into {set}.", tiles=tiles, set=set_name(made[0], made)
        )
    if len(preview.made) > 1:
        return say("Enter adds {tiles} and splits {set} in two.", tiles=tiles, set=name)
    first, last = preview.made[0][0], preview.made[0][-1]
    if editor.picked == (first,) and first.tile == JOKER:
        return say("Enter puts the joker at the left end of {set}.", set=name)
    if editor.picked == (last,) and last.tile == JOKER:
        return say("Enter puts the joker at the right end of {set}.", set=name)
    return say("Enter adds {tiles} to {set}.", tiles=tiles, set=name)


def _added_to(editor: TurnEditor, index: int) -> str:
    """Name the picked tiles that a set would gain, leaving out those that lie in it already."""
    added = tiles_of(piece for piece in editor.picked if piece not in editor.draft.sets[index])
    return some_tiles(added or tiles_of(editor.picked))


def _some_sets(sets: Table, table: Table) -> str:
    if len(sets) > MOST_SETS_NAMED:
        return say_count("{count} set", "{count} sets", len(sets))
    return all_of([set_name(tiles, table) for tiles in sets])


def what_to_type(next_to_type: NextToType) -> str:
    match next_to_type:
        case NextToType.NUMBER:
            return say("Now type a number, 1 to 13.")
        case NextToType.COLOUR:
            return say("Now type a colour: k black, b blue, y yellow or r red.")
        case NextToType.REST_OF_WORD:
            return say("Now type the rest of the word.")
