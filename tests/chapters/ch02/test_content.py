"""What is particular to chapter 2."""

from treelib.course._engine.registry import find_question


def test_a_pure_side_explains_the_log_of_zero():
    assert "log₂ 0" in find_question("2.entropy").nan_reply
