"""The command line: its arguments, the windowless commands and the self-test."""

from conquian_desktop.cli.arguments import main

__all__ = ["main"]
