"""Rummikub for 2 to 4 people passing one terminal around."""

__version__ = "1.0.0"

__all__ = ["__version__"]
