"""Shortens the pauses that a program makes for effect, as grading/sessions/pauses.ts asks."""

import os
import time

SHORTER = 100
LONGEST_SECONDS = 10

plain_sleep = time.sleep


def shorten_pauses() -> None:
    if "GRADEHOUND_SHORT_PAUSES" in os.environ:
        time.sleep = lambda seconds: plain_sleep(seconds / SHORTER if seconds <= LONGEST_SECONDS else seconds)
