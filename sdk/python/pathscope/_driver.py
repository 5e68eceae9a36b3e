# SPDX-License-Identifier: MIT
"""What the compiled module calls: it describes, prepares and asks one plugin."""
from __future__ import annotations

import os
import sys
import types

from . import _native
from ._description import Description, Feature
from ._loading import Sources, load
from ._plugin import Agent, Cell, Changes, Plugin, Query, Setup


class Driver:
    def __init__(self, sources: Sources) -> None:
        self.sources = sources
        self.kind = Plugin
        self.plugin: Plugin
        self.returned_at: tuple[str, int] | None = None

    def describe(self) -> Description:
        module = load(self.sources)
        kinds = [kind for kind in vars(module).values()
                 if isinstance(kind, type) and issubclass(kind, Plugin) and kind is not Plugin]
        own = [kind for kind in kinds if kind.__module__ == module.__name__]
        if not kinds:
            raise TypeError("it has no class that derives from pathscope.Plugin")
        self.kind = (own or kinds)[-1]
        given = self.kind.description
        if not isinstance(given, Description):
            raise TypeError(f"{self.kind.__name__}.description must be a pathscope.Description")
        stem = os.path.splitext(os.path.basename(self.sources.main))[0]
        name = os.path.basename(self.sources.folder) if stem == "plugin" else stem
        # These three would make an id that -a cannot name.
        safe_name = name.replace(":", "-").replace(",", "-").replace("=", "-")
        needs_agents = self.has("search_agents") and self.kind.search is Plugin.search
        features = given.features | Feature.NEEDS_AGENTS if needs_agents else given.features
        return Description(
            id=given.id or safe_name, name=given.name,
            summary=given.summary or " ".join((self.kind.__doc__ or "").split()),
            features=features, traits=given.traits, parameters=given.parameters,
            pseudocode=given.pseudocode)

    def prepare(self, grid: _native.Grid, values: list[float], trace: _native.Trace) -> int:
        """Returns the traits under these values."""
        self.plugin = self.kind.__new__(self.kind)
        self.plugin.grid = grid
        self.plugin.setup = setup = Setup(self.kind.description, values, trace)
        self.kind.__init__(self.plugin, grid, setup)
        return setup.traits

    def has(self, method: str) -> bool:
        return hasattr(self.kind, method)

    def update(self, start: Cell, goal: Cell, cells: list[Cell], affected: list[Cell],
               trace: _native.Trace) -> None:
        self.returned_at = None
        getattr(self.plugin, "update")(Changes(start, goal, cells, affected), trace)

    def search(self, start: tuple[int, int], goal: tuple[int, int] | None,
               trace: _native.Trace) -> object:
        return self.ask("search", Query(start, goal), trace)

    def search_agents(self, ends: list[tuple[Cell, Cell]], trace: _native.Trace) -> object:
        return self.ask("search_agents", [Agent(start, goal) for start, goal in ends], trace)

    def ask(self, method: str, question: object, trace: _native.Trace) -> object:
        frames: list[types.FrameType] = []

        def keep_frame(frame: types.FrameType, event: str, argument: object) -> None:
            """A frame that has ended still knows its last line."""
            if event == "call" and frame.f_code.co_filename in self.sources.texts:
                frames.append(frame)
                sys.setprofile(None)

        search = getattr(self.plugin, method)
        self.returned_at = None
        if trace.is_recording():
            sys.setprofile(keep_frame)
        answer = search(question, trace)
        for frame in frames:
            self.returned_at = frame.f_code.co_filename, frame.f_lineno
            _native.report_return(*self.returned_at)
        sys.stderr.flush()  # The process may be ended before another line does so.
        return answer

    def explain(self, error: BaseException) -> str:
        """Prints the traceback, and returns one line: where in the user's files, and what."""
        import linecache
        import traceback
        from importlib.util import decode_source

        for path, text in self.sources.texts.items():
            try:
                lines = decode_source(text).splitlines(True)
                linecache.cache[path] = (len(text), None, lines, path)
            except (SyntaxError, ValueError):
                pass  # That is the error which is being explained.
        report = traceback.TracebackException.from_exception(error, limit=-200)
        report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(
            (os.path.dirname(__file__), "<frozen importlib"))]
        places = [(frame.filename, frame.lineno or 0) for frame in report.stack
                  if frame.filename in self.sources.texts]
        cause = " ".join(f"{type(error).__name__}: {error}".removesuffix(": ").split())
        if isinstance(error, SyntaxError) and error.filename in self.sources.texts:
            places.append((str(error.filename), error.lineno or 0))
            cause = f"{type(error).__name__}: {error.msg}"
        if isinstance(error, ImportError):
            cause += f" (the interpreter is {sys.executable})"
        if not places and self.returned_at:
            places.append(self.returned_at)
        if places:
            _native.report_failure(cause, *places[-1])
        sys.stderr.write("".join(report.format()))
        if not places:
            return f"{self.sources.main}: {cause}"
        return f"{places[-1][0]}:{places[-1][1]}: {cause}"
