"""What each character says, now and then, in its own voice."""

from typing import NamedTuple

from conquian_desktop.words import Phrase


class Lines(NamedTuple):
    """One character's line for each occasion."""

    strikes: Phrase  # it forces, hits, goes down or asks
    is_struck: Phrase
    wins: Phrase
    loses: Phrase


LINES = {
    "rabbit": Lines(
        Phrase("Quick, quick! No time to lose!"),
        Phrase("Hey! I wasn't ready!"),
        Phrase("First! Again, again!"),
        Phrase("Too fast for my own good."),
    ),
    "tortoise": Lines(
        Phrase("All in good time."),
        Phrase("Oh dear. What's the hurry?"),
        Phrase("Slow and steady, you see."),
        Phrase("Over already? I was just starting."),
    ),
    "fox": Lines(
        Phrase("Didn't see that coming, eh?"),
        Phrase("That's my trick!"),
        Phrase("Finders keepers."),
        Phrase("I didn't want that one anyway."),
    ),
    "coyote": Lines(
        Phrase("Nothing ventured, nothing gained!"),
        Phrase("Now it gets interesting."),
        Phrase("Luck loves me tonight!"),
        Phrase("Double or nothing?"),
    ),
    "owl": Lines(
        Phrase("I have thought this through."),
        Phrase("Hm. I feared as much."),
        Phrase("Patience pays."),
        Phrase("Noted, for next time."),
    ),
    "wolf": Lines(
        Phrase("I've been watching you."),
        Phrase("Grr. I'll remember that."),
        Phrase("Nothing gets past me."),
        Phrase("You slipped away. This time."),
    ),
    "falcon": Lines(
        Phrase("Try to keep up."),
        Phrase("A little headwind."),
        Phrase("One swoop is enough."),
        Phrase("Beaten by a feather."),
    ),
    "jaguar": Lines(
        Phrase("Every card tells me something."),
        Phrase("Good. A worthy move."),
        Phrase("As I counted."),
        Phrase("Well played. I bow to that."),
    ),
}
