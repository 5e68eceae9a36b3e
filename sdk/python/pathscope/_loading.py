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

    def holds(self, path: str) -> bool:
        """Whether it is the user's own, and not in an environment that lies beside the plugin."""
        below = os.path.join(os.path.abspath(path), "")
        if not below.startswith(os.path.join(self.folder, "")):
            return False
        prefixes = {os.path.join(prefix, "") for prefix in (sys.prefix, sys.base_prefix)}
        return "-packages/" not in below[len(self.folder):] and not any(
            below.startswith(prefix) and not self.main.startswith(prefix) for prefix in prefixes)

    def announce(self, path: str) -> bytes:
        if path not in self.texts:
            with open(path, "rb") as file:
                self.texts[path] = file.read()
        if path not in self._announced:
            self._announced.add(path)
            _native.add_source(path, self.texts[path])
        return self.texts[path]

    def compile(self, path: str) -> types.CodeType:
        code = compile(self.announce(path), path, "exec", dont_inherit=True)
        self._announce_named_modules(code)
        return code

    def _announce_named_modules(self, code: types.CodeType) -> None:
        """A module that only search() imports is still part of the plugin."""
        for name in code.co_names:
            path = os.path.join(self.folder, name.replace(".", os.sep) + ".py")
            if path not in self._announced and os.path.isfile(path):
                self.announce(path)
        for constant in code.co_consts:
            if isinstance(constant, types.CodeType):
                self._announce_named_modules(constant)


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
    module = types.ModuleType(name + "_" if name in sys.stdlib_module_names | {"pathscope"} else name)
    module.__file__ = sources.main
    sys.modules[module.__name__] = module
    exec(sources.compile(sources.main), module.__dict__)
    return module
