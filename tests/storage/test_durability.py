"""Short seeded runs of the two tools. docs/files.md has the long ones."""

from tools.durability import damage, kills


def test_a_kill_loses_at_most_one_move(home):
    counts, faults = kills.run(home, 3, seed=1)
    assert faults == [] and counts["positions of real games"] > 3


def test_damage_to_any_file_loses_nothing_in_silence(qapp, home):
    counts, faults = damage.run(home, 20, seed=1)
    assert faults == [] and counts["nothing lost, with a notice"]
