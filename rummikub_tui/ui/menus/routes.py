"""The screen for each request. Each is imported when it is first wanted, so that the game starts quickly."""

from typing import Any

from textual.screen import Screen

from rummikub_tui.ui import requests


def screen_for(request: requests.MenuRequest) -> Screen[Any]:
    match request:
        case requests.ShowHome():
            from rummikub_tui.ui.felt.stage import Stage
            from rummikub_tui.ui.scenes.home import HomeScene

            return Stage(HomeScene())
    raise TypeError(f"No screen answers {type(request).__name__}.")
