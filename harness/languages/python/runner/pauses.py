"""Shortens the pauses that a program makes for effect, as grading/sessions/pauses.ts asks."""

import os
import time

from .loading import code_by_path

SHORTER = 100
LONGEST_SECONDS = 10

plain_sleep = time.sleep


def shortened(seconds: float) -> float:
    return seconds / SHORTER if seconds <= LONGEST_SECONDS else seconds


def shorten_pauses() -> None:
    if "GRADEHOUND_SHORT_PAUSES" not in os.environ:
        return
    time.sleep = lambda seconds: plain_sleep(shortened(seconds))
    # It is slow to import.
    if any("asyncio" in code.co_names for code in code_by_path.values()):
        import asyncio

        asyncio.sleep = lambda delay, result=None: asyncio.tasks.sleep(shortened(delay), result)
