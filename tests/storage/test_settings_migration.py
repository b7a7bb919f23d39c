"""The switches of release 0.2 become today's settings."""

import json

import pytest

from conquian_desktop.storage.settings import Settings
from conquian_desktop.storage.settings_file import SettingsFile
from tests.storage.samples import SAMPLES

RELEASED = json.loads((SAMPLES / "settings-0.2.json").read_bytes())


def released(folder, **changes):
    file = SettingsFile(folder)
    file.path.write_text(json.dumps(RELEASED | changes), encoding="utf-8")
    return file


def test_a_released_file_opens_whole_and_stays_so_after_a_save(tmp_path):
    file = released(tmp_path)
    kept = {"language": "ar", "volume": 30, "theme": "light", "coach_mode": True}
    settings, notice = file.load()
    assert notice is None
    assert {key: vars(settings)[key] for key in kept} == kept
    assert (settings.assistance, settings.drawer, settings.skip_passes) == ("real", True, True)
    file.save(settings)
    assert SettingsFile(tmp_path).load() == (settings, None)
    assert json.loads(file.path.read_bytes())["mark_lay_offs"] is False  # for the old release


@pytest.mark.parametrize(
    ("marks", "wanted", "assistance"),
    [(True, False, "guide"), (True, True, "guide"), (False, True, "guide"), (False, False, "real")],
)
def test_marks_and_suggestions_become_one_setting(tmp_path, marks, wanted, assistance):
    file = released(tmp_path, mark_lay_offs=marks, show_wanted=wanted)
    assert file.load()[0].assistance == assistance


@pytest.mark.parametrize(
    ("panel", "seen", "is_open"), [(True, False, False), (True, True, True), (False, True, False)]
)
def test_the_drawer_is_open_only_for_those_who_asked_for_a_chart(tmp_path, panel, seen, is_open):
    assert released(tmp_path, side_panel=panel, show_seen=seen).load()[0].drawer == is_open


def test_those_who_play_with_others_keep_their_choice_not_to_skip(tmp_path):
    people = [{"name": "Ana", "human": True}, {"name": "Luis", "human": True}]
    assert Settings().skip_passes
    assert not released(tmp_path, players=people).load()[0].skip_passes


def test_a_choice_made_since_outlasts_the_old_switches(tmp_path):
    settings = released(tmp_path, assistance="marks", drawer=False).load()[0]
    assert (settings.assistance, settings.drawer, settings.skip_passes) == ("marks", False, False)
