"""The Python that repeats what the page did. The learner's text enters it only through repr."""

from typing import Any

MOST_LEAVES = 100

_SCRIPT = """\
# Repeats the tree from "Your own data". It needs the course's treelib package.
{preamble}

X, y = treelib.read_csv(
    {file},
{options})
X_train, X_test, y_train, y_test = treelib.train_test_split(X, y)

Tree = treelib.{model}
pruned = treelib.prune_cv(Tree(max_leaf_nodes={leaves}), X_train, y_train, folds={folds})
tree = pruned.model
no_tree = Tree(min_samples_split=len(y)).fit(X_train, y_train)  # one leaf

validated = 1 - pruned.errors{scale}  # {measure}, for each size of tree
chosen = pruned.ccp_alphas.searchsorted(pruned.alpha)
for name, model, place in [("No tree", no_tree, -1), ("Pruned tree", tree, chosen)]:
    score = model.score(X_test, y_test)
    print(f"{{name}}: cross-validated {{validated[place]:z.3f}}, test {{score:z.3f}}")

print(treelib.export_text(tree))
for rule in treelib.rules_table(tree).itertuples():
    print(f"If {{rule.rule}}: {{rule.prediction}}")
print(treelib.permutation_importance(tree, X_test, y_test))
print(treelib.explain(tree, X_test.iloc[0]))
"""


def script(name: str | None, options: dict[str, Any], amounts: bool, folds: int) -> str:
    """`name` is the file's, or None for the parcels."""
    own = "# Run it in the folder that holds your file.\nimport treelib"
    return _SCRIPT.format(
        preamble=own if name else "from importlib.resources import files\n\nimport treelib",
        file=repr(name) if name else "files('treelib.datasets') / 'parcels.csv'",
        options="".join(f"    {setting}={value!r},\n" for setting, value in options.items()),
        model="DecisionTreeRegressor" if amounts else "DecisionTreeClassifier",
        leaves=MOST_LEAVES,
        folds=folds,
        scale=" / (y_train.var(ddof=0) or 1)" if amounts else "",
        measure="R squared" if amounts else "accuracy",
    )
