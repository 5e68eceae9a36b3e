"""Prints whatever the C++ SDK has and the Python one lacks, or has with another value.

Its arguments are the folder of the headers, and the folder that holds the package.
"""
import ast
import importlib
import pathlib
import re
import sys

HEADERS = pathlib.Path(sys.argv[1])
sys.path.insert(0, sys.argv[2])
pathscope = importlib.import_module("pathscope")

# What Python does in its own way, and how.
OTHERWISE = {
    "Point": "a tuple", "RealPoint": "a tuple", "Key": "a number or a tuple", "Step": "a tuple",
    "Steps": "a list", "Interval": "a tuple", "Heuristic": "a function", "StateHash": "hash()",
    "Geometry": "cells are tuples, so they have no ids",
    "Answer.abi": "internal", "Shape.points": "internal", "Shape.words": "internal",
    "Shape.type": "internal", "Shape.flags": "internal", "Shape.node": "internal",
    "Trace.layer": "its name", "Trace.field": "its name", "OpenList.rank": "a tie is a number",
    "KeyedList.isEmpty": "len()", "KeyedList.size": "len()", "KeyedList.contains": "in",
    "StateTable.size": "len()", "StateTable.contains": "KeyError",
    "Setup.trace": "an attribute", "NodeTable.prefetchState": "internal",
    "NodeTable.prefetchExpansion": "internal", "NodeTable.prefetchBeyond": "internal",
}
# What comes before the name of a function is a return type, with whatever adorns it.
FUNCTION = r"(?:\[\[.*?\]\] )?[\w:][\w:<>,&* ]*[ &*](\w+)\("


def snake(name: str) -> str:
    return re.sub("[A-Z]", lambda capital: "_" + capital[0].lower(), name)


def missing_from(text: str) -> list[str]:
    missing = [name for name in re.findall(f"^(?=inline|constexpr){FUNCTION}", text, re.M)
               if not hasattr(pathscope, snake(name))]
    for owner, body in re.findall(r"^(?:class|struct) (\w+)[^;\n]*\n\{(.*?)^(?:private:|\};)",
                                  text, re.M | re.S):
        if owner in OTHERWISE:
            continue
        if not hasattr(pathscope, owner):
            missing.append(owner)
            continue
        missing += [f"{owner}.{name}" for name in re.findall(f"^    {FUNCTION}", body, re.M)
                    if name != owner and f"{owner}.{name}" not in OTHERWISE
                    and not hasattr(getattr(pathscope, owner), snake(name))]
    return missing


def wrong_constants() -> list[str]:
    text = "".join(path.read_text() for path in (HEADERS / "abi").glob("*.h"))
    wrong = []
    for kind in ("Trait", "Feature", "Direction"):
        body = re.sub(r"/\*.*?\*/", "", text.split(f"enum Pathscope{kind} {{")[1].split("}")[0])
        entries = re.findall(r"PATHSCOPE_(\w+)(?: = (\d+)(?: << (\d+))?)?", body)
        for index, (name, value, shift) in enumerate(entries):
            expected = int(value) << int(shift or 0) if value else index
            if getattr(getattr(pathscope, kind), name, None) != expected:
                wrong.append(f"{kind}.{name}")
    return wrong


def only_in_stubs() -> list[str]:
    native = pathscope._native
    stubs = ast.parse(pathlib.Path(native.__file__).with_name("_native.pyi").read_text())
    return [f"{owner.name}.{member.name}"
            for owner in stubs.body if isinstance(owner, ast.ClassDef)
            for member in owner.body if isinstance(member, ast.FunctionDef)
            if not hasattr(getattr(native, owner.name), member.name)]


for header in sorted(HEADERS.glob("*.hpp")):
    public = re.split(r"^namespace (?:\S*::)?detail", header.read_text(), flags=re.M)[0]
    for line in missing_from(public):
        print(line)
for line in wrong_constants() + only_in_stubs():
    print(line)
