"""What makes a command start sooner. Loading makes many objects and no garbage, so the collector can wait."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module


@contextmanager
def collector_paused() -> Iterator[None]:
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()  # or it would look through all that was loaded after all
        gc.enable()


def prepare_for_the_ui() -> None:
    gc.disable()  # until the app is ready
    # Asyncio runs on a Python without `ssl`, which is slow to load and of no use to a game with no network.
    if "ssl" not in sys.modules:
        sys.modules["ssl"] = None  # type: ignore[assignment]
        try:
            import_module("asyncio")
        finally:
            del sys.modules["ssl"]
