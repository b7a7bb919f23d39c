import random
import unicodedata

import pytest

from conquian_desktop.decks.importing.names import recognise

NUMBERS = "1 2 3 4 5 6 7 8 9 10 11 12 13"
PADDED = "01 02 03 04 05 06 07 08 09 10 11 12 13"
LETTERS = "A 2 3 4 5 6 7 8 9 10 J Q K"
ENGLISH = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King"
SPELLED = "ace two three four five six seven eight nine ten jack queen king"
SUITS = "Clubs Diamonds Hearts Spades"
PALOS = "Bastos Oros Copas Espadas"
FORTY = "1 2 3 4 5 6 7 - - - 10 11 12"
TO_TEN = "1 2 3 4 5 6 7 - - - 8 9 10"
FIGURAS = "as dos tres cuatro cinco seis siete - - - sota caballo rey"
GERMAN = "Ass 2 3 4 5 6 7 8 9 10 Bube Dame König"
FRENCH = "as deux trois quatre cinq six sept huit neuf dix valet dame roi"

FRENCH_DECKS = [
    ("{r}{s}", "A 2 3 4 5 6 7 8 9 T J Q K", "C D H S"),
    ("{r}{s}", "A 2 3 4 5 6 7 8 9 0 J Q K", "C D H S"),
    ("{s}{r}", LETTERS, "C D H S"),
    ("{r}{s}", PADDED, "c d h s"),
    ("{s}-{r}", "14 2 3 4 5 6 7 8 9 10 11 12 13", "C D H S"),
    ("{s}_{r}", "0 1 2 3 4 5 6 7 8 9 10 11 12", SUITS),
    ("{r}-{s}", LETTERS, "C D H P"),
    ("{s}_{r}", "aas 2 3 4 5 6 7 8 9 10 boer vrouw heer", "klaveren ruiten harten schoppen"),
    (
        "{r} de {s}",
        "ás dois três quatro cinco seis sete oito nove dez valete dama rei",
        "paus ouros copas espadas",
    ),
    ("{r}{s}2", LETTERS, "C D H S"),
    ("{r}{s}@2x", LETTERS, "C D H S"),
    ("{r}{s} (1)", LETTERS, "C D H S"),
    ("Hearts/{r}{s}", LETTERS, "C D H S"),
    ("my_deck_3_{r}{s}", LETTERS, "C D H S"),
    ("card{s}{r}", LETTERS, SUITS),
    ("card_{s}_{r}", "A 02 03 04 05 06 07 08 09 10 J Q K", SUITS),
    ("{r}_of_{s}", ENGLISH, SUITS),
    ("{r}_of_{s}2", ENGLISH, SUITS),
    ("{r}of{s}", SPELLED, SUITS),
    ("{r}{s}", LETTERS, SUITS),
    ("{r}%20of%20{s}", ENGLISH, SUITS),
    ("200px-English_pattern_{r}_of_{s}.svg", ENGLISH, SUITS),
    ("Playing_card_{s}_{r}", LETTERS, "club diamond heart spade"),
    ("{n}_{r}_of_{s}", ENGLISH, SUITS),
    ("{n}_{s}_{r}", NUMBERS, SUITS),
    ("deck1_{s}_{r}", NUMBERS, SUITS),
    ("{s}_{r}_2", NUMBERS, SUITS),
    ("{s}_{r}_500x726", NUMBERS, SUITS),
    ("Blue Back {r} {s}", ENGLISH, SUITS),
    ("{s}/{r}", ENGLISH, SUITS),
    ("{s}/{r}_1", NUMBERS, SUITS),
    ("{s}/{r}", LETTERS, "C D H S"),
    ("Deck 2/1 - {s}/large/card{r}", NUMBERS, SUITS),
    ("{r}/{s}", "aces twos threes fours fives sixes 7 8 9 tens jacks queens kings", SUITS),
    ("{r}{s}", LETTERS, "♣ ♦️ ♥ ♠"),
    ("{r} de {s}", "as 2 3 4 5 6 7 8 9 10 jota reina rey", "tréboles diamantes corazones picas"),
    ("{r}_{s}", NUMBERS, "trébol rombo corazón espadas"),
    ("{r}_de_{s}", FRENCH, "trèfle carreau cœur pique"),
    ("{s}/{r}", FRENCH, "Trèfles Carreaux Coeurs Piques"),
    ("{r}{s}", "1 2 3 4 5 6 7 8 9 10 V D R", "T K C P"),
    ("{s}{r}", GERMAN, "Kreuz Karo Herz Pik"),
    ("{s}_{r}", "A 2 3 4 5 6 7 8 9 10 B D K", "Kreuz Karo Herz Pik"),
    ("{s}-{r}", "Daus 2 3 4 5 6 7 8 9 10 Unter Ober Koenig", "Eichel Schellen Herz Grün"),
    ("{r} {s}", "آس ٢ ٣ ٤ ٥ ٦ ٧ ٨ ٩ ١٠ ولد بنت شايب", "سباتي ديناري كبة بستوني"),
    ("{r}_{s}", "الآس 2 3 4 5 6 7 8 9 عشرة شاب ملكة مَلِك", "السباتي الديناري القلوب البستوني"),
]
SPANISH_DECKS = [
    ("{r}_{s}", FORTY, PALOS),
    ("{s}-{r}", "01 02 03 04 05 06 07 08 09 - 10 11 12", PALOS),
    ("{r} de {s}", FIGURAS, PALOS),
    ("{r}de{s}", FIGURAS, "basto oro copa espada"),
    ("{s}/{r}", FIGURAS, PALOS),
    ("{s}_{r}s", FORTY, PALOS),
    ("{s}_{r}", NUMBERS, PALOS),
    ("{r}_{s}", LETTERS, PALOS),
    ("{r}_{s}", "1 2 3 4 5 6 7 8 9 10 sota caballo rey", PALOS),
    (
        "{r} di {s}",
        "asso due tre quattro cinque sei sette - - - fante cavallo re",
        "bastoni denari coppe spade",
    ),
    ("{r}{s}", FORTY, "B O C E"),
    ("{r}{s}", TO_TEN, "b d c s"),
    ("{r}{s}", "A 2 3 4 5 6 7 - - - F C R", "B D C S"),
    ("{r}{s}", FORTY, "C D H S"),
    ("{s}_{r}", TO_TEN, PALOS),
    ("{s}_{r}", "0 1 2 3 4 5 6 - - - 7 8 9", PALOS),
    ("{s}_{r}", "1 2 3 4 5 6 7 8 9 10 11 13 14", "wands coins cups swords"),
    ("{r}_{s}", FORTY, "paus ouros copas espadas"),
    (
        "{n}_{r}_di_{s}",
        "Asso Due Tre Quattro Cinque Sei Sette - - - Otto Nove Dieci",
        "bastoni denari coppe spade",
    ),
    (
        "{r} de {s}",
        "as dos tres quatre cinc sis 7 vuit nou - sota cavall rei",
        "bastons oros copes espases",
    ),
    (
        "{s} {r}",
        "batekoa bikoa hirukoa laukoa bostekoa seikoa zazpikoa - - - txanka zalduna erregea",
        "bastoiak urreak kopak ezpatak",
    ),
    ("{r}{s}", "A 2 3 4 5 6 7 - - - S C R", "B O C E"),
    ("{r}_{s}", FORTY, "clubs coins cups swords"),
    ("{r} d'{s}", "as 2 3 4 5 6 7 - - - valet cavalier roi", "bâton denier coupe épée"),
]


