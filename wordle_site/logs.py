import logging
import os
import traceback
from typing import Any


def _name(error: BaseException) -> str:
    name = f"{type(error).__module__}.{type(error).__qualname__}"
    # The system's words for a number can quote nothing, unlike the message and the file's name.
    if isinstance(error, OSError) and isinstance(error.errno, int):
        return f"{name} ({os.strerror(error.errno)})"
    return name


class DiscreetFormatter(logging.Formatter):
    """Log each exception's type and stack, but not its message, which could quote a future word."""

    def formatException(self, exc_info: Any) -> str:  # noqa: N802
        lines: list[str] = []
        seen: list[BaseException] = []
        error = exc_info[1]
        while error is not None and error not in seen:
            seen.append(error)
            lines.append(f"{_name(error)}, raised at:\n")
            lines += traceback.format_tb(error.__traceback__)
            error = error.__cause__ or error.__context__
        return "".join(lines).rstrip()
