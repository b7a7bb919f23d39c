"""All that one viewer sees at one moment. It is frozen, and it is all that the window is given."""

from typing import NamedTuple

from conquian_desktop.games.kit import GameCommand
from conquian_desktop.games.table.piles import TableStyle, Zone
from conquian_desktop.play.modes.guided import Guide
from conquian_desktop.presentation.table.card_counts import CardCounts
from conquian_desktop.presentation.table.coach_rows import CardsNote, CoachStatus, Danger
from conquian_desktop.presentation.table.move_log import LogRow
from conquian_desktop.rules.cards import Card, Cards, joined
from conquian_desktop.words import Phrase, Plural, tr
from conquian_desktop.words.cards import CardList, CardName, card_title


class CardRow(NamedTuple):
    """One card of the pack, wherever it lies. Its id is its row."""

    card_id: int
    zone: Zone
    place: int
    card: Card | None  # None lies face down
    group: int = 0
    fresh: bool = False
    pointed: bool = False
    lifted: bool = False
    stands_for: Card | None = None
    dimmed: bool = False
    use: Phrase | None = None  # what the card could do, for which it is marked
    also_needs: Card | None = None  # with `stands_for`, to free a joker from a set of three
    danger: Danger | None = None  # while a discard is being chosen

    def __str__(self) -> str:
        if self.card is None:
            return tr("A face-down card")
        title = card_title(self.card)
        if self.stands_for and self.also_needs:
            first, second = CardName(self.stands_for), CardName(self.also_needs)
            title = tr("Joker, freed by {first} and {second}", first=first, second=second)
        elif self.stands_for:
            title = tr("Joker, standing for {card}", card=CardName(self.stands_for))
        if note := self.use or (Phrase("new", meaning="of a card") if self.fresh else None):
            title = tr("{thing} ({note})", thing=title, note=note)
        if self.danger is not None:
            title = tr("{thing} ({note})", thing=title, note=self.danger.words)
        return tr("{card}, lifted", card=title) if self.lifted else title


class ZoneRow(NamedTuple):
    """A place on the table, with what may be done there."""

    zone: Zone
    title: Phrase
    target: Phrase | None = None  # what dropping the lifted cards here does
    size: int = 0
    open: bool = False  # its cards lie face up
    caption: Phrase | None = None
    unfinished: bool = False
    groups: tuple[tuple[int, int | None], ...] = ()  # of the viewer's hand: each size and worth
    owner: int | None = None  # the seat that it lies by
    won: bool = False  # a meld of the seat that has won the deal
    jokers: tuple[int, ...] = ()  # their places, which must show however tight the fan is
    note: Phrase | None = None  # what is painted near it, for those who don't see that
    layable: tuple[int, ...] = ()  # the groups that a click on their tab lays
    invites: bool = False  # a click here is the thing to do now
    insight: CardsNote | None = None  # of a hand

    def __str__(self) -> str:
        if self.target:
            return tr("{place} (drop here: {action})", place=self.title, action=self.target)
        if self.insight:
            return tr("{thing} ({note})", thing=self.title, note=self.insight.words)
        if self.note:
            return tr("{thing} ({note})", thing=self.title, note=self.note).replace("\n", ". ")
        return str(self.title)


class SeatRow(NamedTuple):
    """What a seat's plate shows."""

    name: object
    level: Phrase | None
    progress: Phrase | None  # None until a lesson has explained it
    score: Phrase
    deals: bool
    acts: bool
    character: str = ""  # whose portrait the computer has
    profile: str = ""  # whose portrait a person has; a guest has neither
    thinking: bool = False
    says: Phrase | None = None
    partner: bool = False  # of the viewer
    total: int = 0
    wins: int | None = None  # in a match to so many deals
    side: int | None = None  # with partners: 0 is the viewer's, and 1 the other
    alert: Phrase | None = None  # why the others should beware of it
    meter: tuple[int, int] | None = None  # the count and the goal that `progress` names
    expression: str = ""  # a character's: "pleased", "worried" or "sad"
    line: Phrase | None = None  # a character's own words
    limit: int | None = None  # in a knock-out, the highest total that stays in
    out: bool = False  # of a knock-out

    def __str__(self) -> str:
        text = tr("{name}: {progress}, {score}", **self._asdict())
        if self.progress is None:
            text = tr("{name}: {score}", name=self.name, score=self.score)
        notes = (
            self.partner and Phrase("Partner"),
            self.alert,
            self.deals and Phrase("Dealer"),
            self.wins is not None and Plural("{n} deal won", "{n} deals won", self.wins),
            *(Phrase("says “{words}”", words=words) for words in (self.says, self.line) if words),
        )
        comma = tr(", ", meaning="between the items of a list")
        return comma.join((text, *(str(note) for note in notes if note)))


