"""Lets tests that were written for Gradescope run without its package. `new` reads all but weights from the source."""

from collections.abc import Callable
from functools import wraps


def weight(val: float) -> Callable:
    def decorate(test: Callable) -> Callable:
        test.__weight__ = val
        return test

    return decorate


def number(*_: object, **__: object) -> Callable:
    return lambda test: test


visibility = tags = hide_errors = number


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

        scored.__weight__ = weight
        return scored

    return decorate
