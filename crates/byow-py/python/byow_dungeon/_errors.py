"""What is raised, and what is warned of."""

import inspect
import warnings
from collections.abc import Iterable


class Error(ValueError):
    """Bad input. The message starts with the file and the line, where there are any.

    `filename`, `lineno` and `column` have the same, or None. Lines and columns count from 1.
    """

    __module__ = "byow_dungeon"

    def __init__(
        self,
        message: str,
        filename: str | None = None,
        lineno: int | None = None,
        column: int | None = None,
    ) -> None:
        super().__init__(message)
        self.filename, self.lineno, self.column = filename, lineno, column


class FileWarning(UserWarning):
    """Something in a plan, a room or a map that may be a slip, or that was passed over."""

    __module__ = "byow_dungeon"


def warn(sentences: Iterable[str], file: object = None) -> None:
    """Each is shown at the caller's own line, however deep in the package this is."""
    frame, depth = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, depth = frame.f_back, depth + 1
    for sentence in sentences:
        warnings.warn(f"{file}: {sentence}" if file else sentence, FileWarning, depth)
