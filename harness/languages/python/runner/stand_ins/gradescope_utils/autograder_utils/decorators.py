"""Lets tests that were written for Gradescope run without its package. `new` reads their points from the source."""

from collections.abc import Callable
from functools import wraps


def weight(*_: object, **__: object) -> Callable:
    return lambda test: test


number = visibility = tags = hide_errors = weight


def leaderboard(*_: object, **__: object) -> Callable:
    return lambda test: wraps(test)(lambda *args, **named: test(*args, set_leaderboard_value=lambda _: None, **named))


def partial_credit(weight: float) -> Callable:
    """A test passes or fails as a whole, so it passes only with its full score."""

    def decorate(test: Callable) -> Callable:
        @wraps(test)
        def scored(*args: object, **named: object) -> None:
            scores = [weight]
            test(*args, set_score=scores.append, **named)
            assert scores[-1] >= weight, f"The test gave {scores[-1]} of its {weight} points."

        return scored

    return decorate
