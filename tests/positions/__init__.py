"""Records of positions in which something once went wrong."""

from pathlib import Path

FOLDER = Path(__file__).parent
