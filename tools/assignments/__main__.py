"""Write a course folder for nbgrader, with three assignments whose hidden cases come from your seed."""

import argparse
import shutil
from collections.abc import Sequence
from pathlib import Path

import nbformat

from tools.assignments import ASSIGNMENTS
from tools.assignments.notebook import source_notebook

CHECKS = Path(__file__).with_name("homework_checks.py")
WORK_AND_MARKS = ["submitted", "autograded", "feedback", "gradebook.db"]

CONFIG = """\
c = get_config()
c.CourseDirectory.course_id = "decision-trees"

# A cell that is still running after this many seconds is stopped, and earns nothing.
c.Execute.timeout = 20

# nbgrader fails a test cell that writes anything to stderr, even a warning from a right answer.
c.IgnorePattern.enabled = True
c.IgnorePattern.pattern = "(?s)."

# Some editors let a student delete a test cell.
c.OverwriteCells.add_missing_cells = True
"""


def write_course(folder: Path, seed: int) -> None:
    for assignment in ASSIGNMENTS:
        source = folder / "source" / assignment.name
        source.mkdir(parents=True)
        nbformat.write(source_notebook(assignment, seed), source / f"{assignment.name}.ipynb")
        shutil.copyfile(CHECKS, source / CHECKS.name)
    (folder / "nbgrader_config.py").write_text(CONFIG, encoding="utf-8")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.assignments", description=__doc__)
    parser.add_argument("--seed", type=int, required=True, help="a long number that you keep secret")
    parser.add_argument("--out", type=Path, required=True, help="a new or empty folder")
    options = parser.parse_args(arguments)
    folder = options.out
    advice = "Name a new folder with --out."
    try:
        if held := [name for name in WORK_AND_MARKS if (folder / name).exists()]:
            parser.error(
                f"{folder} is a course in use: submissions or marks are kept in {', '.join(held)}. "
                f"Nothing was changed. {advice}"
            )
        if folder.exists() and any(folder.iterdir()):
            parser.error(f"{folder} is not empty. Nothing was changed. {advice}")
        write_course(folder, options.seed)
    except OSError as error:
        parser.error(f"Cannot write to {error.filename}: {error.strerror}. {advice}")
    print(f"Wrote {folder}. It holds the solutions, so keep it private. In that folder, run:")
    for assignment in ASSIGNMENTS:
        print(f"  nbgrader generate_assignment {assignment.name}")


if __name__ == "__main__":
    main()
