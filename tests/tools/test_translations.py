import pytest
from PySide6.QtCore import QTranslator

from conquian_desktop.desktop.language import CONTEXT
from tools.translations.catalogue import LANGUAGES, faults, file_of, read, write
from tools.translations.sentences import Sentence, sentences_in

# A count for each plural form, in order.
COUNTS = {"es": (1, 2), "ar": (0, 1, 2, 3, 11, 100)}


@pytest.fixture(scope="module")
def sentences():
    return sentences_in()


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_untranslated_stale_or_mismatched(language, sentences):
    assert list(faults(language, sentences, read(file_of(language)))) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_compiled_file_says_what_the_linguist_file_does(language, qapp):
    translator = QTranslator()
    assert translator.load(str(file_of(language).with_suffix(".qm")))
    for (text, meaning), forms in read(file_of(language)).items():
        counts = COUNTS[language] if len(forms) > 1 else (-1,)
        assert [translator.translate(CONTEXT, text, meaning, n) for n in counts] == forms


@pytest.mark.parametrize(
    ("text", "counted", "forms", "fault"),
    [
        ("Hi {name}", False, None, "untranslated"),
        ("Hi {name}", False, [""], "untranslated"),
        ("Hi {name}", False, ["Hola {nombre}"], "placeholders differ"),
        ("Hi {name}", False, ["Hola {name"], "placeholders differ"),
        ("{n} cards", True, ["{n} cartas"], "untranslated"),
        ("{n} cards", True, ["una carta", "cartas"], "placeholders differ"),
        ("&Game", False, ["Juego"], "access keys differ"),
    ],
)
def test_each_kind_of_fault_is_found(text, counted, forms, fault):
    catalogue = {("Gone", ""): ["Ido"], **({(text, ""): forms} if forms else {})}
    found = faults("es", {(text, ""): Sentence(counted)}, catalogue)
    assert [line.partition(":")[0] for line in found] == ["stale", fault]


def test_a_draft_is_kept_but_not_counted(tmp_path):
    wanted = {("Pass", "verb"): Sentence(False, ["a.py"]), ("Draw", ""): Sentence(False, ["a.py"])}
    finished, drafted = {("Pass", "verb"): ["Pasar"]}, {("Draw", ""): ["Robar"]}
    write(tmp_path / "es.ts", "es", wanted, finished, drafted)
    assert read(tmp_path / "es.ts") == finished
    assert read(tmp_path / "es.ts", unfinished_too=True) == finished | drafted


def test_a_sentence_that_is_put_together_is_refused(tmp_path):
    (tmp_path / "a.py").write_text('tr(f"Hi {name}")')
    with pytest.raises(ValueError, match="only a literal"):
        sentences_in(tmp_path)
