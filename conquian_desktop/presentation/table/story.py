"""A deal in words, for one viewer."""

from itertools import pairwise

from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.table.narration import MoveStep, Narrator, SeatNames
from conquian_desktop.rules.cards import Cards
from conquian_desktop.rules.dealing import cut, numbered_deal
from conquian_desktop.storage.notes import Notes
from conquian_desktop.storage.records import Record
from conquian_desktop.words import Feminine, Phrase
from conquian_desktop.words.cards import CardName

_USUAL_CHARACTERS = ("coyote", "falcon", "jaguar", "wolf")
_FEMININE = ("tortoise", "owl")  # in Arabic


def character_of(notes: Notes, seat: int) -> str:
    """Whose name and portrait a computer's seat has: an animal, never taken for a person."""
    taken = {player.character for player in notes.players}
    free = (each for each in dict.fromkeys((*_USUAL_CHARACTERS, *CHARACTERS)) if each not in taken)
    plain = (n for n, p in enumerate(notes.players) if not p.character and n not in notes.people)
    return notes.players[seat].character or dict(zip(plain, free, strict=False))[seat]


def usual_name(notes: Notes, seat: int) -> Phrase:
    if seat not in notes.people:
        return CHARACTERS[character_of(notes, seat)].name
    return Phrase("You") if len(notes.people) == 1 else Phrase("Player {number}", number=seat + 1)


def _title(notes: Notes, seat: int) -> object:
    player = notes.players[seat]
    is_animal = not player.name and seat not in notes.people
    feminine = character_of(notes, seat) in _FEMININE if is_animal else player.feminine
    name = player.name or usual_name(notes, seat)
    return Feminine(name) if feminine else name


def seat_names(notes: Notes) -> SeatNames:
    return SeatNames(tuple(_title(notes, n) for n in range(len(notes.players))), notes.people)


def cut_of(record: Record, deal: int) -> Cards:
    """The card that each seat cut, if that is how the deal's dealer was chosen."""
    sitting, number = record.sitting, record.notes.numbers.get(deal)
    played = sitting.deals[deal]
    was_cut = deal == 0 and not played.standing.scored
    if was_cut and number and numbered_deal(sitting.game, sitting.options, number) == played.deal:
        _, cards = cut(sitting.game, sitting.options.players, number)
        return tuple(cards[seat] for seat in sorted(cards))
    return ()


def story_of(record: Record, deal: int, viewer: int, narrator: Narrator) -> list[list[MoveStep]]:
    """The steps of a deal's opening, and then those of each move."""
    sitting, names = record.sitting, seat_names(record.notes)
    views = [state.view(viewer) for state in sitting.states(deal)]
    opening = narrator.opening(views[0], names)
    if cards := cut_of(record, deal):
        dealer = sitting.deals[deal].deal.dealer
        yours = Phrase("You cut lowest, with {card}, and dealt.")
        theirs = Phrase("{name} cut lowest, with {card}, and dealt.")
        sentence = names.sentence(dealer, yours, theirs, card=CardName(cards[dealer]))
        opening[0] = opening[0]._replace(sentence=sentence)
    return [opening, *(narrator.steps(before, after, names) for before, after in pairwise(views))]
