"""Counts and lists in plain English, for every layer that speaks to the player."""

from collections.abc import Sequence


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[str], last_link: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last_link} {items[-1]}" if len(items) > 1 else "".join(items)
