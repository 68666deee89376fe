"""Hand over a dataset: as a DataFrame and a Series, or as treelib's own table where there is no pandas."""

from typing import TYPE_CHECKING, Any

from numpy.typing import NDArray

from treelib._inputs.frame import Frame, Labels
from treelib._inputs.to_pandas import to_pandas

if TYPE_CHECKING:
    import pandas as pd

Dataset = tuple["pd.DataFrame", "pd.Series"]


def as_dataset(columns: dict[str, NDArray[Any]]) -> Dataset:
    """The last column is the labels."""
    *features, target = columns
    labels = columns[target].astype(object) if columns[target].dtype.kind == "U" else columns[target]
    return to_pandas(Frame({name: columns[name] for name in features})), to_pandas(Labels(labels, target))
