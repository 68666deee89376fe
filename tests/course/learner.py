"""Stand in for a learner who types code into a notebook."""

import itertools
import linecache

from treelib.course import check
from treelib.course._engine.registry import find_exercise

_cells = itertools.count()


def run_cell(source, notebook=None):
    """Run code as IPython does, with its lines on record for tracebacks, and return the variables."""
    notebook = {} if notebook is None else notebook
    name = f"<cell {next(_cells)}>"
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    exec(compile(source, name, "exec"), notebook)
    return notebook


def attempt(key, source, **options):
    return check(key, run_cell(source)[find_exercise(key).name], **options)
