# SPDX-License-Identifier: MIT
"""Loads a plugin and the modules beside it, from the texts that the studio read."""
from __future__ import annotations

import os
import sys
import types
from importlib import machinery

from . import _native


class Sources:
    """The files of one plugin. Those that the studio has not sent are read when first needed."""

    def __init__(self, texts: dict[str, bytes]) -> None:
        self.texts = texts
        self.main = next(iter(texts))
        self.folder = os.path.dirname(self.main)
        self._announced: set[str] = set()
        self._codes: dict[str, types.CodeType] = {}

    def holds(self, path: str) -> bool:
        """Whether it is the user's own, and not in an environment that lies beside the plugin."""
        below = os.path.join(os.path.abspath(path), "")
        if not below.startswith(os.path.join(self.folder, "")):
            return False
        prefixes = {os.path.join(prefix, "") for prefix in (sys.prefix, sys.base_prefix)}
        return "-packages/" not in below[len(self.folder):] and not any(
            below.startswith(prefix) and not self.main.startswith(prefix) for prefix in prefixes)

    def compile(self, path: str) -> types.CodeType:
        self.announce(path)
        return self._code_of(path)

    def announce(self, path: str) -> None:
        """A module that only search() imports is still part of the plugin, so this looks ahead.

        It takes in the whole of any package, and each module that the code names.
        """
        if path in self._announced:
            return
        self._announced.add(path)
        if path not in self.texts:
            with open(path, "rb") as file:
                self.texts[path] = file.read()
        _native.add_source(path, self.texts[path])
        top, *below = os.path.relpath(path, self.folder).split(os.sep)
        if below:
            self._announce_package(os.path.join(self.folder, top))
        try:
            names = names_in(self._code_of(path))
        except (SyntaxError, ValueError):
            return  # It is raised if the module is ever imported.
        for name in sorted(names):
            named = os.path.join(self.folder, *name.split("."))
            for module in (named + ".py", os.path.join(named, "__init__.py")):
                if os.path.isfile(module):
                    self.announce(module)

    def _announce_package(self, package: str) -> None:
        if package in self._announced:
            return
        self._announced.add(package)
        for folder, inner, names in os.walk(package):
            inner[:] = sorted(name for name in inner if name.isidentifier())
            for name in sorted(names):
                if name.endswith(".py") and name[:-3].isidentifier() and self.holds(folder):
                    self.announce(os.path.join(folder, name))

    def _code_of(self, path: str) -> types.CodeType:
        if path not in self._codes:
            self._codes[path] = compile(self.texts[path], path, "exec", dont_inherit=True)
        return self._codes[path]


def names_in(code: types.CodeType) -> set[str]:
    return set(code.co_names).union(
        *(names_in(inner) for inner in code.co_consts if isinstance(inner, types.CodeType)))


def load(sources: Sources) -> types.ModuleType:
    """Runs the plugin's file as a module. No bytecode is cached, so an edit is never missed."""

    class Loader(machinery.SourceFileLoader):
        def get_code(self, fullname: str) -> types.CodeType:
            return sources.compile(self.path)

    find_in = machinery.FileFinder.path_hook(
        (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
        (Loader, machinery.SOURCE_SUFFIXES))

    def hook(folder: str) -> object:
        if not sources.holds(folder):
            raise ImportError(folder)
        return find_in(folder)

    sys.path_hooks.insert(0, hook)  # type: ignore[arg-type]
    sys.path_importer_cache.pop(sources.folder, None)
    sys.path.insert(0, sources.folder)
    sys.argv = [sources.main]

    name = os.path.splitext(os.path.basename(sources.main))[0]
    is_taken = name in sys.stdlib_module_names or name == "pathscope"
    module = types.ModuleType(name + "_" if is_taken else name)
    module.__file__ = sources.main
    sys.modules[module.__name__] = module
    exec(sources.compile(sources.main), module.__dict__)
    return module
