"""A starting point for a RiveScript driver: a toy that knows only plain triggers. Call your own library in its place.

Proofboard's docs/protocol.md lists the steps and events.
"""

from __future__ import annotations

import re

from worker import Request, RunStep, Step, emit, serve


def start(_request: Request) -> RunStep:
    """Make a blank bot for one request, and return the function that runs its steps."""
    replies: dict[str, str] = {}
    variables: dict[tuple[str, str], str] = {}

    def run_step(step: Step) -> None:
        if step["do"] == "source":
            replies.update(re.findall(r"^\+ (.*)\n- (.*)", step["text"], re.MULTILINE))
        elif step["do"] == "input":
            emit("reply", text=replies.get(step["text"].lower(), "ERR: No Reply Matched"))
        elif step["do"] == "set":
            variables[step["user"], step["name"]] = step["value"]
        elif step["do"] == "get":
            emit("value", value=variables.get((step["user"], step["name"]), "undefined"))

    return run_step


serve(start, version="0.0.1", capabilities=[])