class ButtonRow(NamedTuple):
    """A button beside the sentence."""

    command: str
    label: Phrase
    main: bool = False


class OfferRow(NamedTuple):
    """A way to meld the face-up card."""

    melds: tuple[Cards, ...]  # those that it makes or changes
    warning: Phrase | None
    label: Phrase | None = None  # such as "Run of 4"
    from_hand: Cards = ()
    borrowed: Cards = ()  # taken out of a meld that is already laid
    kept: Cards = ()  # left in the hand, though an offer with the same label lays them

    def __str__(self) -> str:
        words = tr("Meld: {cards}", cards=CardList(joined(self.melds)))
        kept = Phrase("keeps {cards}", cards=CardList(self.kept))
        return tr("{thing} ({note})", thing=words, note=kept) if self.kept else words


class Win(NamedTuple):
    """How much there is to celebrate."""

    rarity: int  # 0 is somebody else's; then 1 a deal, 2 a match, 3 a Hand and 4 a konkan
    banner: Phrase | None


class Bar(NamedTuple):
    """The sentence that says what to do, with the latest moves and the buttons."""

    news: tuple[Phrase, ...]
    prompt: Phrase | None
    is_remark: bool  # a refusal or a hint
    buttons: tuple[ButtonRow, ...]
    is_advice: bool = False  # its cards are pictured


class ScoreSheet(NamedTuple):
    """The scores of the sitting, by deal and by side."""

    headings: tuple[object, ...]
    rows: tuple[tuple[object, ...], ...]


class ResultRow(NamedTuple):
    """One side's line: a seat, or two partners."""

    seats: tuple[int, ...]
    name: object
    counts: tuple[Phrase | None, ...]  # how each of its seats came by the score
    score: int
    total: int
    wins: int | None  # in a match to so many deals
    place: int | None  # once the match is over
    won: bool  # the deal, or the match if that is over


class DealResult(NamedTuple):
    """How a deal ended, and where it leads."""

    headline: tuple[Phrase, ...]
    rows: tuple[ResultRow, ...]
    score_heading: Phrase
    next_label: Phrase
    portraits: tuple[str, ...] = ()  # the characters who wait beyond that button


class Cover(NamedTuple):
    """What lies over the table between two people's turns. Everybody may read it."""

    title: Phrase
    recap: tuple[Phrase, ...]


class ReplayStatus(NamedTuple):
    """Where a replay stands."""

    deal: int
    deals: int
    are_rounds: bool  # of a match
    position: int
    length: int
    hands_open: bool
    can_play_on: bool
    people: tuple[tuple[int, object], ...]  # each one's seat and name
    sentences: tuple[Phrase, ...]
    reveals: bool  # False in a look back
    leave: Phrase  # on the button that ends it


class Snapshot(NamedTuple):
    """One moment of the table, for one viewer."""

    serial: int  # changes when the cards are gathered up
    game: str
    commands: tuple[GameCommand, ...]
    style: TableStyle
    viewer: int
    title: Phrase
    cards: tuple[CardRow, ...]
    zones: tuple[ZoneRow, ...]
    seats: tuple[SeatRow, ...]
    caption: Phrase | None
    bar: Bar
    offers: tuple[OfferRow, ...]
    enabled: frozenset[str]  # the commands that can be given
    log: tuple[LogRow, ...]
    scores: ScoreSheet
    counts: CardCounts | None  # None while a move is played back: the last ones stand
    result: DealResult | None
    cover: Cover | None
    guide: Guide | None
    replay: ReplayStatus | None
    coach: CoachStatus | None = None
    principle: str = ""  # the id of the one that the coach is speaking of
    imagined: bool = False  # the deal on the table is made up
    stake: Phrase | None = None  # the game and what is played for: "Hand, round 2 of 5"
    fresh_deal: bool = False  # these cards have just been dealt
    cut: Cards = ()  # by seat, if a fresh deal began with the cut for the dealer
    # What has happened since the last snapshot.
    spoken: tuple[Phrase, ...] = ()
    sounds: tuple[str, ...] = ()
    win: Win | None = None
