from functools import cache

import pytest

from tests.worksheets.reading import CLASS, SEED
from tools.worksheets import main


@pytest.fixture(scope="session")
def folder_of(tmp_path_factory):
    """A topic's files for a whole class, written once."""

    @cache
    def write(topic):
        folder = tmp_path_factory.mktemp(topic)
        main(["--topic", topic, "--count", str(CLASS), "--seed", str(SEED), "--out", str(folder)])
        return folder

    return write
