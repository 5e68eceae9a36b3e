# SPDX-License-Identifier: MIT
"""The main program of the process that a plugin runs in."""
from __future__ import annotations

import faulthandler
import io
import os
import signal
import sys

from . import _native
from ._driver import Driver
from ._loading import Sources

# The studio sends each file as its path and its text, each ended by a zero byte.
PLUGIN_DESCRIPTOR = 4


class Log(io.TextIOWrapper):
    """Sends what is printed among the events, where there are any, so that it keeps its place."""

    def __init__(self) -> None:
        super().__init__(open(2, "wb", closefd=False), "utf-8", "replace", line_buffering=True)

    def write(self, text: str) -> int:
        return len(text) if _native.report_printed(text) else super().write(text)


class DebuggedDriver(Driver):
    """Stops at the first line of a search, and again where an exception is raised."""

    searches = 0
    first_stop = 0  # A walk's searches before this one run freely.

    def ask(self, method: str, question: object, trace: _native.Trace) -> object:
        import pdb

        replan = self.searches
        self.searches += 1
        if replan < self.first_stop:
            return super().ask(method, question, trace)
        if replan > 0:
            print(f"Replan {replan}", flush=True)
        return pdb.runcall(getattr(self.plugin, method), question, trace)

    def explain(self, error: BaseException) -> str:
        import pdb

        message = super().explain(error)
        if error.__traceback__ and not isinstance(error, SyntaxError):
            pdb.post_mortem(error.__traceback__)
        return message


def serve(requests: int, replies: int) -> bool:
    with open(f"/dev/fd/{PLUGIN_DESCRIPTOR}", "rb") as file:
        parts = file.read().split(b"\0")
    texts = {os.fsdecode(path): text for path, text in zip(parts[::2], parts[1::2])}
    plain = sys.stderr
    sys.stdout = sys.stderr = Log()

    def print_plainly() -> None:
        sys.stdout = sys.stderr = plain

    # The ring has room for one writer.
    os.register_at_fork(after_in_child=print_plainly)
    return _native.serve(Driver(Sources(texts)), requests, replies)


def debug(plugin: str, job: str, replan: str = "0") -> bool:
    with open(plugin, "rb") as file:
        sources = Sources({os.path.abspath(plugin): file.read()})
    driver = DebuggedDriver(sources)
    driver.first_stop = int(replan)
    failure = _native.debug(driver, job)
    print(failure or "The job has ended. Its answer is not checked here.", file=sys.stderr)
    return not failure


def main(arguments: list[str]) -> int:
    faulthandler.enable()
    # The studio asks where a search is, before it stops one.
    faulthandler.register(signal.SIGUSR1)
    sys.setrecursionlimit(1_000_000)
    if len(arguments) == 3 and arguments[0] == "--serve":
        return 0 if serve(int(arguments[1]), int(arguments[2])) else 1
    if len(arguments) == 2 or (len(arguments) == 3 and arguments[2].isdecimal()):
        return 0 if debug(*arguments) else 1
    print("Pathscope starts this itself. To debug: run_plugin.py PLUGIN JOB [REPLAN]",
          file=sys.stderr)
    return 2
