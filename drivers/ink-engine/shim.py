"""Drives the ink-engine that is on PYTHONPATH."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Any

sys.path.append(str(Path(__file__).parent.parent / "shared"))

from ink_engine.engine import (
    InkPathError,
    InkRuntimeState,
    ListValue,
    UnboundExternalError,
    load_list_defs,
    load_story_root,
)
from ink_player import InkPlayer, Tagged
from worker import emit, installed_version, serve

CAPABILITIES = [
    *("whole-turns", "choice-tags", "variables", "lists", "externals", "unbind", "list-results"),
    *("save", "patch"),
]


class Player(InkPlayer):
    """An ink-engine story. The library gives the text of a whole turn at once, with one list of tags."""

    def is_reported_error(self, error: Exception, action: str) -> bool:
        return action not in {"restart", "patch"} and isinstance(error, (InkPathError, UnboundExternalError))

    def can_continue(self) -> bool:
        return not self.story.done and not self.story.current_choices

    def next_line(self) -> Tagged:
        return self.story.continue_story(), self.story.current_tags

    def choices(self) -> list[Tagged]:
        return [(choice.text, choice.tags) for choice in self.story.current_choices]

    def choose(self, index: int) -> None:
        self.story.choose(index)

    def save_state(self) -> str:
        return json.dumps(self.story.to_dict())

    def load_state(self, state: str) -> None:
        old = self.story
        self.story: Any = InkRuntimeState.from_dict(old.root, json.loads(state), old.list_defs, old.engine_bindings)

    def to_ink(self, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        names = [name.split(".") for name in value["list"]]
        entries = tuple(((origin, item), self.story.list_defs[origin][item]) for origin, item in names)
        return ListValue(entries, origin_names=tuple(dict.fromkeys(origin for origin, _ in names)))

    def from_ink(self, value: Any) -> Any:
        if isinstance(value, ListValue):
            return {"list": [".".join(name) for name, _ in value.entries]}
        return value

    def do_restart(self) -> None:
        compiled = json.loads(self.program)
        self.story = InkRuntimeState(load_story_root(compiled), load_list_defs(compiled))

    def do_patch(self, text: str) -> None:
        self.program = text
        self.do_restart()

    def do_play(self) -> None:
        # A story that runs off its end is not always marked as done, so a loop would not stop.
        if self.can_continue():
            self.do_continue()

    def do_get(self, name: str) -> None:
        emit("value", value=self.encode(self.story.globals.get(name)))

    def do_set(self, name: str, value: Any) -> None:
        self.story.globals[name] = self.to_ink(value)

    def do_bind(self, name: str, returns: list[Any], safe: bool) -> None:
        # The library never looks ahead, so it has no such setting.
        self.story.engine_bindings[name] = self.external(name, returns)

    def do_unbind(self, name: str) -> None:
        self.story.engine_bindings.pop(name, None)


serve(Player, version=installed_version("ink-engine"), capabilities=CAPABILITIES)
