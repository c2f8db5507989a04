"""The expert's default effort, in its own module so that reading it does not import the expert."""

from typing import Final

DEFAULT_EFFORT: Final = 300
"""Limits the expert's search for openings other than the largest; 0 disables that search."""
