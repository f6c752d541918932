"""Small helpers that tests of every layer share."""

import json
from pathlib import Path

from rummikub_tui.engine.referee import parse_position

DATA = Path(__file__).parent / "data"


def read_data(name):
    return [json.loads(line) for line in (DATA / f"{name}.jsonl").read_text().splitlines()]


def position_of(record):
    return parse_position(record["table"], record["rack"], record["opened"])
