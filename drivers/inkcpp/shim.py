"""Drives the inkcpp_py that is on PYTHONPATH. It reads and writes stories and saves only as files."""

from __future__ import annotations

import base64
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

sys.path.append(str(Path(__file__).parent.parent / "shared"))

from ink_player import InkPlayer, Tagged
from inkcpp_py import Snapshot, Story, Value, compile_json
from worker import emit, installed_version, serve

# It knows a knot's tags, and the global ones, only once it has played them, so it lacks `tags`.
CAPABILITIES = ["choice-tags", "variables", "lists", "observers", "externals", "paths", "save"]


def full_names(ink_list: Any) -> list[str]:
    """List the items of an ink list."""
    return [f"{flag.list_name}.{flag.name}" for flag in ink_list]


class Player(InkPlayer):
    """An inkcpp story, with its store of variables and its runner."""

    story: Story

    def is_reported_error(self, error: Exception, action: str) -> bool:
        # The library's own exception arrives as RuntimeError.
        return type(error) is RuntimeError or (action == "set" and isinstance(error, KeyError))

    def can_continue(self) -> bool:
        return bool(self.runner.can_continue())

    def next_line(self) -> Tagged:
        return self.runner.getline(), self.runner.tags()

    def choices(self) -> list[Tagged]:
        return [(choice.text(), choice.tags()) for choice in self.runner]

    def choose(self, index: int) -> None:
        self.runner.choose(index)

    def save_state(self) -> str:
        with TemporaryDirectory() as folder:
            file = Path(folder, "story.snap")
            self.runner.create_snapshot().write_to_file(str(file))
            return base64.b64encode(file.read_bytes()).decode()

    def load_state(self, state: str) -> None:
        with TemporaryDirectory() as folder:
            file = Path(folder, "story.snap")
            file.write_bytes(base64.b64decode(state))
            snapshot = Snapshot.from_file(str(file))
        variables = self.story.new_globals_from_snapshot(snapshot)
        self.runner = self.story.new_runner_from_snapshot(snapshot, variables)
        self.variables = variables
        # Loading makes a new store and runner, so a game has to attach its callbacks again.
        for attach in self.attachments:
            attach()

    def attach(self, attachment: Callable[[], None]) -> None:
        """Attach a callback to the story, now and after each load."""
        attachment()
        self.attachments.append(attachment)

    def to_ink(self, value: Any) -> Any:
        return None if value is None else Value(value)

    def from_ink(self, value: Any) -> Any:
        if value.type == Value.List:
            return {"list": full_names(value.as_list())}
        readers = {Value.Bool: value.as_bool, Value.Float: value.as_float, Value.String: value.as_str}
        return readers.get(value.type, value.as_int)()

    def do_restart(self) -> None:
        with TemporaryDirectory() as folder:
            source, binary = Path(folder, "story.json"), Path(folder, "story.bin")
            source.write_bytes(self.program.encode())
            compile_json(str(source), str(binary))
            story = Story.from_file(str(binary))
        variables = story.new_globals()
        # A runner must go before its store, and a store before its story.
        self.runner = story.new_runner(variables)
        self.variables = variables
        self.story = story
        self.attachments: list[Callable[[], None]] = []

    def do_get(self, name: str) -> None:
        try:
            value = self.variables.__getattr__(name)  # getattr() would find a method called `observe` first.
        except KeyError:
            emit("value", value=None)
        else:
            emit("value", value=self.encode(value))

    def do_set(self, name: str, value: Any) -> None:
        if isinstance(value, dict):
            # A list cannot be made from nothing, so edit the one that the variable holds.
            ink_list = self.variables.__getattr__(name).as_list()
            for item in full_names(ink_list):
                ink_list.remove(item)
            for item in value["list"]:
                ink_list.add(item)
            value = ink_list
        setattr(self.variables, name, self.to_ink(value))

    def do_observe(self, name: str) -> None:
        def observer(value: Any, old_value: Any) -> None:
            # A call without an old value gives the starting value, and is no change.
            if old_value is not None:
                self.observer(name, value)

        self.attach(lambda: self.variables.observe(name, observer))

    def do_bind(self, name: str, returns: list[Any], safe: bool) -> None:
        function = self.external(name, returns)
        method = "bind" if returns else "bind_void"
        self.attach(lambda: getattr(self.runner, method)(name, lambda args: function(*args), safe))

    def do_jump(self, name: str, args: list[Any]) -> None:
        if args or not self.runner.move_to(name):
            emit("error", message=f"cannot move to {name}")


serve(Player, version=installed_version("inkcpp-py"), capabilities=CAPABILITIES)
