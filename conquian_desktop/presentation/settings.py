"""The settings as the window knows them: a frozen value, and what its fields may hold."""

from conquian_desktop.storage.settings import ASSISTANCE, CARD_SIZES, SPEEDS, Settings

__all__ = ["ASSISTANCE", "CARD_SIZES", "SPEEDS", "Settings"]
