"""The saver's old address, until the window's last imports of it are gone."""

from conquian_desktop.play.saver import GameSaver

__all__ = ["GameSaver"]
