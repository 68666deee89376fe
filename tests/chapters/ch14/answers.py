"""Chapter 14's answers, worked on paper from what each question shows."""

NUMBERS = {"14.most_leaves": 2 * 2 * 2, "14.fewest_leaves": 1 + 3, "14.read_depth": 2}
# Words that only the right option has.
CHOICES = {"14.stump": "Two", "14.judge": "held-out"}
