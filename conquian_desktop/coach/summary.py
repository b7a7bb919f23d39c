"""The sentences that open a review: how the seat played, and how the cards ran."""

from conquian_desktop.coach.review import DealReview, Verdict
from conquian_desktop.words import Phrase, Plural

# Luck is told against how far the seat's value could move in this deal, which is little in an
# early round of a long match.
_PLAIN_LUCK = 0.25
_LEAST_SWING = 0.1


def run_of_cards(review: DealReview) -> int:
    """The run of the cards: 1 if for the seat, -1 if against it, and 0 if about evenly."""
    values = [step.chances.value for step in review.steps] or [0]
    plain = _PLAIN_LUCK * max(max(values) - min(values), _LEAST_SWING)
    return (review.luck > plain) - (review.luck < -plain)


def luck_sentence(review: DealReview) -> Phrase:
    return {
        1: Phrase("The cards ran your way."),
        0: Phrase("The cards ran about evenly."),
        -1: Phrase("The cards ran against you."),
    }[run_of_cards(review)]


def play_sentence(review: DealReview) -> Phrase:
    if not review.grades:
        return Phrase("You had no real choice to make.")
    return Plural(
        "Good moves: {good} of {n} choice.",
        "Good moves: {good} of {n} choices.",
        len(review.grades),
        good=len(review.grades) - len(review.errors),
    )


def summary(review: DealReview, won: bool | None, won_match: bool | None = None) -> Phrase:
    """The headline of a whole review.

    `won` is None when nobody won the deal, and `won_match` unless this deal ended a match.
    """
    cards = run_of_cards(review)
    if won and won_match is False:
        return Phrase("You went out first, but lost the match.")
    if won_match and not won:
        return Phrase("You didn't go out, but won the match.")
    if not review.grades:
        return Phrase("You had no real choice to make: this deal was out of your hands.")
    if not review.errors:
        if won is None:
            return Phrase("Nobody won, and you played without a slip.")
        if won:
            return Phrase("You won, and played without a slip.")
        if cards < 0:
            return Phrase("You lost, but played without a slip: the cards cost you.")
        return Phrase("You lost, but played without a slip.")
    mistaken = any(each.verdict is Verdict.MISTAKE for each in review.errors.values())
    if won is None:
        return Phrase("Nobody won, and there was better play to be found.")
    if won and mistaken and cards > 0:
        return Phrase("You won, but the cards made up for your play.")
    if won:
        return Phrase("You won, though there was better play to be found.")
    if -review.luck > review.cost:
        return Phrase("You lost: the cards cost you more than your choices did.")
    return Phrase("You lost: your choices cost you more than the cards did.")
