"""Chapter 16's answers, worked on paper from what each question shows."""

NUMBERS = {"16.most_leaves": 2 * 2 * 2, "16.fewest_leaves": 1 + 3, "16.read_depth": 2}
# Words that only the right option has.
CHOICES = {"16.stump": "Two", "16.judge": "held-out"}
