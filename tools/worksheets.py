"""Make a different pump worksheet for each student, and their keys: python -m tools.worksheets --help"""

import argparse
import math
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

from treelib.course._engine.asking.kinds import TOLERANCE
from treelib.course._engine.asking.writing import figure, mix
from treelib.course.chapters._shared import arithmetic
from treelib.course.chapters._shared.arithmetic import ENTROPY, GINI
from treelib.course.chapters.ch05_ten_pumps.pumps import STATES, UNITS, Fleet, PumpCut, fleets

STYLE = Path(__file__).with_suffix(".css")


def worksheet(fleet: Fleet, name: str, *, key: bool) -> str:
    """One page. A key has the same layout as its sheet, with the answers in the blanks."""

    def blank(answer: str) -> str:
        return f'<span class="blank">{answer if key else ""}</span>'

    a, b = fleet.best_cuts()
    winner = max(a, b, key=lambda cut: arithmetic.fall(cut.no, cut.yes, GINI))
    letter = "A" if winner is a else "B"
    mistakes = arithmetic.mistakes_in(winner.no) + arithmetic.mistakes_in(winner.yes)
    faulty, size = winner.no[STATES.index("faulty")], sum(winner.no)
    candidates = [cut.feature for cut in fleet.candidates()]
    by_reading = " + ".join(str(candidates.count(reading)) for reading in UNITS)
    scores = [(title, *map(blank, answers)) for title, *answers in _scores(a, b)]
    return f"""<section>
<header><h1>{"Key: which" if key else "Which"} reading first?</h1><p>{name}</p></header>
{"" if key else f'<p class="name">Name {blank("")}</p>'}
<div class="problem"><div class="pumps">{fleet.table}</div><div>
<p>A workshop has records of {len(fleet.rows)} made-up pumps. Two first questions have been suggested.</p>
<p><b>Cut A:</b> is the {a}?<br><b>Cut B:</b> is the {b}?</p>
<p>With <i>p</i> for each class’s share of a box:<br>Gini = 1 − Σ <i>p</i>²<br>
entropy = −Σ <i>p</i> log₂ <i>p</i>, in bits<br>log₂ <i>p</i> = ln <i>p</i> ÷ ln 2</p>
<p>{f"Accept answers within {TOLERANCE}." if key else "Work to four decimal places."}</p>
</div></div>
<ol>
<li>The parent has {blank(str(fleet.counts[0]))} healthy pumps and {blank(str(fleet.counts[1]))} faulty.
Its Gini is {blank(figure(GINI.of(fleet.counts)))} and its entropy is
{blank(figure(ENTROPY.of(fleet.counts)))} bits.</li>
<li>Score both cuts.{_table("scores", ["", "cut A", "cut B"], scores)}</li>
<li>The better cut is {blank(letter)}. A tree with only that question gets {blank(str(mistakes))}
of these pumps wrong.</li>
<li>A new pump’s reading is exactly on that cut’s threshold. The tree gives it a probability of
{blank(f"{faulty}/{size} = {figure(faulty / size)} (no side)")} of being faulty.</li>
<li>On both readings together, a tree would score {blank(f"{by_reading} = {len(candidates)}")}
candidate cuts for its root.</li>
</ol>
{_slips(a, b) if key else ""}</section>"""


def _scores(*cuts: PumpCut) -> list[list[str]]:
    """The steps of chapter 5, each as a title and its answer for each cut."""
    rows = [
        ["no side: healthy and faulty", *(mix(cut.no, STATES) for cut in cuts)],
        ["yes side: healthy and faulty", *(mix(cut.yes, STATES) for cut in cuts)],
    ]
    for measure in (GINI, ENTROPY):
        rows += [
            [f"{measure.name} of the no side", *(figure(measure.of(cut.no)) for cut in cuts)],
            [f"{measure.name} of the yes side", *(figure(measure.of(cut.yes)) for cut in cuts)],
            [f"weighted {measure.name}", *(arithmetic.weighting(cut.no, cut.yes, measure) for cut in cuts)],
            [measure.fall_name, *(figure(arithmetic.fall(cut.no, cut.yes, measure)) for cut in cuts)],
        ]
    return rows


def _slips(*cuts: PumpCut) -> str:
    """The numbers that two common mistakes lead to, so that a marker can name them."""
    rows = [
        [
            f"{measure.fall_name}, with the sides not weighted",
            *(figure(arithmetic.unweighted_fall(cut.no, cut.yes, measure)) for cut in cuts),
        ]
        for measure in (GINI, ENTROPY)
    ]
    in_nats = (arithmetic.fall(cut.no, cut.yes, ENTROPY) * math.log(2) for cut in cuts)
    rows.append([f"{ENTROPY.fall_name}, with ln for log₂", *map(figure, in_nats)])
    return _table("slips", ["Wrong answers to look for", "cut A", "cut B"], rows)


def _table(name: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head = "".join(f'<th scope="col">{title}</th>' for title in header)
    body = "".join(
        f'<tr><th scope="row">{title}</th>{"".join(f"<td>{cell}</td>" for cell in cells)}</tr>'
        for title, *cells in rows
    )
    return f'<table class="{name}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'


def worksheet_files(count: int, seed: int) -> dict[str, str]:
    """All the sheets as one file and all the keys as another, by name. A larger count only adds sheets."""
    chosen = list(islice(fleets(seed), count))
    files = {}
    for name, key in (("worksheets", False), ("keys", True)):
        pages = (worksheet(fleet, f"Set {seed}, sheet {n}", key=key) for n, fleet in enumerate(chosen, 1))
        files[f"{name}.html"] = (
            f'<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>Pump {name}, set {seed}</title>'
            f"<style>{STYLE.read_text(encoding='utf-8')}</style>"
            f'<body class="{name}">{"".join(pages)}</body></html>\n'
        )
    return files


def write_worksheets(count: int, seed: int, folder: Path) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    files = {folder / name: html for name, html in worksheet_files(count, seed).items()}
    for path, html in files.items():
        path.write_text(html, encoding="utf-8")
    return list(files)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.worksheets",
        description="Make a different pump worksheet for each student, and their keys.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("--count", type=int, default=30, help="how many different sheets")
    parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same sheets")
    parser.add_argument("--out", type=Path, default=Path("worksheets"), help="the folder to write to")
    options = parser.parse_args(arguments)
    if options.count < 1:
        parser.error(f"--count must be 1 or more, but is {options.count}.")
    if options.seed < 0:
        parser.error(f"--seed must be 0 or more, but is {options.seed}.")
    try:
        sheets, keys = write_worksheets(options.count, options.seed, options.out)
    except OSError as error:
        parser.error(f"Cannot write to {error.filename}: {error.strerror}. Name another folder with --out.")
    print(f"Wrote {sheets} and {keys}. Open each in a browser and print it: every sheet is one page.")


if __name__ == "__main__":
    main()
