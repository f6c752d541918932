"""The rules on one page, with the figures of the match in play."""

from collections.abc import Iterator
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Size

from rummikub_tui.engine.messages import minutes
from rummikub_tui.engine.notation import parse_tiles
from rummikub_tui.engine.rules import HOUSE_RULES, STANDARD_RULES, Rules, Topic
from rummikub_tui.engine.setup import Setup
from rummikub_tui.i18n.language import say, say_count, say_in, translate
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.text import fit_name, wrap
from rummikub_tui.ui.drawing.tile_sizes import FLAT, HUGE, LARGE, MEDIUM, PACKED, TileSize
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.screens.page import WIDEST, PageScreen
from rummikub_tui.ui.widgets.bars import TitleBar
from rummikub_tui.ui.widgets.basics import LabelledRow, Text, TilesPicture

HEADING_WIDTH, EXAMPLE_TEXT_WIDTH, NAME_WIDTH = 12, 46, 10
EXAMPLES = tuple(map(parse_tiles, ("k8 b8 y8 r8", "y5 y6 y7 y8", "r4 j r6")))


class RulesScreen(PageScreen):
    """The usual rules, or with a `setup` those of that match."""

    DEFAULT_CSS = """
    RulesScreen {
        LabelledRow { margin: 0; }
        LabelledRow.spaced { margin-bottom: 1; }
        LabelledRow > .label { width: 12; color: $game-gold; text-style: bold; }
        .example > Text { height: 100%; content-align-vertical: middle; }
        .example > .what { width: 46; padding-right: 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [bind(keys.RULES, "dismiss")]

    def __init__(self, rules: Rules = STANDARD_RULES, setup: Setup | None = None) -> None:
        super().__init__()
        self._heading = say("The rules of this match") if setup else say("The rules")
        self._sections = _sections(rules, setup)

    def title_bar(self) -> TitleBar:
        return TitleBar(self._heading)

    def compose_text(self, room: Size) -> ComposeResult:
        size, gap = self._best_fit(room)
        for index, (heading, text) in enumerate(self._sections):
            yield LabelledRow(heading, Text(text), classes="spaced" if gap else None)
            if index == 0:
                yield from _examples(size, gap)

    def _best_fit(self, room: Size) -> tuple[TileSize, int]:
        """Return the largest tiles for the examples, and the gap between sections, that need no scrolling."""
        width = min(room.width, WIDEST)
        for size, gap in ((HUGE, 1), (LARGE, 1), (MEDIUM, 1), (MEDIUM, 0), (FLAT, 0)):
            rows = sum(len(wrap(text, width - HEADING_WIDTH)) + gap for _, text in self._sections)
            rows += sum(_example_rows(what, size) for _, what in _kinds_of_set()) + gap
            if rows <= room.height and HEADING_WIDTH + EXAMPLE_TEXT_WIDTH + 4 * size.across <= width:
                return size, gap
        return PACKED, 0


def _examples(size: TileSize, gap: int) -> ComposeResult:
    for (kind, what), tiles in zip(_kinds_of_set(), EXAMPLES, strict=True):
        row = LabelledRow(kind, Text(what, classes="what"), TilesPicture(tiles, size), classes="example")
        row.styles.height = _example_rows(what, size)
        yield row.set_class(bool(gap) and tiles is EXAMPLES[-1], "spaced")


def _example_rows(text: str, size: TileSize) -> int:
    return max(size.down, len(wrap(text, EXAMPLE_TEXT_WIDTH - 1)))


def _kinds_of_set() -> list[tuple[str, str]]:
    # Translators: a heading of at most 11 characters, and a text of one or two lines of 45.
    return [
        (say_in("heading", "Group"), say("3 or 4 of one number, in different colours")),
        (say_in("heading", "Run"), say("3 or more in a row, all of one colour")),
        (say_in("heading", "Joker"), say("stands for any tile, and stays on the table")),
    ]


def _sections(rules: Rules, setup: Setup | None) -> list[tuple[str, str]]:
    """Return each section's heading and text. A house rule adds its sentence to its topic's section."""

    def on(topic: Topic) -> list[str]:
        sentences = (
            rule.sentence(getattr(rules, name)) for name, rule in HOUSE_RULES.items() if rule.topic is topic
        )
        return [translate(sentence) for sentence in sentences if sentence]

    # Translators: the whole page has 17 lines of 66 characters.
    turn = say(
        "Play at least one tile. Rearrange the table as you like, if all its tiles end up in sets. "
        "Or draw a tile, which ends your turn."
    )
    scoring = say(
        "You lose the sum of the tiles left on your rack, and the winner gains it. If "
        "everyone passes, the lowest rack wins, and the others lose the difference."
    )
    rounds = (
        say_count("At most {count} round is played.", "At most {count} rounds are played.", setup.rounds)
        if setup
        else say("You agree on a number of rounds.")
    )
    # What happens when time runs out is said only where it can.
    how_long, *on_time_out = on(Topic.CLOCK)
    paragraphs = {
        say_in("heading", "Aim"): [say("Be the first to lay all your tiles, in sets. You start with 14.")],
        say_in("heading", "First meld"): on(Topic.FIRST_MELD),
        say_in("heading", "Your turn"): [turn, *on(Topic.TURN)],
        say_in("heading", "Clock"): [how_long, *_own_clocks(setup)],
        say_in("heading", "Scoring"): [scoring, *on(Topic.SCORING)],
        say_in("heading", "Match"): [rounds, *on(Topic.MATCH)],
    }
    if rules.seconds or (setup and any(seat.seconds for seat in setup.seats)):
        time_out = say(
            "If time runs out, a legal move stands. Otherwise the table is put back and you draw 1 tile."
        )
        paragraphs[say_in("heading", "Clock")] += [time_out, *on_time_out]
    return [(heading, " ".join(sentences)) for heading, sentences in paragraphs.items()]


def _own_clocks(setup: Setup | None) -> Iterator[str]:
    for seat in setup.seats if setup else ():
        name = fit_name(seat.name, NAME_WIDTH, setup.names if setup else ())
        if seat.seconds:
            yield say("{name} has {minutes}.", name=name, minutes=minutes(seat.seconds))
        elif seat.seconds is not None:
            yield say("{name} has no clock.", name=name)
