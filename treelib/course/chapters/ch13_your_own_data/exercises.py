"""Code exercises for "Your own data"."""

from treelib.course.authoring import Draw, Exercise
from treelib.course.chapters._shared.boxes import some_classes, some_labels


def baseline(training: list[str], test: list[str]) -> float:
    guess = max(sorted(set(training)), key=training.count)
    return test.count(guess) / len(test)


def one_hot(values: list[str], categories: list[str]) -> list[list[int]]:
    return [[int(value == category) for category in categories] for value in values]


def _commonest(labels: list[str]) -> str:
    return max(sorted(labels), key=labels.count)


def _training_and_test(draw: Draw) -> tuple[list[str], list[str]]:
    classes = some_classes(draw)
    return some_labels(draw, classes, 8), some_labels(draw, classes, 7)


def _column(draw: Draw) -> tuple[list[str], list[str]]:
    words = ["a", "b", "c", "ab", "van", "vans"]
    return some_labels(draw, words, 5), list(dict.fromkeys(some_labels(draw, words, 6)))


LABELS = ["A A", "A B", "A AB", "BA A", "AB AAB", "BBA A", "ABB AAB", "AAB ABBB", "BA BBA", "CBCA CABBB"]

EXERCISES = {
    "baseline": Exercise(
        baseline,
        returns="one number, from 0 to 1",
        hint="Find the commonest label in `training`. Then count it in `test`, and divide by `len(test)`.",
        cases=[
            *(tuple(map(list, pair.split())) for pair in LABELS),
            (["on time", "late", "on time"], ["late", "on time", "on time", "on time"]),
        ],
        generate=_training_and_test,
        working=lambda training, test: (
            f"The training labels choose {_commonest(training)!r}, which is right for "
            f"{test.count(_commonest(training))} of the {len(test)} test labels."
        ),
        slips={
            "That guesses the commonest test label, which is peeking. Even a baseline must learn from the "
            "training rows alone.": lambda training, test: baseline(test, test),
            "That scores the guess on the training labels. Score it on the test labels.": (
                lambda training, test: baseline(training, training)
            ),
            "That is the error rate. Accuracy is the share of right answers.": (
                lambda training, test: 1 - baseline(training, test)
            ),
            "That is the number of right answers. Divide it by the number of test labels.": (
                lambda training, test: test.count(_commonest(training))
            ),
            "The count is divided by the number of training labels. Divide by `len(test)`.": (
                lambda training, test: test.count(_commonest(training)) / len(training)
            ),
            "A tie goes to the label that is met first. Sort the labels before taking the commonest.": (
                lambda training, test: test.count(max(training, key=training.count)) / len(test)
            ),
            "The guess is the last training label in the alphabet, not the commonest. Compare their "
            "counts.": (lambda training, test: test.count(max(training)) / len(test)),
        },
    ),
    "one_hot": Exercise(
        one_hot,
        returns="a list with a row for each value, each row a list of 0s and 1s",
        hint="Make a new row for each value. Go through `categories`, adding 1 for a match and 0 otherwise.",
        cases=[
            (["a"], ["a", "b"]),
            (["b"], ["a", "b"]),
            (["a"], ["b", "a"]),
            (["c"], ["a", "b"]),
            (["b", "a"], ["a", "b"]),
            (["c", "a"], ["c", "b", "a"]),
            (["b", "b", "a"], ["a", "b"]),
            (["Dray", "Swift", "Arrow"], ["Arrow", "Badger", "Dray"]),
        ],
        generate=_column,
        slips={
            "That numbers the categories, which invents an order. Give each one a column of its own.": (
                lambda values, categories: [categories.index(v) if v in categories else -1 for v in values]
            ),
            "The columns come from `values`. Use `categories`, so that new rows get the same columns as "
            "the training rows.": lambda values, categories: one_hot(values, sorted(set(values))),
            "The columns are sorted. Keep them in the order given.": (
                lambda values, categories: one_hot(values, sorted(categories))
            ),
            "There is a row for each category. There should be a row for each value.": (
                lambda values, categories: one_hot(categories, values)
            ),
            "All the numbers are in one list. Start a new row for each value.": (
                lambda values, categories: sum(one_hot(values, categories), [])
            ),
            "Every row holds the 1s of all the values. Each value needs a fresh row of its own.": (
                lambda values, categories: [[int(each in values) for each in categories]] * len(values)
            ),
            "It breaks just when a value is not in `categories`. Such a value gets a row of 0s.": (
                lambda values, categories: one_hot(
                    [categories[categories.index(v)] for v in values], categories
                )
            ),
            "Those are True and False. `int(...)` turns them into 1 and 0.": (
                lambda values, categories: [[value == each for each in categories] for value in values]
            ),
        },
    ),
}
