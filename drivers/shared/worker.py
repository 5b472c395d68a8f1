"""The worker protocol's framing (docs/protocol.md), for every Python shim."""

from __future__ import annotations

import gc
import io
import json
import sys
import traceback
from collections.abc import Callable
from typing import Any

Request = dict[str, Any]
Step = dict[str, Any]
RunStep = Callable[[Step], None]

# Frames share this writer with print(). Each is flushed, so a native library's crash or hang loses none.
_out = io.TextIOWrapper(sys.stdout.buffer, "utf-8", "backslashreplace", newline="\n", line_buffering=True)
_in_flight: dict[str, int] = {}


def _write_frame(**frame: object) -> None:
    _out.write(f"\x1e{json.dumps(frame)}\n")


def emit(event: str, **fields: object) -> None:
    """Report an event of the request in flight."""
    _write_frame(**_in_flight, event=event, **fields)


def installed_version(package: str) -> str:
    """Return the version of a library that does not state its own. A working copy may have none."""
    from importlib import metadata  # noqa: PLC0415 (slow to load, and most shims do without)

    return next((found.version for found in metadata.distributions(name=package)), "unknown")


def _answer(start: Callable[[Request], RunStep], request: Request) -> None:
    _in_flight["id"] = request["id"]
    try:
        run_step = start(request)
        for step in request["steps"]:
            run_step(step)
            emit("ok")
    except Exception as error:  # noqa: BLE001
        trace = "".join(traceback.format_tb(error.__traceback__, limit=-20))
        emit("crash", message=f"{type(error).__name__}: {error}\n{trace}")
    else:
        emit("done")


def serve(start: Callable[[Request], RunStep], **hello: object) -> None:
    """Answer requests until stdin ends.

    `start` makes the blank state for one request. Whatever it or a step raises is a crash.
    """
    sys.stdout = _out
    _write_frame(protocol=1, **hello)
    gc.freeze()
    for line in sys.stdin.buffer:
        _answer(start, json.loads(line))
        # A finished request's objects form cycles, which may hold native memory that the collector does not weigh.
        gc.collect()
