import os

import pytest

from conquian_desktop.words.cards import name_cards_as

# As `bots` does, which a test may import only after NumPy.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
os.environ.setdefault("CONQUIAN_SEARCH_EFFORT", "0.03")  # searches are for the benchmarks
# Windows open on a real screen only when the caller asks for a platform.
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if windows := os.environ.get("WINDIR"):  # offscreen, Qt finds no fonts there by itself
    os.environ.setdefault("QT_QPA_FONTDIR", f"{windows}\\Fonts")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test out of the user's own folders."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CONQUIAN_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def french_names():
    """A window names cards by its deck, and that must not reach the next test."""
    name_cards_as("french")
