"""Show the result of a check, as HTML and as plain text."""

import html
import re
import textwrap
from dataclasses import dataclass

from treelib.course._engine.checking.exercise import Exercise, Fault
from treelib.course._engine.checking.judging import Judgement

# An untrusted notebook drops stylesheets, so styles are inline. Text keeps the page's own colour and
# tints are see-through, which suits any theme.
LOOKS = {
    "not attempted": ("○ Not attempted yet", "138,138,138"),
    "wrong": ("✗ Not right yet", "209,73,91"),
    "right for arrays": ("✓ Correct for NumPy arrays, though not for lists", "46,158,91"),
    "right": ("✓ Correct", "46,158,91"),
}
PARAGRAPH = "margin:6px 0;padding:0;text-align:left"
CODE = "font-family:monospace;font-size:13px;color:inherit;background-color:rgba(128,128,128,0.12);border:0"
BLOCK = f"{CODE};margin:0;padding:4px 8px;line-height:1.45;overflow:auto"


@dataclass(frozen=True, repr=False)
class Verdict:
    """What `check` found. It shows itself at the end of a cell; `passed` says whether all was well."""

    exercise: Exercise
    judgement: Judgement
    lent: list[str]
    with_solution: bool

    @property
    def passed(self) -> bool:
        return self.judgement.passed

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        lines = [LOOKS[self.judgement.status][0], self._opening()]
        for caption, value in self._fault().evidence:
            lines.append(f"  {caption + ':':<12} " + textwrap.indent(value, " " * 15).lstrip())
        lines += [f"{caption} {text}" for caption, text in self._remarks()]
        return "\n".join(lines if self.passed else [*lines, f"Hint: {self.exercise.hint}"])

    def _repr_html_(self) -> str:
        title, colour = LOOKS[self.judgement.status]
        report = [_paragraph(title, ""), _paragraph("", self._opening())]
        report += [_captioned(caption, value) for caption, value in self._fault().evidence]
        report += [_paragraph(caption, text) for caption, text in self._remarks()]
        folds = [] if self.passed else [_fold("Hint", _paragraph("", self.exercise.hint))]
        if self.with_solution:
            source = html.escape(self.exercise.source)
            block = f'<pre tabindex="0" style="{BLOCK};white-space:pre">{source}</pre>'
            folds.append(_fold("Compare with our solution" if self.passed else "Solution", block))
        return (
            f'<div class="tl-check tex2jax_ignore mathjax_ignore" data-check="{self.judgement.status}" '
            f'style="border-left:4px solid rgb({colour});background-color:rgba({colour},0.08);'
            'padding:6px 12px;margin:4px 0;max-width:760px;line-height:1.5">'
            f'<div role="status">{"".join(report)}</div>{"".join(folds)}</div>'
        )

    def _fault(self) -> Fault:
        return self.judgement.fault or Fault()

    def _opening(self) -> str:
        name, cases = f"`{self.exercise.name}`", len(self.exercise.cases)
        if self.judgement.status == "not attempted":
            return f"Replace the `...` in {name} with your code, then run it to have it checked."
        if self.judgement.status == "right":
            return f"{name} passes all {cases} cases."
        if self.judgement.status == "right for arrays":
            return f"{name} passes all {cases} cases when it is given arrays. Given lists, this happens:"
        if any(caption == "Call" for caption, _ in self._fault().evidence):
            return f"This is the smallest case on which {name} goes wrong:"
        return f"{name} does not do the job yet:"

    def _remarks(self) -> list[tuple[str, str]]:
        fault = self._fault()
        remarks = [("Likely mistake:", fault.mistake), ("Worked out:", fault.working)]
        if self.judgement.status == "right for arrays":
            why = "`+` joins them end to end, `==` and `!=` give one answer, and array methods are missing."
            remarks = [("Lists differ:", why), ("To take both,", "pass each list through `np.asarray`.")]
        if self.judgement.changes_input:
            remarks.append(("Take care:", "it changes the list it is given. It is safer to work on a copy."))
        if self.lent:
            names = " and ".join(f"`{name}`" for name in self.lent)
            yours = "yours does" if len(self.lent) == 1 else "yours do"
            remarks.append(("On loan:", f"this check used our {names}, because {yours} not pass yet."))
        return [(caption, text) for caption, text in remarks if text]


def _paragraph(lead: str, text: str) -> str:
    """Only our own sentences come here, so only our backticks become code."""
    marked = re.sub(r"`([^`]+)`", rf'<code style="{CODE};padding:1px 3px">\1</code>', html.escape(text))
    return f'<p style="{PARAGRAPH}">{f"<strong>{lead}</strong> " if lead else ""}{marked}</p>'


def _captioned(caption: str, value: str) -> str:
    return (
        f'<div style="margin:4px 0"><small>{caption}</small>'
        f'<pre style="{BLOCK};white-space:pre-wrap;word-break:break-word">{html.escape(value)}</pre></div>'
    )


def _fold(summary: str, content: str) -> str:
    handle = f'<summary style="cursor:pointer">{summary}</summary>'
    return f'<details style="margin:6px 0">{handle}{content}</details>'
