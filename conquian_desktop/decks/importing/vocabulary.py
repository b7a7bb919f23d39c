"""The words that people put in the names of card pictures.

English, Spanish, Catalan, Basque, Portuguese, Italian, French, German and Arabic, with some
Dutch. Plurals in -s and -es are added for every word.
"""

import re
import unicodedata
from dataclasses import dataclass

from conquian_desktop.decks.library import BACK
from conquian_desktop.rules.cards import JOKER

_ARABIC = set(map(chr, range(0x620, 0x650)))
_BASQUE = {"urre", "kopa", "ezpata", "bastoi", "txanka", "zaldi", "zaldun", "errege"}
_FOLDED = str.maketrans({"œ": "oe", "ة": "ه", "ى": "ي", "ـ": None})


def folded(text: str) -> str:
    """Without case or accents, and with Arabic letters in their plainest forms."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(c for c in letters if not unicodedata.combining(c)).translate(_FOLDED)


def _words(by_meaning: dict[str, str]) -> dict[str, str]:
    listed = {
        folded(word): meaning for meaning, words in by_meaning.items() for word in words.split()
    }
    plurals = {
        word + ending: meaning
        for word, meaning in listed.items()
        for ending in ("s", "es")
        if len(word) > 2 and word.isascii()
    }
    basque = {
        word + ending: meaning
        for word, meaning in listed.items()
        for ending in ("a", "ak", "k", "ko", "etako")  # the article, the plural and "of"
        if word in _BASQUE or word.endswith("ko")
    }
    definite = {"ال" + word: meaning for word, meaning in listed.items() if word[0] in _ARABIC}
    return plurals | definite | basque | listed


# A number stays a number here, since what 10 to 12 mean depends on the whole deck.
RANK_WORDS = _words(
    {
        "A": "ace as ases ass asse asso daus aas assi bateko آس إكة أص قص",
        "J": "jack knave page sota jota valet valete bube buben bauer unter fante boer "
        "fanti txanka ولد شاب شب أعرج",
        "Q": "queen knight horse caballo caballero reina dama dame damen reine cavalier königin "
        "koenigin ober reiter cavallo regina donna rainha vrouw cavall cavalli cavalo "
        "cavaleiro zaldi zaldun ملكة بنت فارس حصان",
        "K": "king rey roi könig koenig könige koenige re rei heer errege ملك شايب شيخ باش ختيار",
        "1": "one uno un eins um bat واحد",
        "2": "two deuce dos deux zwei due dois bi biko اثنان اثنين",
        "3": "three trey tres trois drei tre hiru hiruko ثلاثة",
        "4": "four cuatro quatre vier quattro quatro lau lauko أربعة",
        "5": "five cinco cinq fünf fuenf cinque cinc bost bosteko خمسة",
        "6": "six seis sechs sei sis seiko ستة",
        "7": "seven siete sept sieben sette sete zazpi zazpiko سبعة",
        "8": "eight ocho huit acht otto oito vuit zortzi zortziko ثمانية",
        "9": "nine nueve neuf neun nove nou bederatzi bederatziko تسعة",
        "10": "ten diez dix zehn dieci dez deu hamar hamarreko عشرة",
        "11": "eleven once onze undici hamaika",
        "12": "twelve doce dotze doze douze dodici hamabi",
        "13": "thirteen trece tretze treze treize tredici",
    }
)
_FRENCH_SUITS = _words(
    {
        "C": "clover trébol trèfle kreuz treff eichel eicheln acorn fiori trèvol ♣ ♧ "
        "klaveren سباتي اسباتي شيريا شريا",
        "D": "diamond diamante rombo carreau carreaux karo schelle schellen bell tile quadri "
        "diamant ruiten ♦ ♢ ديناري ديمن ماس",
        "H": "heart corazón cœur herz herzen cors cuori harten ♥ ♡ كبة كوبة قلب قلوب هاص",
        "S": "pica pique pik pike schippe laub grün gruen blatt leaf leaves picche piques ♠ ♤ "
        "schoppen بستوني بسطوني سبيت",
    }
)
_SPANISH_SUITS = _words(
    {
        "C": "basto baton bastoni bastone bastó bastons bastoi mazze cudgel stave wand stab stäbe "
        "keule keulen عصا عصي هراوات",
        "D": "oro coin gold denier denari denaro danari ori ors urre pentacle münze münzen "
        "muenzen ذهب دنانير عملات نقود",
        "H": "copa cup goblet coupe coppe coppa copes kopa kelch kelche كأس كؤوس",
        "S": "sword spada espasa espases ezpata épée schwert schwerter سيف سيوف",
    }
)

# To the suit, and how strongly the word speaks for the Spanish family.
SUIT_WORDS = {
    word: (suit, lean)
    for lean, words in (
        (-10, _FRENCH_SUITS),
        (10, _SPANISH_SUITS),
        # Both families use these: Mexicans call spades espadas, and Italian swords are spade.
        (-1, _words({"C": "club", "S": "spade"})),
        (1, _words({"S": "espada"})),
        # Portuguese has the same names for both. With copas and espadas, these tell neither.
        (-6, _words({"C": "paus", "D": "ouro"})),
    )
    for word, suit in words.items()
}

OTHER_WORDS = _words(
    {
        JOKER: "joker jocker comodín jolly jester comodí komodin matta mono curinga coringa جوكر",
        BACK: "back backside backface reverse reverso revés dorso trasera atrás verso retro cover "
        "revers dors darrere costas atzea atzealdea "
        "rückseite rueckseite rücken ruecken ظهر خلف خلفية",
    }
)
LINKS = frozenset({"of", "de", "di", "del", "du", "d", "von"})
FILLERS = frozenset(
    _words(
        {
            "": "card carta carte karte karten naipe baraja deck playing face front suit palo the "
            "el la le der die svg png jpg red black blue green rojo negro azul rouge noir rot "
            "schwarz ورقة بطاقة"
        }
    )
)


_SPANISH_TITLE = re.compile(
    "spanish|spanisch|espa[ng]y?n?h?ol|spagnol|napoletan|piacentin|sicilian|briscola|اسباني"
)


def calls_itself_spanish(title: str) -> bool:
    return bool(_SPANISH_TITLE.search(folded(title)))


@dataclass(frozen=True, eq=False)
class Alphabet:
    """What single letters stand for. They clash between languages, so a deck uses one set."""

    ranks: dict[str, str]
    suits: dict[str, str]
    lean: int = 0  # as in SUIT_WORDS


_RANKS = {"a": "A", "t": "T", "j": "J", "q": "Q", "k": "K"}
_SUITS = {"c": "C", "d": "D", "h": "H", "s": "S"}
ALPHABETS = (
    Alphabet(_RANKS, _SUITS),
    Alphabet(_RANKS | {"s": "J", "c": "Q", "r": "K"}, {"b": "C", "o": "D", "c": "H", "e": "S"}, 10),
    # Italian: bastoni, denari, coppe and spade; fante, cavallo and re.
    Alphabet(_RANKS | {"f": "J", "c": "Q", "r": "K"}, {"b": "C", "d": "D", "c": "H", "s": "S"}, 10),
    Alphabet(_RANKS, {"b": "C", "u": "D", "k": "H", "e": "S"}, 10),  # Basque
    Alphabet(_RANKS | {"v": "J", "d": "Q", "r": "K"}, {"p": "C", "o": "D", "c": "H", "e": "S"}),
    Alphabet({"a": "A", "v": "J", "d": "Q", "r": "K"}, {"t": "C", "k": "D", "c": "H", "p": "S"}),
    Alphabet(_RANKS, {"t": "C", "d": "D", "c": "H", "p": "S"}),  # tréboles, corazones, picas
    Alphabet(_RANKS, _SUITS | {"p": "S"}),  # pikes
    Alphabet(_RANKS | {"b": "J", "d": "Q", "u": "J", "o": "Q"}, _SUITS),
)
