"""The sentences that the source wraps for translation.

Qt's lupdate can't find them, because the rules must word their refusals without importing Qt.
"""

import ast
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).parents[2]
_SINGLE, _COUNTED = ("Phrase", "tr"), ("Plural", "tr_n")

Key = tuple[str, str]  # the English text, and its meaning


@dataclass
class Sentence:
    counted: bool
    files: list[str] = field(default_factory=list)


def _literal(node: ast.expr, file: Path) -> str:
    if not (isinstance(node, ast.Constant) and isinstance(node.value, str)):
        raise ValueError(f"{file}:{node.lineno}: only a literal can be collected for translation")
    return node.value


def sentences_in(package: Path = ROOT / "conquian_desktop") -> dict[Key, Sentence]:
    found: dict[Key, Sentence] = {}
    for file in sorted(package.rglob("*.py"), key=Path.as_posix):
        if file == package / "words" / "__init__.py":
            continue
        tree = ast.parse(file.read_bytes())
        calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
            if name not in (*_SINGLE, *_COUNTED):
                continue
            counted = name in _COUNTED
            meanings = (_literal(k.value, file) for k in call.keywords if k.arg == "meaning")
            key = _literal(call.args[counted], file), next(meanings, "")
            sentence = found.setdefault(key, Sentence(counted))
            if sentence.counted != counted:
                raise ValueError(f"{file}:{call.lineno}: also used with and without a count")
            if (place := file.relative_to(package.parent).as_posix()) not in sentence.files:
                sentence.files.append(place)
    return found
