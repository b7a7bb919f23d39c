"""Konkan's reasons are true and varied, and known poor hints stay mended."""

from collections import Counter
from itertools import islice
from pathlib import Path

from conquian_desktop.coach.advice import hint
from conquian_desktop.storage.records import load_record
from tools.strength.konkan_reasons.__main__ import form_of, real_choices
from tools.strength.konkan_reasons.truths import checked

POSITIONS = Path(__file__).parent / "positions"


def hint_for(name):
    sitting = load_record(POSITIONS / f"{name}.json").sitting
    return hint("konkan", sitting.state.view(sitting.to_move))


def test_reasons_are_true_and_no_form_is_worn_out():
    forms = Counter()
    for state, weighed in islice(real_choices(0), 40):
        forms[form_of(checked(state, *weighed))] += 1
    assert len(forms) > 10
    assert max(forms.values()) <= 0.3 * forms.total()


def test_a_pickup_that_opens_and_wins_a_joker_is_taken_or_the_gamble_is_priced():
    advice = hint_for("opening-wins-a-joker")
    expected = (
        "a joker from the table"
        if getattr(advice.move, "pickup", False)
        else "a gamble for the match. Its price"
    )
    assert expected in str(advice.reason)


def test_a_pair_that_would_open_is_kept():
    assert hint_for("nines-would-open").move.discard[0] != "9"
