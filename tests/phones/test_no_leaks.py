"""Random play on two phones and the terminal. Every message and every frame is searched for tiles."""

import json
import random
import re

import pytest

from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.setup import Seat
from rummikub_tui.engine.tiles import JOKER, Tile, plain_tiles
from rummikub_tui.i18n.tiles import use_tile_words
from rummikub_tui.phones import connection
from rummikub_tui.session.phases import Cover, Drawn, Playing
from rummikub_tui.solver import best_move
from rummikub_tui.ui.felt.felt import Felt
from rummikub_tui.ui.match.flow import _Flow
from tests.phones.support import Client, until
from tests.phones.terminal import pair, with_phones
from tests.support import new_file, runs
from tests.ui.driver import TILE_NAME

PHONES = (0, 1)
TAPS = ["pick"] * 6 + ["new_set", "to_set", "to_rack", "undo", "sort", "hint", "end_turn", "draw"]
KEYS = [
    "w",
    "s",
    "h",
    "u",
    "U",
    "x",
    "c",
    "n",
    "Tab",
    "Space",
    "Enter",
    "Escape",
    "Up",
    "Down",
    "Left",
    "d Enter",
]


def told_by(tiles):
    """The tiles that a sentence about this set may name: those in its gaps, and those that its jokers are."""
    plain, jokers = plain_tiles(tiles), tiles.count(JOKER)
    if len({tile.colour for tile in plain}) != 1:
        return []
    return [
        Tile(plain[0].colour, n) for n in range(min(plain).number - jokers, max(plain).number + jokers + 1)
    ]


class Watcher:
    """Knows which tiles each person has had the right to see, and notes any other that reaches them."""

    def __init__(self):
        self.session, self.public, self.held = None, set(), {seat: set() for seat in range(4)}
        self.leaks, self.frames, self.messages = [], 0, 0

    def allowed(self, seat):
        state, turn = self.session.file.match.rounds[-1], self.session.keeper.turn
        for tiles in turn.editor.draft.table if turn else state.table:
            self.public |= {*map(str, tiles), *map(str, told_by(tiles))}
        self.public |= {str(tile) for _, tile in state.deal.start_draws if not state.turns}
        for index, rack in enumerate(state.racks):
            self.held[index] |= set(map(str, rack))
        return self.public | self.held.get(seat, set())

    def see_frame(self, canvas):
        phase = self.session.phase
        shown = set(TILE_NAME.findall("\n".join(canvas.strip(y).text for y in range(canvas.height))))
        self.frames += 1
        if self.session.file.match.in_round:
            # Only lifting a cover brings up one of these two phases.
            self._note(
                "terminal", shown - self.allowed(phase.view.seat if type(phase) in (Playing, Drawn) else None)
            )

    def see_message(self, seat, message):
        self.messages += 1
        sent = set(re.findall(r"\b[kbyr]\d\d?\b", json.dumps(message)))
        self._note(f"phone {seat}", sent - self.allowed(seat))

    def _note(self, where, tiles):
        if tiles:
            self.leaks.append((where, sorted(tiles)))


async def tap_at_random(phone, chance):
    pieces = [tile["piece"] for tile in phone.rack_tiles + phone.table_tiles if "piece" in tile] or [0]
    fields = {name: chance.choice([*pieces, chance.randrange(200)]) for name in ("piece", "set", "dragged")}
    await phone.send(chance.choice(TAPS), row=chance.randrange(4), column=chance.randrange(8), **fields)


def lay_the_best_move(session):
    """So that the table fills, which random taps alone would not bring about."""
    draft = session.phase.editor.draft
    if move := best_move(draft.position, draft.rules, tidy=False):
        session.phase.editor.drop_picks()
        draft.lay(move.after)
        session.phase.end_turn()


@pytest.mark.parametrize("seed", range(runs(1, 6)))
async def test_no_tile_is_shown_to_the_wrong_person(seed, monkeypatch):
    chance, watcher = random.Random(seed), Watcher()
    show, make_scene = Felt.show, _Flow.scene

    def scene(flow):
        watcher.session = flow._session
        return make_scene(flow)

    monkeypatch.setattr(_Flow, "scene", scene)
    monkeypatch.setattr(Felt, "show", lambda felt, canvas: (watcher.see_frame(canvas), show(felt, canvas)))
    monkeypatch.setattr(
        Client, "on_message", lambda client, message: watcher.see_message(client.seat, message)
    )
    monkeypatch.setattr(connection, "IN_SECONDS", 0)
    seats = [
        Seat("Anna", hints=True),
        Seat("Bo", hints=True),
        Seat("Cleo"),
        Seat("Bot", computer=Level.MEDIUM),
    ]
    file = new_file(seats=seats, seed=seed, must_play=seed % 2 == 0, meld=10)
    async with with_phones(file) as (game, http):
        use_tile_words(in_words=False)  # so that a tile in a sentence is found like any other
        phones = []
        for seat in PHONES:
            monkeypatch.setattr(Client, "seat", seat, raising=False)
            phones.append(await pair(game, http))
            phones[-1].seat = seat
        await game.click("Skip")
        for _ in range(runs(120, 400)):
            session, phone, roll = watcher.session, chance.choice(phones), chance.random()
            if not file.match.in_round:
                break
            if phone.socket.closed:
                await phone.connect()
            elif roll < 0.02:
                await phone.leave()
                await until(lambda: not session.phones[phone.seat])  # noqa: B023
            elif roll < 0.55:
                await tap_at_random(phone, chance)
            elif isinstance(session.phase, Cover) and not game.is_asking:
                await game.lift()
            elif roll < 0.7:
                await game.keys(chance.choice(KEYS))
            elif roll < 0.8:
                start, end = ((chance.randrange(80), chance.randrange(1, 22)) for _ in range(2))
                await game.drag(start, chance.choice([start, end]))
            elif roll < 0.9 and isinstance(session.phase, Playing):
                lay_the_best_move(session)
            else:
                await game.wait(chance.choice([2, 2, 2, 121]))
            await game.wait(0.1)
    assert watcher.leaks == []
    assert min(watcher.frames, watcher.messages) > 30 and len(file.match.rounds[0].turns) > 4
