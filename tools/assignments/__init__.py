"""Homework in code, as a course folder for nbgrader. See docs/assignments.md."""

from tools.assignments.ensembles_and_judging import ENSEMBLES_AND_JUDGING
from tools.assignments.one_tree import ONE_TREE
from tools.assignments.regression_and_pruning import REGRESSION_AND_PRUNING

ASSIGNMENTS = [ONE_TREE, REGRESSION_AND_PRUNING, ENSEMBLES_AND_JUDGING]
