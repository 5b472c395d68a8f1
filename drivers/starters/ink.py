"""A starting point for an Ink driver: a toy that knows only plain text. Call your own library in its place.

Proofboard's docs/protocol.md lists the steps and events.
"""

from __future__ import annotations

import json

from worker import Request, RunStep, Step, emit, serve


def compile_story(source: str, files: dict[str, str]) -> list[str]:
    """Return a story's content, or raise SyntaxError."""
    content: list[str] = []
    for line in filter(None, source.split("\n")):
        if line.startswith("INCLUDE ") and line.removeprefix("INCLUDE ") in files:
            content += compile_story(files[line.removeprefix("INCLUDE ")], files)
        elif line.startswith(("->", "INCLUDE ")):
            raise SyntaxError(line)
        else:
            content += ["^" + line, "\n"]
    return content


def start(request: Request) -> RunStep:
    """Make the blank state for one request, and return the function that runs its steps."""
    program = request["program"]
    unplayed = [] if request["steps"][0]["do"] == "compile" else json.loads(program)["root"][0]

    def run_step(step: Step) -> None:
        if step["do"] == "compile":
            try:
                content = compile_story(program, request["files"])
            except SyntaxError as error:
                emit("error", message=f"cannot compile: {error}")
            else:
                story = {"inkVersion": 21, "root": [[*content, "done", None], "done", None], "listDefs": {}}
                emit("compiled", text=json.dumps(story))
        elif step["do"] == "choose":
            emit("rejected")
        else:
            texts = [item for item in unplayed if isinstance(item, str) and item.startswith(("^", "\n"))]
            unplayed.clear()
            emit("text", text="".join(text.removeprefix("^") for text in texts), tags=[])
            emit("choices", choices=[])

    return run_step


serve(start, version="0.0.1", capabilities=[])
