"""Drives the inkpython that is on PYTHONPATH."""

from __future__ import annotations

import functools
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

sys.path.append(str(Path(__file__).parent.parent / "shared"))

from ink_line_player import LinePlayer
from ink_player import Tagged
from inkpython import InkList, Story, __version__
from inkpython.engine.error import ErrorType
from inkpython.engine.path import Path as InkPath
from inkpython.engine.story_exception import StoryException
from worker import emit, serve

CAPABILITIES = [
    *("choice-tags", "variables", "lists", "diverts", "observers", "unobserve", "externals", "unbind", "list-results"),
    *("functions", "paths", "path-args", "visits", "tags", "save", "portable-save", "reset", "flows", "flow-names"),
    *("current", "list-operations", "list-items", "patch", "callbacks", "no-handler", "async", "background-save"),
]


def add_item(ink_list: Any, item: str) -> Any:
    """Add an item to a list, and return the list."""
    ink_list.AddItem(item)
    return ink_list


LIST_OPERATIONS: dict[str, Callable[..., Any]] = {
    "min": lambda ink_list: ink_list.minItem.Key.fullName if ink_list.Count else None,
    "max": lambda ink_list: ink_list.maxItem.Key.fullName if ink_list.Count else None,
    "inverse": lambda ink_list: ink_list.inverse,
    "all": lambda ink_list: ink_list.all,
    "union": InkList.Union,
    "intersect": InkList.Intersect,
    "without": InkList.Without,
    "contains": InkList.Contains,
    "has_item": InkList.ContainsItemNamed,
    "add": add_item,
}


def is_refusal(error: Exception) -> bool:
    """Tell a ValueError that the library raised on purpose from one that a built-in raised under it."""
    line = traceback.extract_tb(error.__traceback__)[-1].line or ""
    return line.startswith("raise ValueError")


class Player(LinePlayer):
    """An inkpython story."""

    def is_reported_error(self, error: Exception, action: str) -> bool:
        is_host_call = action not in {"play", "choose", "restart", "patch", "drop_handler"}
        return isinstance(error, StoryException) or (is_host_call and is_refusal(error))

    def can_continue(self) -> bool:
        return bool(self.story.canContinue)

    def next_line(self) -> Tagged:
        return self.story.Continue(), self.story.currentTags or []

    def current_line(self) -> Tagged:
        return self.story.currentText, self.story.currentTags or []

    def continue_for(self, limit_ms: int) -> bool:
        self.story.ContinueAsync(limit_ms)
        return bool(self.story.asyncContinueComplete)

    def choices(self) -> list[Tagged]:
        return [(choice.text, choice.tags or []) for choice in self.story.currentChoices]

    def choose(self, index: int) -> None:
        self.story.ChooseChoiceIndex(index)

    def save_state(self) -> str:
        return str(self.story.state.ToJson())

    def load_state(self, state: str) -> None:
        self.story.state.LoadJson(state)

    def to_ink(self, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        lists = [InkList.FromString(name, self.story) for name in value["list"]]
        return functools.reduce(InkList.Union, lists) if lists else InkList()

    def from_ink(self, value: Any) -> Any:
        if isinstance(value, InkList):
            return {"list": [item.Key.fullName for item in value.orderedItems]}
        return {"divert": str(value)} if isinstance(value, InkPath) else value

    def do_restart(self) -> None:
        self.story = Story(self.program)
        self.story.allowExternalFunctionFallbacks = True
        if self.handles_errors:
            self.story.onError = lambda message, kind: self.note_problem(message, kind == ErrorType.Error)

    def do_get(self, name: str) -> None:
        emit("value", value=self.encode(self.story.variablesState[name]))

    def do_set(self, name: str, value: Any) -> None:
        self.story.variablesState[name] = self.to_ink(value)

    def do_list(self, name: str, text: str, args: list[Any]) -> None:
        answer = LIST_OPERATIONS[text](self.story.variablesState[name], *map(self.to_ink, args))
        emit("value", value=self.encode(answer))

    def do_observe(self, name: str) -> None:
        self.story.ObserveVariable(name, self.observer)

    def do_unobserve(self, name: str) -> None:
        self.story.RemoveVariableObserver(self.observer, name)

    def do_bind(self, name: str, returns: list[Any], safe: bool) -> None:
        self.story.BindExternalFunction(name, self.external(name, returns), safe)

    def do_bind_call(self, name: str, text: str, safe: bool) -> None:
        report_call = self.external(name, [])

        def function(*args: Any) -> Any:
            report_call(*args)
            return self.story.EvaluateFunction(text, list(args))

        self.story.BindExternalFunction(name, function, safe)

    def do_unbind(self, name: str) -> None:
        self.story.UnbindExternalFunction(name)

    def do_call(self, name: str, args: list[Any]) -> None:
        result = self.story.EvaluateFunction(name, [self.to_ink(arg) for arg in args], return_text_output=True)
        emit("value", value=self.encode(result["returned"]), text=result["output"])

    def do_jump(self, name: str, args: list[Any]) -> None:
        self.story.ChoosePathString(name, args=[self.to_ink(arg) for arg in args])

    def do_visits(self, name: str) -> None:
        emit("value", value=self.story.state.VisitCountAtPathString(name))

    def do_tags(self, name: str) -> None:
        emit("value", tags=(self.story.TagsForContentAtPath(name) if name else self.story.globalTags) or [])

    def do_start_save(self) -> None:
        self.being_saved = self.story.CopyStateForBackgroundThreadSave()

    def do_finish_save(self, name: str) -> None:
        self.saves[name] = self.being_saved.ToJson()
        emit("saved", text=self.saves[name])
        self.story.BackgroundSaveComplete()

    def do_reset(self) -> None:
        self.story.ResetState()

    def do_switch_flow(self, name: str) -> None:
        if name:
            self.story.SwitchFlow(name)
        else:
            self.story.SwitchToDefaultFlow()

    def do_remove_flow(self, name: str) -> None:
        self.story.RemoveFlow(name)

    def do_current_flow(self) -> None:
        emit("value", value="" if self.story.currentFlowIsDefaultFlow else self.story.currentFlowName)

    def do_alive_flows(self) -> None:
        emit("value", value=self.story.aliveFlowNames)


# Only a story knows the oldest bytecode version.
oldest = Story({"inkVersion": Story.inkVersionCurrent, "root": [None]}).inkVersionMinimumCompatible
serve(Player, version=__version__, capabilities=CAPABILITIES, bytecode=[oldest, Story.inkVersionCurrent])
