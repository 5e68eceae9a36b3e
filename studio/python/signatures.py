# SPDX-License-Identifier: MIT
"""Turns the compiled module's type stubs into the C++ table of its signatures and docstrings."""
import ast
import json
import pathlib
import sys


def entry_of(owner: str, node: ast.ClassDef | ast.FunctionDef) -> str:
    text = ast.get_docstring(node) or ""
    names: list[str] = []
    required = 0
    if isinstance(node, ast.FunctionDef):
        arguments = node.args.posonlyargs + node.args.args
        names = [argument.arg for argument in arguments if argument.arg != "self"]
        required = len(names) - len(node.args.defaults)
        defaults = [""] * required + ["=" + ast.unparse(value) for value in node.args.defaults]
        listed = [name + default for name, default in zip(names, defaults)]
        if len(names) < len(arguments):
            listed.insert(0, "$self")
        if not any(ast.unparse(decorator) == "property" for decorator in node.decorator_list):
            # The form from which inspect.signature() and help() read it.
            text = f"{node.name}({', '.join(listed)})\n--\n\n{text}"
    quoted = ", ".join(json.dumps(name) for name in names)
    return (f"{{{json.dumps(owner)}, {json.dumps(node.name)}, {{{quoted}}}, {len(names)}, "
            f"{required}, {json.dumps(text)}}},\n")


def main(stubs: pathlib.Path, table: pathlib.Path) -> None:
    entries = []
    for node in ast.parse(stubs.read_text()).body:
        if isinstance(node, (ast.ClassDef, ast.FunctionDef)):
            entries.append(entry_of("", node))
        if isinstance(node, ast.ClassDef):
            entries += [entry_of(node.name, member) for member in node.body
                        if isinstance(member, ast.FunctionDef)]
    table.write_text("".join(entries))


main(pathlib.Path(sys.argv[1]), pathlib.Path(sys.argv[2]))
