"""What is particular to chapter 7."""

import numpy as np
import pytest

from treelib.course import explore, figures


def test_the_sticks_say_what_they_show():
    sticks = figures.sticks([[1], [2], [3]], [1, 3, 7], 2.5).get_label()
    assert "at 2, with residuals -1 and +1; then a level line at 7" in sticks


@pytest.mark.parametrize(
    ("X", "y", "words"),
    [
        (np.arange(20).reshape(10, 2), np.arange(10), "one feature"),
        ([[1], [2], [3]], [1, 2, 3], "8 or more"),
        ([[1]] * 10, np.arange(10), "no split helps"),
        ([[np.nan], *([x] for x in range(9))], np.arange(10), "gap in row 0"),
        ([[x] for x in range(10)], list("ABABABABAB"), "number"),
    ],
)
def test_data_that_cannot_be_explored_is_refused_with_the_fix(X, y, words):
    with pytest.raises(ValueError, match=words):
        explore.steps(X, y)
