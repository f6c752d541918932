"""`rummikub practice`: its menu, or straight into an exercise."""

from argparse import Namespace
from dataclasses import replace
from functools import partial

from rummikub_tui.cli.match_flags import rules_from
from rummikub_tui.cli.positions import position_in_flags
from rummikub_tui.cli.screens import claim_terminal, show
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.rules import NO_CLOCK, STANDARD_RULES
from rummikub_tui.engine.setup import clean_name
from rummikub_tui.puzzles.offers import require_offered, require_rack
from rummikub_tui.puzzles.puzzle import PuzzleKind
from rummikub_tui.session.practice.supply import Drill
from rummikub_tui.storage.progress.progress_file import ProgressFile


def practice(arguments: Namespace) -> int:
    require_offered(arguments.level, arguments.tag, arguments.kind)
    player = None if arguments.player is None else clean_name(arguments.player)
    rules = rules_from(arguments, replace(STANDARD_RULES, seconds=NO_CLOCK))
    own = arguments.table is not None or arguments.rack is not None or arguments.not_opened
    drilling = bool(arguments.level or arguments.tag or arguments.kind)
    if own + drilling + arguments.daily + arguments.rush > 1:
        raise BadInput("Choose one: --level, --tag or --kind; --daily; --rush; or --table and --rack.")
    if arguments.rush and arguments.seconds is not None:
        raise BadInput("A rush always lasts three minutes, so it takes no --seconds.")
    position = position_in_flags(arguments) if own else None
    if position:
        require_rack(position)
    claim_terminal()
    from rummikub_tui.ui.menus.practice.practice_screen import PracticeScreen
    from rummikub_tui.ui.practice.position import position_scene
    from rummikub_tui.ui.practice.puzzle import puzzle_scene
    from rummikub_tui.ui.practice.rush import rush_scene

    file = ProgressFile(player)
    menu = partial(PracticeScreen, file, rules)
    if arguments.rush:
        return show(menu, partial(rush_scene, file))
    if position:
        return show(menu, partial(position_scene, position, rules))
    if drilling or arguments.daily:
        drill = Drill(
            arguments.level, arguments.tag, rules.seconds, arguments.kind and PuzzleKind(arguments.kind)
        )
        return show(menu, partial(puzzle_scene, file, drill, daily=arguments.daily))
    return show(menu)
