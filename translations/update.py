"""Brings the .ts files up to date with the code. With --check, fails on a missing translation."""
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
LUPDATE = "/usr/lib/qt6/bin/lupdate"


def plugin_words() -> set[str]:
    """Bundled plugins describe themselves as data, where lupdate does not look."""
    listing = subprocess.check_output([ROOT / "build/bin/pathscope", "algorithms", "--json"])
    words: set[str] = set()
    for plugin in json.loads(listing):
        if Path(plugin["path"]).is_relative_to(ROOT / "build/lib"):
            words |= {plugin["name"], plugin["summary"]}
            for parameter in plugin["parameters"]:
                words |= {parameter["label"], *parameter.get("choices", [])}
    return words


def update(catalogues: list[Path], scratch: Path) -> None:
    words = scratch / "plugins.cpp"
    words.write_text("".join(f'QT_TRANSLATE_NOOP("Names", {json.dumps(word)});\n'
                             for word in sorted(plugin_words())))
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
