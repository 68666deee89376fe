"""Chapter 10's answers, worked on paper from what each question shows."""

NUMBERS = {
    "10.read_vote": 1,
    "10.three_voters": 0.2**3 + 3 * 0.2**2 * 0.8,
    "10.features_drawn": 3,
    "10.exam": 1 - (4 / 5) ** 5,
    "10.out_of_bag": (30 + 36) / 2,
}
# Words that only the right option has.
CHOICES = {
    "10.same_rows": "same tree",
    "10.more_trees": "About the same",
    "10.reasons": "one answer among many",
}
