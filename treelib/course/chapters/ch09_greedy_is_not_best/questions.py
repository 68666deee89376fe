"""Questions for "Greedy is not best"."""

from math import perm

import treelib
from treelib.course.authoring import (
    Choice,
    Guess,
    Number,
    Option,
    Question,
    Slip,
    counted,
    figure,
    picture_html,
    table,
)
from treelib.course.chapters._shared.trees import row_of_dots
from treelib.course.chapters.ch09_greedy_is_not_best.exercises import count_trees, fewest_mistakes


def best_steps() -> Question:
    return Guess(
        setup="A greedy tree of depth 2 makes the best first cut, and then the best cut on each side.",
        prompt="Could some other tree of depth 2 make fewer training mistakes?",
        outcome="Yes. Four dots are enough to show it.",
        options=[
            Option("No: every cut was the best", "Each was the best by itself. Test that on the dots below."),
            Option("Yes, but only on large, tangled data", "See how few dots it takes, just below."),
            Option(
                "Yes, even with a handful of dots", "Then try to find the better tree for the dots below."
            ),
        ],
    )


def first_cut() -> Question:
    X, labels = row_of_dots("AAAAABAB")
    best = treelib.OptimalTreeClassifier(max_depth=2).fit(X, labels).tree_.threshold[0]
    replies = {
        4.5: "That halves the dots, but not the work. It leaves A, B, A, B for a single cut to sort out.",
        5.5: "The large pure side is tempting, but it leaves B, A, B for a single cut to sort out.",
        6.5: "Neither side is pure yet, but each is one cut away from it.",
        7.5: "That sets one B apart, but leaves the other between two As, where no single cut can reach it.",
    }
    left = {
        at: fewest_mistakes(labels[: int(at)], 1) + fewest_mistakes(labels[int(at) :], 1) for at in replies
    }
    return Choice(
        setup="You may build a tree of depth 2 for these made-up dots, and you want no mistakes.",
        picture=picture_html(treelib.plot_dots(X, labels)),
        prompt="Where must the first cut go?",
        options=[Option(f"At {figure(at)}", reply, at == best) for at, reply in replies.items()],
        hint="Each side gets only one more cut, so its class may change only once from left to right.",
        solution=[
            f"Starting at {figure(at)}, the best finish makes {counted(wrong, 'mistake')}."
            for at, wrong in left.items()
        ],
    )


def count() -> Question:
    candidates, depth = 5, 2
    answer, questions = count_trees(candidates, depth), 2**depth - 1
    return Number(
        setup=f"A table has {candidates} candidate cuts. Any of them may be used at any node, even twice.",
        prompt=f"In how many ways can you fill in all of the questions of a tree of depth {depth}?",
        answer=answer,
        tolerance=0,
        reply="Each new question multiplies the count.",
        slips=[
            Slip(candidates**depth, "That is one choice for each level. The second level has two questions."),
            Slip(
                candidates * questions, "That adds the choices. Each goes with all the others, so multiply."
            ),
            Slip(candidates * depth, "Count the questions, not the levels, and multiply their choices."),
            Slip(candidates ** (questions + 1), "That is one choice for each leaf. Count the questions."),
            Slip(
                perm(candidates, questions),
                "That never uses a cut twice. Here, every node may choose from all of them.",
            ),
            Slip(
                questions**candidates, "The power is upside down: multiply the candidates, once a question."
            ),
        ],
        hint="Sketch the tree. How many questions does it hold?",
        solution=[
            f"There are {questions} questions: the root, and one on each side.",
            f"That makes {' × '.join([str(candidates)] * questions)} = {answer} ways.",
        ],
    )


def sides() -> Question:
    cuts = {"P": (1, 4), "Q": (0, 7), "R": (3, 3)}
    totals = {name: sum(pair) for name, pair in cuts.items()}
    replies = {
        "P": "Neither side is perfect, and only the total matters.",
        "Q": "One side is perfect, but the tree makes the other side’s mistakes too.",
        "R": "Equal sides earn nothing. Add them up, and compare.",
    }
    return Choice(
        setup="A search has three first cuts to choose from. For each side of each, it has found the fewest "
        "mistakes that the remaining questions can leave.",
        picture=table(["first cut", "no side", "yes side"], [(name, *pair) for name, pair in cuts.items()]),
        prompt="Which first cut does the optimal tree make?",
        options=[
            Option(f"Cut {name}", replies[name], total == min(totals.values()))
            for name, total in totals.items()
        ],
        hint="Every dot goes to one side or the other.",
        solution=[
            f"Cut {name} ends with {no} + {yes} = {no + yes} mistakes." for name, (no, yes) in cuts.items()
        ],
    )


def new_dots() -> Question:
    return Guess(
        setup="At depth 3, the optimal tree makes far fewer training mistakes than the greedy one.",
        prompt="Which will do better on the new crescents?",
        outcome="The greedy tree, on this picked sample. The optimal one has fitted more of the noise.",
        options=[
            Option("The optimal tree", "It did win the search. Ask yourself what the search was for."),
            Option(
                "The greedy tree", "Then the optimal tree’s extra effort must have gone on something else."
            ),
            Option("They will be about level", "They do have the same depth. See whether that settles it."),
        ],
    )


def promise() -> Question:
    return Choice(
        setup="On some table, the optimal tree of depth 2 makes 10 training mistakes.",
        prompt="Which of these is certain?",
        options=[
            Option(
                "The greedy tree of depth 2 makes more than 10 training mistakes",
                "It cannot make fewer. But greedy growth may happen to find a tree that is just as good.",
            ),
            Option(
                "The greedy tree of depth 3 makes at least 10 training mistakes",
                "The search covered only trees up to depth 2. A deeper one may beat them all.",
            ),
            Option(
                "The optimal tree of depth 3 makes at most 10 training mistakes",
                "Its search includes every tree of depth 2, so it can always fall back on that one.",
                right=True,
            ),
            Option(
                "No tree of depth 2 does better on new dots",
                "The search never saw the new dots, so it can promise nothing about them.",
            ),
        ],
        hint="Which trees did each search look at, and on which dots?",
        solution=[
            "Optimal means the fewest training mistakes among the trees up to that depth.",
            "Allowing more depth adds trees to choose from and takes none away, so the fewest cannot rise.",
        ],
    )


def choose() -> Question:
    return Choice(
        setup="A clinic wants a checklist of at most three questions a patient. On its table, the "
        "optimal tree makes half as many training mistakes as the greedy tree.",
        prompt="How should it choose between them?",
        options=[
            Option(
                "Take the optimal tree: it is proved best", "It is proved best on the training rows only."
            ),
            Option(
                "Take the greedy tree: optimal trees overfit",
                "Sometimes they do. On XOR, optimal won easily.",
            ),
            Option(
                "Try both on the test set, and report the better score",
                "Then the test set has helped to choose, and its score flatters the winner.",
            ),
            Option(
                "Cross-validate both, then test the winner once",
                "The way of growing is one more setting, to be chosen like any other.",
                right=True,
            ),
        ],
        hint="How did you choose a depth, or an alpha?",
        solution=[
            "Either may do better on new rows. Cross-validation estimates which, and spares the test set."
        ],
    )
