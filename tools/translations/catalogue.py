"""One language's Qt Linguist file."""

import re
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from conquian_desktop.desktop.language import CONTEXT
from tools.translations.sentences import ROOT, Key, Sentence

# The locale, and for each plural form whether it must show the number. "Two cards" is one word
# in Arabic.
LANGUAGES = {
    "es": ("es_MX", (False, True)),
    "ar": ("ar", (False, False, False, True, True, True)),
}

Catalogue = dict[Key, list[str]]  # each sentence's forms


def file_of(language: str) -> Path:
    return ROOT / "assets" / "translations" / f"conquian_{language}.ts"


def read(file: Path, unfinished_too: bool = False) -> Catalogue:
    catalogue: Catalogue = {}
    for message in ElementTree.parse(file).iter("message"):
        translation = message.find("translation")
        if translation is not None and (unfinished_too or not translation.get("type")):
            forms = translation.findall("numerusform") or [translation]
            key = message.findtext("source", ""), message.findtext("comment", "")
            catalogue[key] = [form.text or "" for form in forms]
    return catalogue


def write(
    file: Path,
    language: str,
    sentences: dict[Key, Sentence],
    finished: Catalogue,
    drafted: Catalogue,
) -> None:
    """Without line numbers, so that the file changes only when a sentence does."""
    locale, plurals = LANGUAGES[language]
    root = Element("TS", version="2.1", language=locale, sourcelanguage="en")
    context = SubElement(root, "context")
    SubElement(context, "name").text = CONTEXT
    for key, sentence in sentences.items():
        message = SubElement(context, "message", {"numerus": "yes"} if sentence.counted else {})
        SubElement(message, "location", filename=f"../../{sentence.files[0]}")
        SubElement(message, "source").text = key[0]
        if key[1]:
            SubElement(message, "comment").text = key[1]
        forms = finished.get(key) or drafted.get(key) or [""] * len(plurals)
        mark = {} if key in finished else {"type": "unfinished"}
        translation = SubElement(message, "translation", mark)
        if sentence.counted:
            for form in forms:
                SubElement(translation, "numerusform").text = form
        else:
            translation.text = forms[0]
    ElementTree.indent(root)
    body = ElementTree.tostring(root, encoding="unicode")
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    file.write_text(f"{head}{body}\n", encoding="utf-8", newline="\n")


def _placeholders(text: str) -> set[str]:
    try:
        return {
            name
            for _, name, words, _ in Formatter().parse(text)
            if name is not None and words.count("|") != 1
        }
    except ValueError:
        return {"a stray brace"}


def _has_access_key(text: str) -> bool:
    return bool(re.search(r"&\w", text))


def faults(language: str, sentences: dict[Key, Sentence], catalogue: Catalogue) -> Iterator[str]:
    yield from (f"stale: {key[0]}" for key in catalogue if key not in sentences)
    for key, sentence in sentences.items():
        english, forms = key[0], catalogue.get(key, [])
        numbered = LANGUAGES[language][1] if sentence.counted else (True,)
        if len(forms) != len(numbered) or not all(forms):
            yield f"untranslated: {english}"
            continue
        for form, shows_number in zip(forms, numbered, strict=True):
            if (_placeholders(form) ^ _placeholders(english)) - (set() if shows_number else {"n"}):
                yield f"placeholders differ: {english} / {form}"
            if _has_access_key(form) != _has_access_key(english):
                yield f"access keys differ: {english} / {form}"
