"""Hand a CSV file to a notebook that runs on another computer, as on Binder."""

import html
import inspect
import io
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any, ClassVar

import ipywidgets as widgets

from treelib import datasets
from treelib._inputs.csv import read_csv
from treelib._inputs.csv.core import column_names
from treelib._inputs.targets import holds_classes
from treelib.course._engine.interactive import ROOT_CLASSES

PARCELS = Path(datasets.__file__).with_name("parcels.csv")
PARCELS_TARGET, PARCELS_DROP = "Delivery", ("Order ID", "Refund")

STILL = (
    f'<div class="{ROOT_CLASSES}" data-explorer="upload">'
    '<p class="tl-instruction">Uploading needs the notebook</p>'
    "<p>A web page cannot run Python. To use your own file, open this chapter in JupyterLab or on Binder and "
    "run this cell: an upload button appears here. Until then, the chapter uses its built-in table of "
    "made-up parcels.</p></div>"
)
NEXT_STEP = "Now click the next cell, and choose Run > Run Selected Cell and All Below."
HOW_TO_PASS = "To pass a setting, write it inside upload(...) and run this cell again. Your file is kept."


def upload(**settings: Any) -> "Upload":
    """A button for uploading a CSV file, with a choice of the column to predict.

    Until you upload one, it holds a made-up table of parcels. `settings`, such as `dayfirst=True`, go to
    `read_csv` with your file. Running the cell again keeps the file and your choices. The result has:

    - `file` and `options`, for `treelib.read_csv(mine.file, **mine.options)`.
    - `amounts`, which is True if the labels are amounts, and False if they are classes.

    >>> mine = treelib.course.upload()
    >>> mine.options["target"], mine.amounts
    ('Delivery', False)
    """
    allowed = sorted(inspect.signature(read_csv).parameters.keys() - {"path", "target", "drop", "quiet"})
    if unknown := sorted(settings.keys() - allowed):
        raise TypeError(
            f"upload has no setting called {unknown[0]!r}. It takes {', '.join(allowed)}. "
            "Choose the file, the target and the columns to leave out in the box that it shows."
        )
    Upload.latest = Upload(settings, Upload.latest)
    return Upload.latest


class Upload(widgets.VBox):  # type: ignore[misc]
    """What `upload` shows."""

    # Run All makes a new box. If that forgot the file, the chapter would quietly go back to the parcels.
    latest: ClassVar["Upload | None"] = None
    file: bytes
    name: str | None  # None for the built-in table

    def __init__(self, settings: dict[str, Any], earlier: "Upload | None") -> None:
        self._settings, self._filling = settings, False
        self.button = widgets.FileUpload(description="Upload CSV", layout={"width": "12em"})
        self.back = widgets.Button(description="Use the parcels")
        self.target = widgets.Dropdown(description="Predict")
        self.kind = widgets.Dropdown(description="Labels are", options=["classes", "amounts"])
        self.drop = widgets.SelectMultiple(description="Leave out", rows=8)
        self.report = widgets.HTML()
        self.back.on_click(lambda _: self._use(None, PARCELS.read_bytes()))
        self.button.observe(self._on_upload, "value")
        for control in (self.target, self.drop):
            control.observe(self._on_choice, "value")
        if earlier is None or earlier.name is None:
            self._use(None, PARCELS.read_bytes())
        else:
            self._use(earlier.name, earlier.file, earlier.target.value, earlier.drop.value)
            if earlier._was_read:
                self.kind.value = earlier.kind.value
        hint = widgets.Label("Hold Ctrl or ⌘ to add or remove a column.")
        buttons = widgets.HBox([self.button, self.back])
        super().__init__([buttons, self.target, self.kind, self.drop, hint, self.report])

    @property
    def options(self) -> dict[str, Any]:
        settings = {} if self.name is None else self._settings
        return {"target": self.target.value, "drop": list(self.drop.value), **settings}

    @property
    def amounts(self) -> bool:
        return bool(self.kind.value == "amounts")

    def _on_upload(self, change: Any) -> None:
        if change.new:
            self._use(change.new[0]["name"], bytes(change.new[0]["content"]))

    def _on_choice(self, change: Any) -> None:
        if not self._filling:
            self._read(guess_kind=change.owner is self.target or not self._was_read)

    def _use(self, name: str | None, content: bytes, target: str | None = None, drop: Any = ()) -> None:
        self.name, self.file = name, content
        if name is None:
            target, drop = PARCELS_TARGET, PARCELS_DROP
        columns = self._column_names()
        self._filling = True  # or each control would read the file while the others are out of date
        self.target.options = self.drop.options = columns
        self.target.value = target if target in columns else columns[-1] if columns else None
        self.drop.value = [column for column in drop if column in columns]
        self._filling = False
        self._read(guess_kind=True)

    def _column_names(self) -> list[str]:
        try:
            return column_names(self.file, **self.options)
        except (ValueError, TypeError, LookupError):
            return []  # _read meets the same fault, and reports it

    def _read(self, guess_kind: bool) -> None:
        summary = io.StringIO()
        title = self.name or "The built-in table of made-up parcels"
        try:
            with redirect_stdout(summary):
                _, labels = read_csv(self.file, **self.options)
        except (ValueError, TypeError, LookupError) as error:
            self._was_read = False
            self._say(f"{title} could not be read.", str(error), HOW_TO_PASS if "=" in str(error) else "")
            return
        self._was_read = True
        if guess_kind:
            self.kind.value = "classes" if holds_classes(labels) else "amounts"
        self._say(title, summary.getvalue(), NEXT_STEP)

    def _say(self, title: str, body: str, advice: str) -> None:
        self.report.value = (
            f'<div class="{ROOT_CLASSES}" role="status" style="white-space: pre-wrap; line-height: 1.5">'
            f"<b>{html.escape(title)}</b>\n{html.escape(body.strip())}\n<b>{html.escape(advice)}</b></div>"
        )

    def __repr__(self) -> str:
        return f"Upload a CSV file. In use: {self.name or 'the built-in table of made-up parcels'}."

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        return {**super()._repr_mimebundle_(**kwargs), "text/html": STILL, "text/plain": repr(self)}