def deck(pattern, ranks, suits):
    pairs = [
        (rank + suit, rank_name, suit_name)
        for suit, suit_name in zip("CDHS", suits.split(), strict=True)
        for rank, rank_name in zip("A23456789TJQK", ranks.split(), strict=True)
        if rank_name != "-"
    ]
    return {
        card: pattern.format(r=rank, s=suit, n=f"{52 - at:02}") + ".png"
        for at, (card, rank, suit) in enumerate(pairs)
    }


def in_any_case(name):
    chance = random.Random(name)
    return "".join(chance.choice((c.lower(), c.upper())) for c in name)


@pytest.mark.parametrize(
    ("naming", "family"),
    [(each, "french") for each in FRENCH_DECKS] + [(each, "spanish") for each in SPANISH_DECKS],
    ids=ascii,
)
def test_a_whole_deck_is_recognised_however_it_is_spelled(naming, family):
    decomposed = lambda name: unicodedata.normalize("NFD", name)  # noqa: E731
    for spelled in (str, str.lower, str.upper, in_any_case, decomposed):
        files = {card: spelled(name) for card, name in deck(*naming).items()}
        claims, suits, *_ = recognise(sorted(files.values()))
        assert claims == {card: [name] for card, name in files.items()}
        assert suits == family


@pytest.mark.parametrize(
    ("slot", "names"),
    [
        (
            "back",
            "back Reverso dorso cardBack_blue2 back01 Rückseite "
            "revers costas atzealdea retro bg dos ظهر 1B backs/blue",
        ),
        (
            "X",
            "X joker red_joker blackjoker comodín comod\udcedn Jokers/1 01z 2J جوكر hearts/joker1",
        ),
        ("AS", "AS as SA ace_of_spades 1_espadas spades_1"),
        ("TH", "10H H10 TH"),
        ("KC", "cardClubsK 12_de_Bastos"),
        ("QH", "caballo_copas 11_caballo_copas QueenOfHearts"),
        (None, "IMG_1234 preview background blackjack desk has a3f9c2 hearts 7 hearts_15 bottom01"),
    ],
)
def test_one_name_by_itself(slot, names):
    for name in names.split():
        assert list(recognise([f"{name}.png"]).claims) == [slot] * bool(slot), ascii(name)


def test_the_chosen_folder_may_itself_be_the_suit():
    assert list(recognise(["rey.png"], "copas").claims) == ["KH"]


def test_a_subfolder_may_name_the_card_but_the_deck_s_own_name_does_not():
    assert recognise(["KH/scan.png", "1.png", "2.png"], "3D").claims == {"KH": ["KH/scan.png"]}


def test_rivals_are_all_kept_with_the_plainest_name_first():
    files = ["king_of_hearts2.png", "old/KH.png", "king_of_hearts.png", "AS.png"]
    assert recognise(files).claims["KH"] == [files[2], files[1], files[0]]


@pytest.mark.parametrize("names", ["KH KH2", "12_oros 12_oros_2", "H13 H13-2", "QS QS(3) QS(4)"])
def test_a_second_copy_is_not_taken_for_a_card_that_the_deck_lacks(names):
    files = [f"{name}.png" for name in names.split()]
    assert list(recognise(files).claims.values()) == [files]
