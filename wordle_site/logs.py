import logging
import traceback
from typing import Any


class DiscreetFormatter(logging.Formatter):
    """Log each exception's type and stack, but not its message, which could quote a future word."""

    def formatException(self, exc_info: Any) -> str:  # noqa: N802
        lines: list[str] = []
        seen: list[BaseException] = []
        error = exc_info[1]
        while error is not None and error not in seen:
            seen.append(error)
            lines.append(f"{type(error).__module__}.{type(error).__qualname__}, raised at:\n")
            lines += traceback.format_tb(error.__traceback__)
            error = error.__cause__ or error.__context__
        return "".join(lines).rstrip()
