"""The turn that is being looked back at: its table, its rack, and what there is to say about it."""

from dataclasses import dataclass, replace

from rummikub_tui.engine.referee import rack_left, tiles_played
from rummikub_tui.engine.tiles import Table, Tiles
from rummikub_tui.i18n.language import all_of, say, say_count
from rummikub_tui.i18n.names import shown_name
from rummikub_tui.puzzles.misses import Miss
from rummikub_tui.session.replay import Moment, Replay
from rummikub_tui.solver import Step
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.header import Title, draw_header
from rummikub_tui.ui.drawing.palette import Paint, seat_paint
from rummikub_tui.ui.drawing.text import fit_name
from rummikub_tui.ui.drawing.tiles import Mark
from rummikub_tui.ui.match.players import players_in
from rummikub_tui.words.common import signed, tile_count
from rummikub_tui.words.ledger import what_was_agreed
from rummikub_tui.words.practice import numbered_step
from rummikub_tui.words.review import what_was_missed
from rummikub_tui.words.steps import idea_sentence
from rummikub_tui.words.turns import turn_report

NAME_WIDTH = 16


@dataclass
class OtherMove:
    """A move that was not made, and how many of its steps have been shown. A miss's idea comes first."""

    steps: tuple[Step, ...]
    is_best: bool  # or else the simplest better one
    shown: int = 0


class PastTurn:
    """What to show for the replay's turn. At a miss, the answer is shown only on request."""

    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self.found: dict[int, list[Miss] | None] = {}  # by round; None while they are being looked for
        self.other_move: OtherMove | None = None

    @property
    def misses(self) -> list[Miss]:
        """The misses of this round, in the order of play."""
        return self.found.get(self._replay.round_index) or []

    @property
    def miss(self) -> Miss | None:
        return next((miss for miss in self.misses if miss.turn + 1 == self._replay.turn), None)

    @property
    def best_is_next(self) -> bool:
        """Whether the best move is what there is to show. At a miss, the simplest better move comes first."""
        miss, move = self.miss, self.other_move
        if miss is None or (move and move.is_best):
            return True
        return move is not None and move.shown == len(move.steps) and not miss.is_best

    @property
    def table(self) -> Table:
        if (move := self.other_move) and move.shown:
            return move.steps[move.shown - 1].table
        return self.miss.start if self.miss else self._replay.moment.view.table

    def rack(self) -> tuple[Tiles, Tiles, Mark]:
        """Return the rack of the player whose turn it is, and its tiles to mark."""
        moment, start, move = self._replay.moment, self._replay.before.view, self.other_move
        if self.miss or (move and move.steps):
            rack = rack_left(start.position, self.table)
            to_play = tiles_played(self.table, move.steps[-1].table) if move and move.steps else ()
            return rack, to_play, Mark.HINTED
        return moment.racks[self._replay.seat] if moment.racks else (), moment.drawn, Mark.FRESH

    def paint_header(self, canvas: Canvas) -> None:
        replay, roster = self._replay, self._replay.round.roster
        names = [*map(shown_name, roster.names)]

        def whose_turn(name: str) -> str:
            if replay.turn:
                return say("Turn {turn}: {name}", turn=replay.turn, name=name)
            return say("{name} starts", name=name)

        title = Title(whose_turn, names[replay.seat], seat_paint(roster.seated[replay.seat]), names)
        players = players_in(replace(replay.moment.view, to_play=replay.seat), roster)
        shown = [player._replace(name=shown_name(player.name)) for player in players]
        draw_header(canvas, title, shown, self._facts())

    def _facts(self) -> list[str]:
        replay = self._replay
        facts = [say("Looking back at round {round}", round=replay.round_index + 1)]
        if (move := self.other_move) and move.steps:
            tiles = tile_count(len(tiles_played(replay.before.view.table, move.steps[-1].table)))
            facts.append(
                say("Best: {tiles}", tiles=tiles) if move.is_best else say("Better: {tiles}", tiles=tiles)
            )
        elif self.miss:
            facts.append(say("A missed chance"))
        return facts

    def comment(self) -> tuple[str, Paint]:
        replay = self._replay
        if (move := self.other_move) and move.shown:
            return numbered_step(move.steps, move.shown), Paint.HINT
        if move:
            text = idea_sentence(self.miss.idea) if self.miss else say("No move was better than this one.")
            return text, Paint.HINT
        everyone = [*map(shown_name, replay.round.roster.names)]
        names = [fit_name(name, NAME_WIDTH, everyone) for name in everyone]
        if miss := self.miss:
            news = [what_was_missed(miss, names[miss.seat]), say("Can you find the move?")]
        else:
            news = _what_happened(replay.moment, names) if replay.turn else [self._welcome()]
        agreed = map(what_was_agreed, replay.moment.agreed)
        return " ".join([*news, *agreed]), Paint.HINT if miss else Paint.TEXT

    def _welcome(self) -> str:
        replay = self._replay
        if not replay.moment.racks:
            return say("This round was not played to its end, so its racks stay hidden.")
        if self.found.get(replay.round_index) is None:
            return say("Looking for missed chances…")
        if self.misses:
            return say_count(
                "There was {count} missed chance in this round, marked ? on the line.",
                "There were {count} missed chances in this round, marked ? on the line.",
                len(self.misses),
            )
        if replay.round.turns_of_people:
            return say("No missed chance was found.")
        return ""


def _what_happened(moment: Moment, names: list[str]) -> list[str]:
    turn = moment.view.recent[-1]
    sentences = [turn_report(names[turn.seat], turn)]
    if moment.result:
        each = [f"{name} {signed(score)}" for name, score in zip(names, moment.result.scores, strict=True)]
        sentences.append(say("The round is over: {scores}.", scores=all_of(each)))
    return sentences
