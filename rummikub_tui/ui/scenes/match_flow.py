"""Which scene shows which phase of a match."""

from rummikub_tui.session.clock import Time
from rummikub_tui.session.phases import ComputerTurn, Cover, Drawn, Playing, RoundOver
from rummikub_tui.session.sitting import Sitting
from rummikub_tui.storage.match_file import MatchFile
from rummikub_tui.ui.scene import Scene
from rummikub_tui.ui.scenes.cover import CoverScene
from rummikub_tui.ui.scenes.match_scene import MatchContext
from rummikub_tui.ui.scenes.round_end import RoundEndScene
from rummikub_tui.ui.scenes.turn import TurnScene
from rummikub_tui.ui.scenes.watching import ComputerScene, DrawnScene


def match_scene(file: MatchFile, time: Time) -> Scene:
    return _current_scene(MatchContext(Sitting(file, time), _current_scene))


def _current_scene(context: MatchContext) -> Scene:
    match context.sitting.phase:
        case Cover() as cover:
            return CoverScene(context, cover)
        case Playing() as turn:
            return TurnScene(context, turn)
        case Drawn() as draw:
            return DrawnScene(context, draw)
        case ComputerTurn() as turn:
            return ComputerScene(context, turn)
        case RoundOver():
            return RoundEndScene(context)
