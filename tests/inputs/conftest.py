import pytest

import treelib


@pytest.fixture
def read():
    """Read a file that is written on one line, with " / " for each line break."""
    return lambda line, target=None, **options: treelib.read_csv(
        line.replace(" / ", "\n").encode(), target, **options
    )
