"""In a browser NumPy's own integers have 32 bits. The models must come out the same there."""

import sys

import numpy as np

from tests.models.portable import fingerprints


class NarrowNumPy:
    """NumPy, with the integers that it picks by itself cut to 32 bits."""

    intp, uintp = np.int32, np.uint32

    def __getattr__(self, name):
        function = getattr(np, name)
        if name not in ("arange", "bincount", "flatnonzero", "full", "lexsort"):
            return function

        def narrowed(*arguments, **keywords):
            made = function(*arguments, **keywords)
            return made.astype(np.int32) if made.dtype == np.int64 and "dtype" not in keywords else made

        return narrowed


def test_the_models_are_the_same_with_32_bit_integers(monkeypatch):
    expected = fingerprints()
    for name, module in list(sys.modules.items()):
        if name.startswith("treelib._models.") and hasattr(module, "np"):
            monkeypatch.setattr(module, "np", NarrowNumPy())
    assert fingerprints() == expected
