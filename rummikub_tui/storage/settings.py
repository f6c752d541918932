"""How this household likes the game to look and behave."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Settings:
    tiles: Literal["ivory", "solid"] = "ivory"
    plain_characters: bool | None = None  # None goes by the terminal
    motion: bool = True
    pace: Literal["slow", "normal", "fast"] = "normal"  # of the computer players
    bell: bool = True
    language: str | None = None  # None goes by the system
