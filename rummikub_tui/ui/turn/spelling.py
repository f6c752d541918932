"""Telling the letters of a word from commands, so that `7 rød` is a tile and does not draw."""

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.notation.typed import read_typed
from rummikub_tui.engine.notation.vocabulary import last_letters
from rummikub_tui.session.turn.editor import Checkpoint, TurnEditor
from rummikub_tui.ui import keys

SIGNS = "0123456789-,|;*"
# Nobody wants to draw, end the turn or undo within a word, so there these keys are only letters.
RISKY_KEYS = keys.DRAW + keys.END + keys.UNDO + keys.RESET
# These only lead up to Enter, so a risky key that comes straight after one, as a third letter, spells a word.
LEADING_KEYS = keys.DRAW + keys.END + keys.NEW_SET + keys.OTHER_COPY
PAUSE_SECONDS = 1.5


class Spelling:
    """Types the keys that spell tiles, and takes back a command whose letter turns out to begin a word."""

    def __init__(self, editor: TurnEditor) -> None:
        self._editor = editor
        self._run: list[tuple[str, Checkpoint]] = []  # letters in quick succession, and the state before each
        self._last_at = 0.0
        self._entered = False  # Enter has ended the word, even if it could not be read

    def interrupt(self) -> None:
        self._run = []

    def takes(self, key: str, *, is_command: bool, now: float) -> bool:
        """Type the key if it is text, and return whether it was."""
        entered, self._entered = self._entered, key in keys.ENTER
        is_letter = len(key) == 1 and key.isalpha()
        if not is_letter or now - self._last_at > PAUSE_SECONDS:
            self.interrupt()
        self._last_at = now
        if not (is_letter or key in tuple(SIGNS)):
            return False
        if entered and self._is_gibberish():
            self._editor.picks.hold_typed()
        if is_letter:
            return self._takes_letter(key, is_command, entered)
        self._editor.type(key)
        return True

    def _takes_letter(self, key: str, is_command: bool, entered: bool) -> bool:
        editor, vocabulary = self._editor, self._editor.picks.vocabulary
        self._run.append((key, editor.checkpoint()))
        letters = "".join(letter for letter, _ in self._run).lower()
        begun = vocabulary.word_begun(editor.picks.text + key)
        if key.lower() in vocabulary.letters or len(begun) > (1 if is_command else 0):
            editor.type(key)
            return True
        known = [start for start in range(len(letters) - 1) if vocabulary.words_beginning(letters[start:])]
        if is_command and not known and (entered or not self._is_in_word(letters)):
            return False
        start = known[0] if known else 0
        editor.go_back_to(self._run[start][1])
        editor.type("".join(letter for letter, _ in self._run[start:]))
        return True

    def _is_in_word(self, letters: str) -> bool:
        picks = self._editor.picks
        if last_letters(picks.text):
            return letters[-1] in RISKY_KEYS or read_typed(picks.text, picks.vocabulary).problem is not None
        if letters[-1] not in RISKY_KEYS or len(set(letters)) < 3:
            return False
        # `u` calls such a key off and undoes, unless a third letter shows a word like `due`.
        return letters[-2] in LEADING_KEYS or (letters[-2] in keys.UNDO and letters[-3] in LEADING_KEYS)

    def _is_gibberish(self) -> bool:
        picks = self._editor.picks
        return isinstance(picks.read().problem, BadInput) and not any(map(str.isdigit, picks.text))
