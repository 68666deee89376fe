"""The kinds of trouble that an edit can mend, each as it ends the sentence "Look at ..."."""

OUTSIDE = "the names on it: one is not among the function's own variables"
UNUSED = "what becomes of its result"
COMPARISON = "what is compared, and how"
INDENT = "its indentation, which decides what loop or `if` it belongs to"
SHARED = "whether it needs a new list of its own"
LISTING = "the list on it: the order of its items, and any repeats"
OPERATOR = "its operators"
CALLED = "which function or method it calls"
BRACKETS = "the order in which its arithmetic is done"
NUMBER = "the values written in it"
KEYWORD = "its first word"
NAME = "which variables it uses"
ORDER = "the order of its parts"
PLACE = "where it stands: it runs at the wrong moment"
EXTRA = "whether all of it is needed"
MISSING = "what it leaves out"
MISSING_LINE = "the end of the block that it opens"
TERM = "what it works out"

# The search tries them in this order, likeliest first.
KINDS = [
    OUTSIDE, UNUSED, COMPARISON, INDENT, SHARED, LISTING, OPERATOR, CALLED, BRACKETS, NUMBER, KEYWORD, NAME,
    ORDER, PLACE, EXTRA, MISSING, MISSING_LINE, TERM,
]  # fmt: skip
