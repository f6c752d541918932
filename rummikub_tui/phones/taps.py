"""What a phone's taps do. Each calls the same methods of the editor as the mouse does."""

import asyncio
from collections.abc import Callable

from rummikub_tui.engine.messages import Message
from rummikub_tui.engine.refusals import IllegalMove
from rummikub_tui.i18n.language import translate
from rummikub_tui.phones.connection import Json
from rummikub_tui.session.phone_seat import Hand, PhoneSeat
from rummikub_tui.session.turn.editor import NOTHING_PICKED
from rummikub_tui.session.turn.hint_plan import HintPlan
from rummikub_tui.session.turn.pieces import Piece
from rummikub_tui.session.turn.places import Where, Zone
from rummikub_tui.session.turn.rack import Slot
from rummikub_tui.words.hints import hint_text
from rummikub_tui.words.refusals import refusal_sentence


def number_of(piece: Piece) -> int:
    """Return the number by which a page names a piece."""
    return 2 * piece.id + piece.from_rack


async def carry_out(seat: PhoneSeat, tap: Json, let_time_pass: Callable[[], None]) -> None:
    """Do what a tap asks, unless it was made in another turn or names something that is not there."""
    let_time_pass()  # first, so that a tap that comes too late finds the turn over
    plan = None
    if tap.get("do") == "hint" and (think := _thinking_for_hint(seat, tap)):
        plan = await asyncio.to_thread(think)
        let_time_pass()
    with seat.holding_rack() as hand:
        if hand and tap.get("turn") == hand.number:
            try:
                hand.notice = _in_turn(seat, hand, tap, plan) if hand.is_turn else _on_rack(hand, tap)
            except IllegalMove as error:
                hand.notice = refusal_sentence(error.refusal)


def _thinking_for_hint(seat: PhoneSeat, tap: Json) -> Callable[[], HintPlan] | None:
    with seat.holding_rack() as hand:
        return hand.hints.thinking() if hand and hand.hints and tap.get("turn") == hand.number else None


def _in_turn(seat: PhoneSeat, hand: Hand, tap: Json, plan: HintPlan | None) -> str:
    """Carry out a tap in the player's own turn, and return the notice that answers it."""
    editor = hand.editor
    if tap.get("do") != "sort":
        seat.mark_turn_begun()
    match tap:
        case {"do": "new_set"}:
            return _put_down(hand, tap, Zone.FREE_TABLE)
        case {"do": "to_set", "set": int(number)}:
            holders = (i for i, pieces in enumerate(editor.draft.sets) if number in map(number_of, pieces))
            return "" if (index := next(holders, None)) is None else _put_down(hand, tap, index)
        # A plan for a table that has changed since is no use.
        case {"do": "hint"} if hand.hints and (plan is None or plan.asked_at == editor.draft.table):
            return hint_text(hand.hints.give(plan))
        case {"do": "draw"}:
            seat.draw()
        case {"do": "end_turn"}:
            seat.end_turn()
        case _:
            return _on_rack(hand, tap)
    return ""


def _on_rack(hand: Hand, tap: Json) -> str:
    """Carry out a tap that is allowed at any time, and return the notice that answers it."""
    editor = hand.editor
    match tap:
        case {"do": "pick", "piece": number} if piece := _piece_in_reach(hand, number):
            return _worded(editor.toggle(piece))
        case {"do": "to_rack", "row": int(row), "column": int(column)}:
            slot = Slot(row, column)
            return _put_down(hand, tap, Zone.RACK, slot) if editor.draft.shape.holds(slot) else ""
        case {"do": "sort"}:
            editor.draft.sort_rack()
        case {"do": "undo"} if editor.picks:
            editor.drop_picks()
        case {"do": "undo"} if hand.is_turn or editor.draft.rack_only:
            return _worded(editor.undo())
    return ""


def _put_down(hand: Hand, tap: Json, where: Where, slot: Slot | None = None) -> str:
    """Put the picked tiles, and the one that was dragged, at a place. If that is refused, nothing changes."""
    editor, before = hand.editor, hand.editor.checkpoint()
    dragged = _piece_in_reach(hand, tap.get("dragged"))
    if dragged and (refusal := editor.pick_up((dragged,))):
        return _worded(refusal)
    editor.aim_at_best_in(where)
    preview = editor.preview
    if editor.place(slot):
        return ""
    editor.go_back_to(before)
    return _worded(preview.refusal if preview else NOTHING_PICKED)


def _piece_in_reach(hand: Hand, number: object) -> Piece | None:
    draft = hand.editor.draft
    reachable = (draft.rack, *draft.sets) if hand.is_turn else (draft.rack,)
    return next((piece for pieces in reachable for piece in pieces if number_of(piece) == number), None)


def _worded(notice: Message | None) -> str:
    return translate(notice) if notice else ""
