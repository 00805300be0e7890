"""Short cuts for a process that runs the search's trials, on which no mark depends."""

import os
import time

IS_FOR_TRIALS = "GRADEHOUND_TRIALS" in os.environ
SHORTER = 100

plain_sleep = time.sleep


def shorten_pauses() -> None:
    """A program that pauses for effect is run hundreds of times."""
    if IS_FOR_TRIALS:
        time.sleep = lambda seconds: plain_sleep(seconds / SHORTER)
