"""Drives the rivescript that is on PYTHONPATH."""

from __future__ import annotations

import re
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "shared"))
sys.path.append(str(Path(__file__).parent / "dependencies"))

from rivescript import RiveScript, __version__, exceptions
from worker import Request, Step, emit, serve

# By default the library answers with one of these in place of raising.
ERROR_REPLY = re.compile(
    r"\[ERR: (No Reply Found|Deep recursion detected|Object Not Found|No Object Handler"
    r"|Error when executing Python object|Math c[^]]*)\]",
)


class Bot:
    """One request's bot."""

    def __init__(self, request: Request) -> None:
        """Make a blank bot."""
        self.bot = RiveScript(utf8=request["options"]["utf8"])
        if request["options"]["macros"] != "python":
            self.bot.set_handler("python", None)

    def __call__(self, step: Step) -> None:
        """Run one step."""
        fields = dict(step)
        getattr(self, f"do_{fields.pop('do')}")(**fields)

    def do_source(self, text: str) -> None:
        try:
            self.bot.stream(text)
        except Exception as error:
            if type(error) is not Exception:  # Only a syntax error is a plain Exception.
                raise
            emit("error", message=str(error))
        self.bot.sort_replies()

    def do_input(self, user: str, text: str) -> None:
        try:
            reply = self.bot.reply(user, text)
        except (
            exceptions.RiveScriptError,
            exceptions.NoDefaultRandomTopicError,
            exceptions.RepliesNotSortedError,
        ) as error:
            emit("error", message=str(error))
            return
        if ERROR_REPLY.fullmatch(reply):
            emit("error", message=reply)
        else:
            emit("reply", text="ERR: No Reply Matched" if reply == exceptions.RS_ERR_MATCH else reply)

    def do_set(self, user: str, name: str, value: str) -> None:
        self.bot.set_uservar(user, name, value)

    def do_get(self, user: str, name: str) -> None:
        value = self.bot.get_uservar(user, name)
        emit("value", value="undefined" if value is None else str(value))


serve(Bot, version=__version__, capabilities=["macros:python"])
