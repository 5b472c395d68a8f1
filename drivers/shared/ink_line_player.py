"""The steps that are the same for the Python libraries which, like the reference, keep a current line."""

from __future__ import annotations

import time
from abc import abstractmethod
from collections.abc import Callable
from typing import Any

from ink_player import InkPlayer, Tagged
from worker import emit

ASYNC_LIMIT_MS = 10
STALL_SECONDS = 0.015


class LinePlayer(InkPlayer):
    """A player with the capabilities `current`, `async`, `patch` and `no-handler`."""

    handles_errors = True
    paused = False
    stalls_next_external = False

    @abstractmethod
    def current_line(self) -> Tagged:
        """Read the current text and tags."""

    @abstractmethod
    def continue_for(self, limit_ms: int) -> bool:
        """Continue within a time limit, and tell whether the line is finished."""

    def external(self, name: str, returns: list[Any]) -> Callable[..., Any]:
        """Make the function for a `bind` step, which uses up the time limit of a `start_async`."""
        function = super().external(name, returns)

        def stalling(*args: Any) -> Any:
            if self.stalls_next_external:
                self.stalls_next_external = False
                time.sleep(STALL_SECONDS)
            return function(*args)

        return stalling

    def do_current(self) -> None:
        text, tags = self.current_line()
        emit("value", text=text, tags=tags)

    def do_can_continue(self) -> None:
        emit("value", value=self.can_continue())

    def do_start_async(self) -> None:
        self.stalls_next_external = True
        self.paused = True
        while self.stalls_next_external and self.paused:
            self.paused = not self.continue_for(ASYNC_LIMIT_MS)
        self.stalls_next_external = False
        emit("value", value=self.paused)

    def do_finish_async(self) -> None:
        while self.paused:
            self.paused = not self.continue_for(ASYNC_LIMIT_MS)
        text, tags = self.current_line()
        emit("text", text=text, tags=tags)

    def do_patch(self, text: str) -> None:
        self.program = text
        self.do_restart()

    def do_drop_handler(self) -> None:
        self.handles_errors = False
        self.do_restart()
