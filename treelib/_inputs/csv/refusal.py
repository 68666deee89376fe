"""Why a file cannot be read as it stands, in words for a person and as settings for a program."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from treelib._inputs.checks import listed

MOST_PROBLEMS = 5  # described in one message; the columns of any more are only named
_LISTS = ("drop", "text", "gaps", "skip_lines")  # settings that a fix adds to, where it replaces any other


@dataclass(frozen=True)
class Fix:
    settings: dict[str, Any]  # arguments of `read_csv`
    when: str  # completes "Pass these settings ..."

    def applied_to(self, options: Mapping[str, Any]) -> dict[str, Any]:
        """The options to read the file with next."""
        merged = {**options, **self.settings}
        for name in self.settings.keys() & _LISTS:
            merged[name] = list(dict.fromkeys([*as_list(options.get(name)), *self.settings[name]]))
        return merged

    def typed(self, options: Mapping[str, Any]) -> str:
        """The settings as they should be typed, with whatever their lists already hold."""
        merged = self.applied_to(options)
        return ", ".join(f"{name}={merged[name]!r}" for name in self.settings)


@dataclass(frozen=True)
class Problem:
    cause: str
    fixes: Sequence[Fix] = ()  # any one of them settles it
    edit: str = ""  # what to change in the file instead, such as "Correct it"
    column: str | None = None

    def describe(self, options: Mapping[str, Any]) -> str:
        choices = ", or ".join(f"{fix.typed(options)} {fix.when}" for fix in self.fixes)
        if not choices:
            return f"{self.cause} {self.edit}." if self.edit else self.cause
        return f"{self.cause} {f'{self.edit}, or pass' if self.edit else 'Pass'} {choices}."


class Refusal(ValueError):
    """Every problem that was found. `options` are the settings that the user has given so far."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems
        self.options: Mapping[str, Any] = {}

    def __str__(self) -> str:
        lines = [problem.describe(self.options) for problem in self.problems[:MOST_PROBLEMS]]
        if others := [problem.column for problem in self.problems[MOST_PROBLEMS:]]:
            lines.append(f"Also at fault: {listed(others, len(others))}.")
        if len(self.problems) > 1 and all(problem.fixes for problem in self.problems):
            together: dict[str, Any] = {}
            for problem in self.problems:
                together = problem.fixes[0].applied_to(together)
            lines.append(
                f"If the first choice is right each time, pass {Fix(together, '').typed(self.options)}."
            )
        return "\n".join(lines)

    def as_data(self) -> list[dict[str, Any]]:
        """The problems, ready for JSON."""
        return [asdict(problem) for problem in self.problems]


def refuse(cause: str, *fixes: Fix, edit: str = "", column: str | None = None) -> Refusal:
    return Refusal(Problem(cause, fixes, edit, column))


def as_list(values: Any) -> list[Any]:
    """A setting that may be one value or several."""
    if values is None:
        return []
    return list(values) if hasattr(values, "__iter__") and not isinstance(values, str) else [values]
