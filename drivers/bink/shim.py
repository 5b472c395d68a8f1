"""Drives the bink that is on PYTHONPATH."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

sys.path.append(str(Path(__file__).parent.parent / "shared"))

from bink.story import Story
from bink.value import InkList
from ink_line_player import LinePlayer
from ink_player import Tagged
from worker import emit, installed_version, serve

CAPABILITIES = [
    *("choice-tags", "variables", "lists", "observers", "unobserve", "externals", "unbind", "list-results"),
    *("functions", "paths", "path-args", "visits", "tags", "save", "portable-save", "reset", "flows"),
    *("current", "patch", "no-handler", "async"),
]


class Player(LinePlayer):
    """A bink story."""

    def is_reported_error(self, error: Exception, action: str) -> bool:
        # The Rust runtime's error values and its panics both arrive as RuntimeError.
        return type(error) is RuntimeError and not str(error).startswith("panic ")

    def can_continue(self) -> bool:
        return bool(self.story.can_continue())

    def next_line(self) -> Tagged:
        return self.story.cont(), list(self.story.tags)

    def current_line(self) -> Tagged:
        return self.story.get_current_text(), list(self.story.tags)

    def continue_for(self, limit_ms: int) -> bool:
        return bool(self.story.continue_async(limit_ms))

    def choices(self) -> list[Tagged]:
        choices = self.story.choices
        return [(text, list(choices.get_tags(index))) for index, text in enumerate(choices)]

    def choose(self, index: int) -> None:
        self.story.choose_choice_index(index)

    def save_state(self) -> str:
        return str(self.story.save_state())

    def load_state(self, state: str) -> None:
        self.story.load_state(state)

    def to_ink(self, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return InkList(item for name in value["list"] for item in self.story.list_from_item(name).items)

    def from_ink(self, value: Any) -> Any:
        return {"list": [name for name, _ in value.items]} if isinstance(value, InkList) else value

    def do_restart(self) -> None:
        self.story = Story(self.program)
        self.story.set_allow_external_function_fallbacks(True)
        if self.handles_errors:
            self.story.set_error_handler(self.note_problem)
        self.observer_handles: dict[str, object] = {}

    def do_get(self, name: str) -> None:
        try:
            value = self.story.get_variable(name)
        except RuntimeError as error:
            if str(error) != f"Variable '{name}' not found.":
                raise
            value = None
        emit("value", value=self.encode(value))

    def do_set(self, name: str, value: Any) -> None:
        self.story.set_variable(name, self.to_ink(value))

    def do_observe(self, name: str) -> None:
        self.observer_handles[name] = self.story.observe_variable(name, self.observer, removable=True)

    def do_unobserve(self, name: str) -> None:
        if name in self.observer_handles:
            self.story.remove_variable_observer(self.observer_handles.pop(name))

    def do_bind(self, name: str, returns: list[Any], safe: bool) -> None:
        function = self.external(name, returns)
        self.story.bind_external_function(name, lambda _name, *args: function(*args), safe)

    def do_unbind(self, name: str) -> None:
        self.story.unbind_external_function(name)

    def do_call(self, name: str, args: list[Any]) -> None:
        value, text = self.story.evaluate_function(name, [self.to_ink(arg) for arg in args])
        emit("value", value=self.encode(value), text=text)

    def do_jump(self, name: str, args: list[Any]) -> None:
        self.story.choose_path_string_with_args(name, [self.to_ink(arg) for arg in args])

    def do_visits(self, name: str) -> None:
        emit("value", value=self.story.get_visit_count_at_path_string(name))

    def do_tags(self, name: str) -> None:
        tags = self.story.get_tags_for_content_at_path(name) if name else self.story.get_global_tags()
        emit("value", tags=list(tags))

    def do_reset(self) -> None:
        self.story.reset_state()

    def do_switch_flow(self, name: str) -> None:
        if name:
            self.story.switch_flow(name)
        else:
            self.story.switch_to_default_flow()

    def do_remove_flow(self, name: str) -> None:
        self.story.remove_flow(name)


serve(Player, version=installed_version("bink"), capabilities=CAPABILITIES)
