"""A program written against any release keeps working."""

from tests.promises.offered import offered, promised
from tests.rules import rule


def test_nothing_that_was_offered_has_gone():
    gone = sorted(promised() - offered())
    assert not gone, "\n".join([rule("Promises are kept"), *gone])


def test_everything_offered_is_promised():
    new = sorted(offered() - promised())
    assert not new, "\n".join([rule("Promises are kept"), *new])
