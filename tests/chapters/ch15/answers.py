"""Chapter 15's answers, worked on paper from what each question shows."""

NUMBERS = {"15.most_leaves": 2 * 2 * 2, "15.fewest_leaves": 1 + 3, "15.read_depth": 2}
# Words that only the right option has.
CHOICES = {"15.stump": "Two", "15.judge": "held-out"}
