"""The part of an Ink runtime's shim that is the same for every Python library."""

from __future__ import annotations

import itertools
import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from worker import Request, Step, emit

Tagged = tuple[str, list[str]]


class InkPlayer(ABC):
    """One request's story. The step `x` is the method `do_x`, which takes the step's fields."""

    def __init__(self, request: Request) -> None:
        """Load the request's program."""
        self.program: str = request["program"]
        self.saves: dict[str, str] = {}
        self.problems: list[tuple[str, str]] = []
        self.do_restart()

    def __call__(self, step: Step) -> None:
        """Run one step."""
        fields = dict(step)
        action = fields.pop("do")
        try:
            getattr(self, f"do_{action}")(**fields)
        except Exception as error:
            if not self.is_reported_error(error, action):
                raise
            self.note_problem(str(error), is_error=True)
        self.report_problems()
        if action == "play":
            self.do_choices()

    @abstractmethod
    def is_reported_error(self, error: Exception, action: str) -> bool:
        """Tell the library's own way of reporting an error during that step from a crash."""

    @abstractmethod
    def can_continue(self) -> bool:
        """Tell whether there is another line."""

    @abstractmethod
    def next_line(self) -> Tagged:
        """Continue once."""

    @abstractmethod
    def choices(self) -> list[Tagged]:
        """List the current choices."""

    @abstractmethod
    def choose(self, index: int) -> None:
        """Take a choice that exists."""

    @abstractmethod
    def save_state(self) -> str:
        """Serialise the state."""

    @abstractmethod
    def load_state(self, state: str) -> None:
        """Load a serialised state."""

    @abstractmethod
    def to_ink(self, value: Any) -> Any:
        """Turn a value of the protocol into the library's."""

    @abstractmethod
    def from_ink(self, value: Any) -> Any:
        """Turn a value of the library into the protocol's."""

    @abstractmethod
    def do_restart(self) -> None:
        """Make a new story from the program."""

    def note_problem(self, message: str, is_error: bool) -> None:
        """Hold back an error or warning, because it follows the text of its line."""
        self.problems.append(("error" if is_error else "warning", message))

    def report_problems(self) -> None:
        """Report what was held back."""
        for event, message in self.problems:
            emit(event, message=message)
        self.problems.clear()

    def encode(self, value: Any) -> Any:
        """Make a value of the library fit for a frame. JSON has no infinity or NaN, so those go as text."""
        value = self.from_ink(value)
        return str(value) if isinstance(value, float) and not math.isfinite(value) else value

    def observer(self, name: str, value: Any) -> None:
        """Report a change to an observed variable."""
        emit("observed", name=name, value=self.encode(value))

    def external(self, name: str, returns: list[Any]) -> Callable[..., Any]:
        """Make the function for a `bind` step."""
        results = itertools.chain(returns, itertools.repeat(returns[-1] if returns else None))

        def function(*args: Any) -> Any:
            emit("called", name=name, args=[self.encode(arg) for arg in args])
            return self.to_ink(next(results))

        return function

    def do_play(self) -> None:
        while self.can_continue():
            self.do_continue()

    def do_continue(self) -> None:
        text, tags = self.next_line()
        emit("text", text=text, tags=tags)
        self.report_problems()

    def do_choices(self) -> None:
        emit("choices", choices=[{"text": text, "tags": tags} for text, tags in self.choices()])

    def do_choose(self, index: int) -> None:
        if 0 <= index < len(self.choices()):
            self.choose(index)
        else:
            emit("rejected")

    def do_save(self, name: str) -> None:
        self.saves[name] = self.save_state()
        emit("saved", text=self.saves[name])

    def do_load(self, name: str = "", text: str = "") -> None:
        state = text or self.saves.get(name)
        if state is None:
            emit("error", message=f"nothing was saved as {name}")
        else:
            self.load_state(state)
