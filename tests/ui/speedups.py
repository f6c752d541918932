"""Work that Textual would do for every test, and that no test looks at."""

from contextlib import contextmanager
from unittest.mock import patch

from textual.widget import Widget

STYLESHEETS = {}  # by the values of their variables


def reuse_parsed_styles(app):
    """Give the app an earlier one's stylesheet, emptied. It remembers the styles that it has parsed."""
    app.stylesheet = STYLESHEETS.setdefault(tuple(app.get_css_variables().items()), app.stylesheet)
    app.stylesheet.source.clear()


class LazyDrawing:
    """Has Textual draw nothing unless a test looks or points, since unseen frames take much of the time."""

    def __init__(self):
        self.is_wanted, draw = False, Widget.render_lines
        self.patch = patch.object(Widget, "render_lines", lambda *both: draw(*both) if self.is_wanted else [])

    @contextmanager
    def wanted(self):
        self.is_wanted = True
        try:
            yield
        finally:
            self.is_wanted = False
