"""Show the result of a check, as HTML and as plain text."""

import html
import re
import textwrap
from dataclasses import dataclass

from treelib._views.words.wording import listed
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
WRAPPING = "white-space:pre-wrap;word-break:break-word"
MOST_STEPS = 40


@dataclass(frozen=True, repr=False)
class Verdict:
    """What `check` found. `passed` says whether all was well and, if not, `cause` says why."""

    exercise: Exercise
    judgement: Judgement
    lent: list[str]
    with_solution: bool

    @property
    def passed(self) -> bool:
        return self.judgement.passed

    @property
    def cause(self) -> str:
        """The mistake, or the line that holds it. It is "" if neither is known, or there is no mistake."""
        return self._fault().cause

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        lines = [LOOKS[self.judgement.status][0], self._opening()]
        for caption, value in self._fault().evidence:
            lines.append(f"  {caption + ':':<12} " + textwrap.indent(value, " " * 15).lstrip())
        lines += [f"{caption} {text}" for caption, text in self._findings()]
        lines += [f"  {line}" for line in self._fault().lines]
        lines += [f"{caption} {text}" for caption, text in self._remarks()]
        if not self.cause and (steps := self._steps()):
            lines.append("Step by step:")
            lines += [
                f"  {code}" + (f"   -> {'; '.join(effects)}" if effects else "") for code, effects in steps
            ]
        return "\n".join(lines if self.passed else [*lines, f"Hint: {self.exercise.hint}"])

    def _repr_html_(self) -> str:
        title, colour = LOOKS[self.judgement.status]
        report = [_paragraph(title, ""), _paragraph("", self._opening())]
        report += [_captioned(caption, value) for caption, value in self._fault().evidence]
        report += [_paragraph(caption, text) for caption, text in self._findings()]
        report += [_block("\n".join(map(str, self._fault().lines)))] if self._fault().lines else []
        report += [_paragraph(caption, text) for caption, text in self._remarks()]
        folds = [] if self.passed else [_fold("Hint", _paragraph("", self.exercise.hint))]
        if steps := self._steps():
            folds.insert(0, _fold("Step through this case", _steps_html(steps), not self.cause))
        if self.with_solution:
            block = _block(self.exercise.source)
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
        name, cases = f"`{self.exercise.name}`", len(self.exercise.ordered_cases)
        if self.judgement.status == "not attempted":
            return f"Replace the `...` in {name} with your code, then run it to have it checked."
        if self.judgement.status == "right":
            return f"{name} passes all {cases} cases."
        if self.judgement.status == "right for arrays":
            return f"{name} passes all {cases} cases when it is given arrays. Given lists, this happens:"
        if any(caption == "Call" for caption, _ in self._fault().evidence):
            return f"{name} goes wrong on this case:"
        return f"{name} does not do the job yet:"

    def _findings(self) -> list[tuple[str, str]]:
        fault = self._fault()
        findings = [("What goes wrong:", fault.mistake), ("Where to look:", fault.pointer)]
        if fault.walk and not self.cause:
            how = "Follow the steps below" if fault.walk.moments else "Add a `print` after each step"
            advice = (
                f"Work this case out by hand. {how}, and find the first value that is not what you expect."
            )
            findings = [("The cause was not found.", advice)]
        return [(caption, text) for caption, text in findings if text]

    def _steps(self) -> list[tuple[str, list[str]]]:
        """Each line as it ran, with what it did. The middle of a long run is left out."""
        walk = self._fault().walk
        if walk is None:
            return []
        steps = [
            (f"{'│ ' * moment.depth}{moment.line.number:>2}  {moment.line.text.strip()}", moment.effects)
            for moment in walk.moments
        ]
        if not walk.is_whole:
            return [*steps[: MOST_STEPS // 2], ("... and so on", [])]
        if len(steps) > MOST_STEPS:
            skipped = f"... {len(steps) - MOST_STEPS} more steps ..."
            return [*steps[: MOST_STEPS - 10], (skipped, []), *steps[-10:]]
        return steps

    def _remarks(self) -> list[tuple[str, str]]:
        fault = self._fault()
        remarks = [("Also:", " ".join(fault.notes)), ("Worked out:", fault.working)]
        if self.judgement.status == "right for arrays":
            why = "`+` joins them end to end, `==` and `!=` give one answer, and array methods are missing."
            remarks = [("Lists differ:", why), ("To take both,", "pass each list through `np.asarray`.")]
        if self.judgement.changes_input:
            remarks.append(("Take care:", "it changes the list it is given. It is safer to work on a copy."))
        if self.lent:
            names = listed([f"`{name}`" for name in self.lent])
            yours = "yours does" if len(self.lent) == 1 else "yours do"
            remarks.append(("On loan:", f"this check used our {names}, because {yours} not pass yet."))
        return [(caption, text) for caption, text in remarks if text]


def _paragraph(lead: str, text: str) -> str:
    """Only our own sentences come here, so only our backticks become code."""
    marked = re.sub(r"`([^`]+)`", rf'<code style="{CODE};padding:1px 3px">\1</code>', html.escape(text))
    return f'<p style="{PARAGRAPH}">{f"<strong>{lead}</strong> " if lead else ""}{marked}</p>'


def _captioned(caption: str, value: str) -> str:
    return f'<div style="margin:4px 0"><small>{html.escape(caption)}</small>{_block(value)}</div>'


def _block(text: str) -> str:
    return f'<pre style="{BLOCK};{WRAPPING}">{html.escape(text)}</pre>'


def _steps_html(steps: list[tuple[str, list[str]]]) -> str:
    """One block of text, with what each line did in bold beneath it. It needs no script."""
    lines = []
    for code, effects in steps:
        margin = "│ " * code.removesuffix(code.lstrip("│ ")).count("│")
        lines.append(html.escape(code))
        lines += [f"{margin}    <strong>→ {html.escape(effect)}</strong>" for effect in effects]
    text = "\n".join(lines)
    return f'<pre tabindex="0" style="{BLOCK};{WRAPPING};max-height:26em">{text}</pre>'


def _fold(summary: str, content: str, is_open: bool = False) -> str:
    handle = f'<summary style="cursor:pointer">{summary}</summary>'
    return f'<details{" open" * is_open} style="margin:6px 0">{handle}{content}</details>'
