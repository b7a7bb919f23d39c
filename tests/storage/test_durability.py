"""Short seeded runs of the tools. docs/files.md has the long ones."""

from tools.durability import damage, kills, machine, readers


def test_a_kill_loses_at_most_one_move(home):
    counts, faults = kills.run(home, 3, seed=1)
    assert faults == [] and counts["positions of real games"] > 3


def test_damage_to_any_file_loses_nothing_in_silence(qapp, home):
    counts, faults = damage.run(home, 20, seed=1)
    assert faults == [] and counts["nothing lost, with a notice"]


def test_no_step_loses_a_game_or_counts_one_twice(home):
    counts, faults = machine.run(home, 600, 1)
    assert faults == [] and counts["kills"] and counts["games finished"]


def test_the_readers_refuse_or_read_whatever_they_are_given(home):
    assert len(readers.run(home, 30, 1)) == 6  # each has done both
