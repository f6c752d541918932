"""A question that must be answered before something is done."""

from collections.abc import Sequence

from textual.app import ComposeResult

from rummikub_tui.ui.menus.screen import MenuScreen
from rummikub_tui.ui.menus.widgets import KeyButton, Text
from rummikub_tui.words import menus as words


class QuestionScreen(MenuScreen[int]):
    """Dismissed with the number of the answer, or with None. A held Enter lands on Cancel."""

    AUTO_FOCUS = "#cancel"

    def __init__(self, heading: str, question: str, answers: Sequence[str]) -> None:
        super().__init__()
        self._heading, self._question, self._answers = heading, question, answers

    def heading(self) -> str:
        return self._heading

    def guide(self) -> str:
        return ""

    def compose_body(self) -> ComposeResult:
        yield Text(self._question, id="question")
        if len(self._answers) > 1:
            for number, answer in enumerate(self._answers):
                yield KeyButton(answer, f"answer({number})", classes="answer")

    def compose_buttons(self) -> ComposeResult:
        if len(self._answers) == 1:
            yield KeyButton(self._answers[0], "answer(0)", classes="danger")
        yield KeyButton(words.CANCEL(), "back", id="cancel")

    def action_answer(self, number: int) -> None:
        self.dismiss(number)
