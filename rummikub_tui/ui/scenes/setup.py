"""The form for a new match."""

from dataclasses import replace

from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.rules import STANDARD_RULES, TIMEOUT_TILES, Rules
from rummikub_tui.engine.setup import (
    LONGEST_NAME,
    ROUNDS,
    SEATS,
    Seat,
    Setup,
    computer_name,
)
from rummikub_tui.storage.match_file import MatchFile
from rummikub_tui.ui.fields import Choice, Form, NumberField, TextField
from rummikub_tui.ui.scenes.drawing.canvas import Canvas
from rummikub_tui.ui.scenes.drawing.controls import (
    Button,
    Press,
    draw_button,
    draw_footer,
    draw_title,
    page_of,
)
from rummikub_tui.ui.scenes.drawing.palette import Paint
from rummikub_tui.ui.scenes.match_flow import match_scene

NOBODY, PERSON = "nobody", "person"
PLAYERS = {NOBODY: "Nobody", PERSON: "Person"} | {level: f"Computer, {level}" for level in Level}
CLOCKS = (0, 15, 30, 45, 60, 90, 120, 180, 240, 300, 600)
POINT_STEPS = range(0, 101, 5)
START = Press("start")
GUIDE = "Type the names. Arrows move, Enter or Space presses. 0 seconds is no clock."


class SeatRow:
    def __init__(self, index: int, seat: Seat | None) -> None:
        self._default_name = f"Player {index + 1}"
        is_named = seat and not seat.computer and seat.name != self._default_name
        self.name = TextField(seat.name if seat and is_named else "", limit=LONGEST_NAME)
        player = (seat.computer or PERSON) if seat else PERSON if index < SEATS[0] else NOBODY
        self.player = Choice(PLAYERS, player)
        self.hints = Choice({False: "Off", True: "On"}, bool(seat and seat.hints))
        self.seconds = NumberField(seat.seconds if seat else None, (None, *CLOCKS), placeholder="same")

    def seat(self, taken: list[str]) -> Seat | None:
        player = self.player.value
        if player == NOBODY:
            return None
        if player == PERSON:
            return Seat(self.name.text.strip() or self._default_name, self.seconds.value, self.hints.value)
        return Seat(computer_name(Level(player), taken), computer=Level(player))

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        player = self.player.value
        if player in (PERSON, NOBODY):
            self.name.placeholder = self._default_name if player == PERSON else ""
            self.name.draw(canvas, x, y, 26)
        else:
            canvas.put(x + 1, y, computer_name(Level(player), []))
        self.player.draw(canvas, x + 27, y)
        if player == PERSON:
            self.hints.draw(canvas, x + 49, y)
            self.seconds.draw(canvas, x + 58, y)


class SetupScene(Form):
    def __init__(self, seats: tuple[Seat, ...], rounds: int, rules: Rules, dealer: Dealer) -> None:
        super().__init__()
        self._dealer = dealer
        self.rows = [
            SeatRow(index, seats[index] if index < len(seats) else None) for index in range(SEATS[-1])
        ]
        self.rounds = NumberField(rounds, ROUNDS)
        self.seconds = NumberField(rules.seconds, CLOCKS)
        self.meld = NumberField(rules.meld, POINT_STEPS)
        self.joker_penalty = NumberField(rules.joker_penalty, POINT_STEPS)
        self.timeout_tiles = Choice({count: str(count) for count in TIMEOUT_TILES}, rules.timeout_tiles)
        self.play_on = Choice({False: "No", True: "Yes"}, rules.play_on)
        self.winner = Choice({"points": "most points", "rounds": "most rounds won"}, rules.winner)
        # Remembered house rules are never applied out of sight.
        self._unfolded = replace(rules, seconds=STANDARD_RULES.seconds) != STANDARD_RULES

    def key(self, key: str) -> None:
        names = [row.name.text for row in self.rows]
        self.error = ""
        super().key(key)
        for row, name in zip(self.rows, names, strict=True):
            if row.name.text != name:
                row.player.value = PERSON if row.name.text or self.rows.index(row) < SEATS[0] else NOBODY

    def paste(self, text: str) -> None:
        super().paste(text)
        for row in self.rows:
            if row.name is self.cursor and row.name.text:
                row.player.value = PERSON

    def leave(self, field: TextField) -> None:
        """Enter runs down the names, then over the two numbers, to Start."""
        names = [row.name for row in self.rows if row.player.value in (PERSON, NOBODY)]
        path = [*names, self.rounds, self.seconds]
        if any(row.name is field and row.player.value == NOBODY for row in self.rows):
            self.cursor = self.rounds
        else:
            self.cursor = path[path.index(field) + 1] if field in path[:-1] else START

    def do_fold(self) -> None:
        self._unfolded = not self._unfolded

    def do_start(self) -> None:
        try:
            setup = self._setup()
        except BadInput as error:
            self.error = str(error)
        else:
            self.host.replace(match_scene(MatchFile.create(setup, self._dealer), self.host.time))

    def _setup(self) -> Setup:
        seats: list[Seat] = []
        for row in self.rows:
            if seat := row.seat([*(other.name.text for other in self.rows), *(seat.name for seat in seats)]):
                seats.append(seat)
        rounds, seconds, meld, penalty = (
            f.value for f in (self.rounds, self.seconds, self.meld, self.joker_penalty)
        )
        if rounds is None or seconds is None or meld is None or penalty is None:
            raise BadInput("One of the numbers is empty. Type one in, or use - and +.")
        rules = Rules(seconds, meld, penalty, self.timeout_tiles.value, self.play_on.value, self.winner.value)
        return Setup(tuple(seats), rounds, rules)

    def paint(self, canvas: Canvas) -> None:
        draw_title(canvas, "New match")
        page = page_of(canvas)
        x, y = page.x + 2, page.y + 1
        for column, heading in ((1, "Name"), (28, "Played by"), (50, "Hints"), (59, "Own seconds")):
            canvas.put(x + column, y, heading, Paint.FAINT)
        for index, row in enumerate(self.rows):
            canvas.put(page.x, y + 1 + 2 * index, str(index + 1), Paint.GOLD, bold=True)
            row.draw(canvas, x, y + 1 + 2 * index)
        y += 10
        self.rounds.draw(canvas, canvas.put(x + 1, y, "Rounds "), y)
        self.seconds.draw(canvas, canvas.put(x + 28, y, "Seconds per turn "), y)
        draw_button(canvas, x, y + 2, Button(f"{'▾' if self._unfolded else '▸'} House rules", Press("fold")))
        house_rules: list[tuple[str, NumberField | Choice[int] | Choice[bool] | Choice[str]]] = [
            ("The first meld needs", self.meld),
            ("A joker left on the rack costs", self.joker_penalty),
            ("Tiles drawn at time-out on a changed table", self.timeout_tiles),
            ("Play on in the turn of the first meld", self.play_on),
            ("The match goes to", self.winner),
        ]
        for offset, (label, field) in enumerate(house_rules if self._unfolded else [], start=y + 4):
            canvas.put(x + 1, offset, label)
            field.draw(canvas, x + 49, offset)
        buttons = [Button("Start the match", START, lit=True), Button("Back", Press("back"))]
        draw_footer(canvas, buttons, self.error or GUIDE, Paint.BAD if self.error else Paint.FAINT)
