"""The last step of reading a table: a DataFrame and a Series, wherever pandas is installed."""

from typing import Any

import numpy as np

from treelib._inputs.frame import Frame, Labels


def to_pandas(data: Frame | Labels) -> Any:
    """Without pandas, as in a browser, the data comes back as it is."""
    try:
        import pandas as pd
    except ModuleNotFoundError:
        return data

    def column(values: Any) -> Any:
        if values.dtype != object:
            return values
        if isinstance(next((value for value in values if value is not None), None), bool):
            return pd.array(values, dtype="boolean")
        return np.where(np.equal(values, np.array(None)), np.nan, values)

    if isinstance(data, Labels):
        return pd.Series(column(np.asarray(data)), name=data.name)
    table = pd.DataFrame({name: column(data[name]) for name in data})
    table.attrs.update(data.attrs)
    return table
