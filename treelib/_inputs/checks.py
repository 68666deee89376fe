"""Checks on a model's settings, and the error and the notice that treelib has of its own."""

import math
import sys
import warnings
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from numbers import Integral, Real
from typing import Any

import numpy as np


class NotFittedError(ValueError, AttributeError):
    """Raised when a model is used before `fit` has given it anything to learn from.

    >>> try:
    ...     treelib.DecisionTreeClassifier().predict([[1]])
    ... except treelib.NotFittedError as error:
    ...     print(error)
    This DecisionTreeClassifier is not fitted yet. Call .fit(X, y) first.
    """


class DataNotice(UserWarning):
    """A warning about your data: the work went ahead, but there is something you should know.

    Once you have read a notice, you can switch notices off:

    >>> import warnings
    >>> with warnings.catch_warnings(action="ignore", category=treelib.DataNotice):
    ...     tree = treelib.DecisionTreeClassifier().fit([["red"], ["blue"]], [0, 1])
    ...     prediction = tree.predict([["green"]])
    """


def not_fitted(message: str) -> NotFittedError:
    """An error that code written for scikit-learn catches too, if scikit-learn is in use."""
    if (theirs := sys.modules.get("sklearn.exceptions")) is None:
        return NotFittedError(message)
    members = {"__reduce__": lambda _: (not_fitted, (message,))}  # so that it can cross between processes
    return type("NotFittedError", (NotFittedError, theirs.NotFittedError), members)(message)


def notify(message: str) -> None:
    """Give a notice that points at the user's own line, however deep in treelib it arose."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("treelib."):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, DataNotice, stacklevel=level)


def listed(values: Iterable[Any], most: int = 5) -> str:
    """The first few values, as they would be typed, for use in a message."""
    shown = [repr(value.item() if isinstance(value, np.generic) else value) for value in values]
    return ", ".join(shown[:most]) + (f" and {len(shown) - most} more" if len(shown) > most else "")


def suggestion(word: Any, options: Iterable[str]) -> str:
    """A sentence naming the option nearest to a mistyped word, or nothing if none is near."""
    by_folded = {option.casefold(): option for option in options}
    nearest = get_close_matches(str(word).casefold(), by_folded, n=1)
    return f" Did you mean {by_folded[nearest[0]]!r}?" if nearest else ""


def check_whole(name: str, value: Any, at_least: int, *, or_none: bool = False) -> None:
    if value is None and or_none:
        return
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < at_least:
        alternative = ", or None" if or_none else ""
        raise ValueError(f"{name} must be a whole number of at least {at_least}{alternative}, not {value!r}.")


def check_number(name: str, value: Any, *, positive: bool = False, at_most: float = math.inf) -> None:
    """A finite number from 0 (or above 0, if positive) up to a limit."""
    number = float(value) if isinstance(value, Real) and not isinstance(value, bool) else math.nan
    if not (math.isfinite(number) and 0 <= number <= at_most) or (positive and number == 0):
        lower = "above 0" if positive else "of at least 0"
        upper = f" and at most {at_most:g}" if at_most < math.inf else ""
        raise ValueError(f"{name} must be a number {lower}{upper}, not {value!r}.")


def check_choice(name: str, value: Any, options: Sequence[Any]) -> None:
    if not np.isscalar(value) and value is not None or value not in options:
        hint = suggestion(value, [option for option in options if isinstance(option, str)])
        raise ValueError(f"{name} must be {' or '.join(map(repr, options))}, not {value!r}.{hint}")


def random_generator(random_state: Any) -> "np.random.Generator":
    """The source of chance for `random_state`: a seed, a NumPy generator, or None, which is seed 0."""
    if isinstance(random_state, np.random.RandomState):
        random_state = random_state.randint(2**31 - 1)
    if not isinstance(random_state, np.random.Generator):
        check_whole("random_state", random_state, 0, or_none=True)
    return np.random.default_rng(0 if random_state is None else random_state)
