import subprocess
import sys

STARTED = """
import gc, sys
from rummikub_tui.cli.start_up import prepare_for_the_ui
prepare_for_the_ui()
import asyncio
from rummikub_tui.ui.app import RummikubApp

async def start():
    async with RummikubApp().run_test() as pilot:
        await pilot.pause()

before = gc.isenabled()
asyncio.run(start())
print(before, gc.isenabled(), "ssl" in sys.modules)
"""


def test_the_app_starts_without_ssl_and_then_collects_garbage():
    done = subprocess.run([sys.executable, "-c", STARTED], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["False", "True", "False"]
