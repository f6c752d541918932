"""What a phone is sent: its seat's whole state, after every change. So reconnecting is no special case."""

import math
from functools import lru_cache

from rummikub_tui.engine.messages import minutes
from rummikub_tui.engine.sets import is_valid
from rummikub_tui.engine.tiles import Table
from rummikub_tui.engine.tracing import RACK, tile_sources
from rummikub_tui.engine.view import View
from rummikub_tui.i18n.language import say, say_in
from rummikub_tui.phones.connection import Json
from rummikub_tui.phones.page_words import page_words
from rummikub_tui.phones.sentences import status_of, title_of
from rummikub_tui.phones.taps import number_of
from rummikub_tui.session.overview import Overview
from rummikub_tui.session.phone_seat import Hand, PhoneSeat, PublicView
from rummikub_tui.session.turn.pieces import Piece, tiles_of
from rummikub_tui.session.turn.places import fits_set
from rummikub_tui.words.common import signed
from rummikub_tui.words.drafts import question_before_drawing

HURRY_SECONDS = 10

_tile_sources = lru_cache(maxsize=2)(tile_sources)  # every phone asks, several times a second


def state_for(seat: PhoneSeat) -> Json:
    """Return everything that the seat's page shows. It is built from what that seat may see alone."""
    seen = seat.public_view()
    left = seen.clock.left if seen.clock else None
    with seat.holding_rack() as hand:
        is_turn = hand is not None and hand.is_turn
        return {
            "turn": hand and hand.number,
            "your_turn": is_turn,
            "title": say("Your turn") if is_turn else title_of(seen),
            "colour": seen.overview.roster.seated[seen.view.to_play] if seen.view else seat.player,
            "clock": "" if left is None else minutes(math.ceil(left)),
            "hurry": left is not None and left <= HURRY_SECONDS,
            "players": _players(seen),
            "table": _table_in_play(hand, seen) if hand and is_turn else _watched_table(seen),
            "scores": None if seen.view else _scores(seen.overview),
            "words": page_words(),
            **(_own_part(hand, seen, seat.player) if hand else {"buttons": {}, "has_picks": False}),
        }


def _own_part(hand: Hand, seen: PublicView, player: int) -> Json:
    assert seen.view, "there are racks only during a round"
    return {
        "rack": _rack(hand),
        "has_picks": bool(hand.editor.picked),
        "status": hand.notice or status_of(hand, seen, player),
        "warning": bool(hand.notice),
        "buttons": _buttons(hand, seen.view),
        "draw_question": question_before_drawing(hand.editor.draft, seen.view.pool_size)
        if hand.is_turn
        else "",
    }


def _players(seen: PublicView) -> list[Json]:
    if not (view := seen.view):
        return []
    roster = seen.overview.roster
    players = [
        {"text": [name, str(tiles)], "colour": player, "to_play": seat == view.to_play}
        for seat, (name, player, tiles) in enumerate(
            zip(roster.names, roster.seated, view.tile_counts, strict=True)
        )
    ]
    return [*players, {"text": [say("Pool {pool}", pool=view.pool_size)]}]


def _scores(overview: Overview) -> list[list[str]]:
    """Return the rows of the score table: its headings, and then the players with the leader first."""
    ledger = overview.ledger
    last = ledger.rounds[-1:]
    rows = [
        [ledger.players[player], *(signed(scores[player]) for scores in last), signed(ledger.totals[player])]
        for player in sorted(range(len(ledger.players)), key=ledger.places.__getitem__)
    ]
    return [["", *(say("Round {number}", number=len(ledger.rounds)) for _ in last), say("Total")], *rows]


def _fresh_places(seen: PublicView) -> list[list[bool]]:
    """Tell of each tile whether it was laid in this turn, or else since the player to move last played."""
    before: Table = seen.table
    if view := seen.view:
        has_laid = sum(map(len, seen.table)) > sum(map(len, view.table))
        before = view.table if has_laid else view.table_last_seen
    return [[source == RACK for source in sources] for sources in _tile_sources(before, seen.table)]


def _watched_table(seen: PublicView) -> list[Json]:
    """Return the sets with the tiles' names only. A piece's number would tell when it came to its rack."""
    return [
        {
            "tiles": [
                {"tile": str(tile), "mark": "fresh" if new else None}
                for tile, new in zip(tiles, fresh, strict=True)
            ],
            "broken": not is_valid(tiles),
        }
        for tiles, fresh in zip(seen.table, _fresh_places(seen), strict=True)
    ]


def _table_in_play(hand: Hand, seen: PublicView) -> list[Json]:
    draft, picked = hand.editor.draft, hand.editor.picked
    marks = _marks(hand)
    return [
        {
            "tiles": [_piece(piece, marks, new) for piece, new in zip(pieces, fresh, strict=True)],
            "broken": not is_valid(tiles_of(pieces)),
            "fits": bool(picked) and not draft.is_out_of_reach(pieces[0]) and fits_set(pieces, picked),
        }
        for pieces, fresh in zip(draft.sets, _fresh_places(seen), strict=True)
    ]


def _rack(hand: Hand) -> list[list[Json | None]]:
    """Return the rack's rows, with None for each empty place."""
    draft, marks = hand.editor.draft, _marks(hand)
    slots, drawn = draft.slots, draft.last_dealt(hand.newly_drawn)
    rows: list[list[Json | None]] = [[None] * draft.shape.columns for _ in range(draft.shape.rows)]
    for piece in draft.rack:
        rows[slots[piece].row][slots[piece].column] = _piece(piece, marks, piece in drawn)
    return rows


def _marks(hand: Hand) -> dict[Piece, str]:
    hinted = [piece for pieces in hand.hints.marked for piece in pieces] if hand.hints else []
    return dict.fromkeys(hinted, "hinted") | dict.fromkeys(hand.editor.picked, "picked")


def _piece(piece: Piece, marks: dict[Piece, str], is_fresh: bool) -> Json:
    mark = marks.get(piece, "fresh" if is_fresh else None)
    return {"tile": str(piece.tile), "piece": number_of(piece), "mark": mark}


def _buttons(hand: Hand, view: View) -> dict[str, Json]:
    """Return the buttons by what they do. They stay in place while others play, so that none moves."""
    editor, draft = hand.editor, hand.editor.draft
    has_played = hand.is_turn and bool(draft.played)
    can_undo = bool(editor.picked) or (draft.can_undo and (hand.is_turn or draft.rack_only))
    makes_a_set = hand.is_turn and is_valid(tiles_of(editor.picked))
    draw = say_in("take a tile", "Draw") if view.pool_size else say("Pass")
    return {
        "draw": {"label": draw, "enabled": hand.is_turn},
        "undo": {"label": say("Undo"), "enabled": can_undo},
        "sort": {"label": say("Sort"), "enabled": True},
        **({"hint": {"label": say("Hint"), "enabled": hand.is_turn}} if hand.has_hints else {}),
        "new_set": {"label": say("New set"), "enabled": hand.is_turn, "lit": makes_a_set},
        "end_turn": {
            "label": say("End turn"),
            "enabled": hand.is_turn,
            "lit": has_played and not draft.refusal,
        },
    }
