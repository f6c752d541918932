"""Chooses the scene for each phase. It holds the match, so that no scene can reach every rack."""

from rummikub_tui.i18n.language import Phrase, say, translate
from rummikub_tui.session.clock import Time
from rummikub_tui.session.dealing import fresh_dealer
from rummikub_tui.session.match_session import MatchSession, Pace
from rummikub_tui.session.pad import PadSession
from rummikub_tui.session.phases import (
    ComputerTurn,
    Cover,
    Drawn,
    PadStart,
    PadTurn,
    Phase,
    PhoneTurn,
    Playing,
    RoundOver,
)
from rummikub_tui.storage.files.errors import os_cause
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.ui.drawing.table_layout import TableLayout
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.ui.match.cover import CoverScene
from rummikub_tui.ui.match.look_back import LookBackScene
from rummikub_tui.ui.match.pad_clock import PadClockScene
from rummikub_tui.ui.match.pad_start import PadStartScene
from rummikub_tui.ui.match.past_layouts import LayoutRecorder
from rummikub_tui.ui.match.phone_link import PhoneLink
from rummikub_tui.ui.match.phone_turn import PhoneTurnScene
from rummikub_tui.ui.match.podium import PodiumScene
from rummikub_tui.ui.match.rack_watch import RackWatch
from rummikub_tui.ui.match.round_end import RoundScoresScene, WinningMoveScene
from rummikub_tui.ui.match.scene import MatchContext
from rummikub_tui.ui.match.turn import DrawnScene, TurnScene
from rummikub_tui.ui.match.watching import ComputerScene

STEPPED_ASIDE = Phrase("This match was continued somewhere else. Resume it to play on from there.")


def match_scene(file: MatchFile, time: Time, phones: PhoneLink | None = None) -> Scene:
    """Return the scene at which a match or a score pad stands."""
    return _Flow(file, time, phones or PhoneLink()).scene()


def _scene_for(context: MatchContext, phase: Phase, was: Phase) -> Scene:
    match phase:
        case Cover():
            return CoverScene(context, phase)
        case PhoneTurn():
            return PhoneTurnScene(context, phase)
        case Playing():
            return TurnScene(context, phase)
        case Drawn():
            return DrawnScene(context, phase)
        case ComputerTurn():
            return ComputerScene(context, phase)
        case PadStart():
            return PadStartScene(context, phase)
        case PadTurn():
            return PadClockScene(context, phase)
    assert isinstance(phase, RoundOver)
    if phase.view:
        return WinningMoveScene(context, phase, phase.view)
    just_recorded = len(phase.overview.ledger.rounds) > len(was.overview.ledger.rounds)
    if phase.overview.ledger.finished and not just_recorded:
        return PodiumScene(context, phase)
    return RoundScoresScene(context, phase)


class _Flow:
    """Lets time pass in the session, and replaces the scene when the phase has changed."""

    def __init__(self, file: MatchFile, time: Time, phones: PhoneLink) -> None:
        self._file, self._phones = file, phones
        self._session = PadSession(file, time) if file.match.setup.real_tiles else MatchSession(file, time)
        self._phase: Phase = self._session.phase
        if isinstance(self._session, MatchSession):
            phones.follow(self._session)
        self._rack_watch = RackWatch(time)
        self._layout_recorder = LayoutRecorder(file)
        self._layout = TableLayout(
            self._session.keeper.layout if isinstance(self._session, MatchSession) else None
        )

    def scene(self) -> Scene:
        """Return a new scene for the phase that the session is in."""
        was, self._phase = self._phase, self._session.phase
        if isinstance(was, RoundOver) and not isinstance(self._phase, RoundOver):
            self._layout = TableLayout()
        context = MatchContext(
            self._layout,
            self._let_time_pass,
            self._save_warning,
            self._file_notice,
            self._close,
            self._go_home,
            self._look_back,
            self._rematch,
            self._phones.pairing_screen if isinstance(self._session, MatchSession) else None,
            self._phones.pairs_at_once,
        )
        return _scene_for(context, self._phase, was)

    def _let_time_pass(self, scene: Scene) -> Scene | None:
        """Let time pass, and return the scene that has replaced this one, if any has."""
        session, was_deaf = self._session, self._session.guard.deaf
        if isinstance(session, MatchSession):
            session.pace = Pace[scene.game.settings.pace.upper()]
        self._keep_layout()
        session.tick()
        if isinstance(session, MatchSession) and self._rack_watch.needs_cover(session.phase):
            session.pause()
        if self._file.stepped_aside:
            scene.leave(STEPPED_ASIDE())
            return None
        if session.guard.deaf and not was_deaf:
            scene.game.bell()
        if session.phase is self._phase:
            return None
        following = self.scene()
        scene.replace(following)
        return following

    def _save_warning(self) -> str:
        return not_saved_sentence(self._file.save_error) if self._file.save_error else ""

    def _file_notice(self) -> str:
        return " ".join(map(translate, self._file.notices))

    def _keep_layout(self) -> None:
        is_over = isinstance(self._phase, RoundOver)
        self._layout_recorder.record(self._layout.saved if is_over else self._layout.between_turns)
        if isinstance(self._session, MatchSession) and not is_over:
            self._session.keeper.layout = self._layout.saved

    def _close(self, scene: Scene) -> None:
        self._phones.close()
        self._put_match_away(scene)

    def _put_match_away(self, scene: Scene) -> None:
        self._keep_layout()
        self._session.close()
        if self._file not in scene.game.matches_left:
            scene.game.matches_left.append(self._file)

    def _go_home(self, scene: Scene) -> None:
        self._close(scene)
        if error := self._file.save_error:
            scene.leave(say("Not saved: {cause}. The game tries again when you quit.", cause=os_cause(error)))
        else:
            scene.leave()

    def _look_back(self, scene: Scene) -> None:
        scene.app.push_screen(LookBackScene(self._file.saved, len(self._file.match.scored) - 1))

    def _rematch(self, scene: Scene) -> None:
        self._put_match_away(scene)
        file = MatchFile.create(self._file.match.rematch_setup, fresh_dealer())
        scene.replace(match_scene(file, scene.game.time, self._phones))


def not_saved_sentence(error: OSError) -> str:
    return say("Not saved: {cause}. Play goes on.", cause=os_cause(error))
