"""Fresh seeds from the system, which are the only real chance in the game."""

import os

from rummikub_tui.engine.deal import Dealer


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(8))


def fresh_dealer() -> Dealer:
    return Dealer(fresh_seed())
