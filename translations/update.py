"""Brings the .ts files up to date with the code. With --check, fails on a missing translation."""
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
LUPDATE = "/usr/lib/qt6/bin/lupdate"


def pathscope(*arguments: str | Path) -> bytes:
    examples = {"PATHSCOPE_PLUGIN_PATH": str(ROOT / "build/lib/pathscope/examples")}
    return subprocess.run([ROOT / "build/bin/pathscope", *arguments], env=os.environ | examples,
                          capture_output=True, check=True).stdout


def reported_words(plugin: str, scratch: Path) -> set[str]:
    """The layers and notes of one search. A note's numbers become {0}, {1} and so on."""
    trace = scratch / "words.trace.json"
    pathscope("solve", ROOT / "resources/samples/maze.maze", "-a", plugin, "-o", trace)
    words: set[str] = set()
    for event in json.loads(trace.read_text())["events"]:
        details = event.get("pathscope", {})
        if "layer" in details:
            words.add(details["layer"])
        if event["type"] == "note":
            first, *others = re.split(r"[0-9][0-9.]*", details["text"])
            words.add(first + "".join(f"{{{n}}}{part}" for n, part in enumerate(others)))
    return words


def plugin_words(scratch: Path) -> set[str]:
    """Bundled plugins describe themselves as data, where lupdate does not look."""
    words: set[str] = set()
    for plugin in json.loads(pathscope("algorithms", "--json")):
        if Path(plugin["path"]).is_relative_to(ROOT / "build/lib"):
            words |= {plugin["name"], plugin["summary"]}
            if not plugin["needs_agents"]:
                words |= reported_words(plugin["path"], scratch)
            words.add("\n".join(line["text"] for line in plugin["pseudocode"]))
            for parameter in plugin["parameters"]:
                words |= {parameter["label"], *parameter.get("choices", [])}
    # Fields, and the layers and notes that one search may never use.
    for source in (ROOT / "plugins").glob("*/*pp"):
        words.update(re.findall(r'\b(?:layer|field|note)\("([^"]+)"[,)]', source.read_text()))
        numbered = re.findall(r'\bnote\("([^"]+)" \+ std::to_string\(\w+\)[,)]', source.read_text())
        words.update(text + "{0}" for text in numbered)
    return words - {""}


def update(catalogues: list[Path], scratch: Path) -> None:
    words = scratch / "plugins.cpp"
    literals = [json.dumps(word, ensure_ascii=False) for word in sorted(plugin_words(scratch))]
    words.write_text("".join(f'QT_TRANSLATE_NOOP("Names", {word});\n' for word in literals))
    subprocess.run([LUPDATE, "-silent", "-no-obsolete", "-locations", "none", "-I", ROOT / "studio",
                    "-tr-function-alias", "Q_DECLARE_TR_FUNCTIONS+=PATHSCOPE_TRANSLATION_CONTEXT",
                    ROOT / "studio", words, "-ts", *catalogues], check=True)


def placeholders(text: str) -> list[str]:
    return sorted(re.findall(r"%\d|\{[^}]*\}|\*\.[a-z.]+", text))


def faults(catalogue: Path) -> list[str]:
    found = []
    for message in ElementTree.parse(catalogue).iter("message"):
        source = message.findtext("source", "")
        translation = message.findtext("translation", "")
        if message.find("comment") is not None:
            found.append(f"lupdate takes the literal after {source!r} for a comment: name it")
        elif not translation or message.find("translation[@type]") is not None:
            found.append(f"{catalogue.name}: no translation of {source!r}")
        elif placeholders(source) != placeholders(translation):
            found.append(f"{catalogue.name}: the placeholders differ in {source!r}")
    return found


def main() -> int:
    catalogues = sorted((ROOT / "translations").glob("*.ts"))
    with tempfile.TemporaryDirectory() as scratch:
        if "--check" in sys.argv:
            catalogues = [Path(shutil.copy(path, scratch)) for path in catalogues]
        update(catalogues, Path(scratch))
        found = [fault for path in catalogues for fault in faults(path)]
    print("\n".join(found) or "The translations are complete.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
