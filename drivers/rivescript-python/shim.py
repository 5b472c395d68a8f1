"""Drives the rivescript that is on PYTHONPATH."""

from __future__ import annotations

import io
import json
import re
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "shared"))
sys.path.append(str(Path(__file__).parent / "dependencies"))

from rivescript import RiveScript, __version__, exceptions
from rivescript.python import PyRiveObjects
from worker import Request, Step, emit, serve

# By default the library answers with one of these in place of raising.
ERROR_REPLY = re.compile(
    r"\[ERR: (No Reply Found|Deep recursion detected|Object Not Found|No Object Handler"
    r"|Error when executing Python object|Math c[^]]*)\]",
)


def emit_value(value: object) -> None:
    """Report a variable's value."""
    emit("value", value="undefined" if value is None else str(value))


class Bot:
    """One request's bot."""

    def __init__(self, request: Request) -> None:
        """Make a blank bot."""
        self.options = request["options"]
        self.exported: dict[str, str] = {}
        self.do_restart()

    def __call__(self, step: Step) -> None:
        """Run one step."""
        fields = dict(step)
        getattr(self, f"do_{fields.pop('do')}")(**fields)

    def do_restart(self) -> None:
        self.bot = RiveScript(utf8=self.options["utf8"])
        handler = PyRiveObjects()
        handler._objects = {}  # The library keeps these on the class, where they would outlive the request.
        if self.options["macros"] != "python":
            # The host's subroutines need the handler too, so it stays, and refuses only source code.
            handler.load = lambda _name, _code: None
        self.bot.set_handler("python", handler)

    def do_source(self, text: str) -> None:
        self.do_stream(text)
        self.bot.sort_replies()

    def do_stream(self, text: str) -> None:
        try:
            self.bot.stream(text)
        except Exception as error:
            if type(error) is not Exception:  # Only a syntax error is a plain Exception.
                raise
            emit("error", message=str(error))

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
        emit_value(self.bot.get_uservar(user, name))

    def do_set_bot(self, name: str, value: str | None) -> None:
        self.bot.set_variable(name, value)

    def do_get_bot(self, name: str) -> None:
        emit_value(self.bot.get_variable(name))

    def do_set_global(self, name: str, value: str | None) -> None:
        self.bot.set_global(name, value)

    def do_get_global(self, name: str) -> None:
        emit_value(self.bot.get_global(name))

    def do_set_sub(self, name: str, value: str | None) -> None:
        self.bot.set_substitution(name, value)
        self.bot.sort_replies()

    def do_set_person(self, name: str, value: str | None) -> None:
        self.bot.set_person(name, value)
        self.bot.sort_replies()

    def do_last_match(self, user: str) -> None:
        emit_value(self.bot.last_match(user))

    def do_subroutine(self, name: str, text: str, value: str) -> None:
        def subroutine(caller: RiveScript, args: list[str]) -> str:
            user = caller.current_user()
            if value:
                caller.set_uservar(user, value, "|".join(args))
            return text.replace("$user", user).replace("$args", "|".join(args))

        self.bot.set_subroutine(name, subroutine)

    def do_export(self, user: str, name: str) -> None:
        self.exported[name] = json.dumps(self.bot.get_uservars(user) or {})

    def do_import(self, user: str, name: str) -> None:
        self.bot.set_uservars(user, json.loads(self.exported[name]))

    def do_freeze(self, user: str) -> None:
        self.bot.freeze_uservars(user)

    def do_thaw(self, user: str, text: str) -> None:
        self.bot.thaw_uservars(user, text)

    def do_clear(self, user: str) -> None:
        self.bot.clear_uservars(user)

    def do_clear_all(self) -> None:
        self.bot.clear_uservars()

    def do_rewrite(self) -> None:
        written = io.StringIO()
        self.bot.write(written)
        self.do_restart()
        self.do_source(written.getvalue())


STEPS = {name.removeprefix("do_") for name in vars(Bot) if name.startswith("do_")}
serve(Bot, version=__version__, capabilities=["macros:python", *STEPS - {"source", "input", "set", "get"}])
