"""Make a different worksheet for each student, with keys and marks: python -m tools.worksheets --help"""

from collections.abc import Sequence

from tools.worksheets.files import worksheet_files, write_worksheets

__all__ = ["main", "worksheet_files", "write_worksheets"]


def main(arguments: Sequence[str] | None = None) -> None:
    from tools.worksheets import __main__  # not at the top, or `python -m` would load it twice

    __main__.main(arguments)
