"""Chapter 17's answers, worked on paper from what each question shows."""

NUMBERS = {"17.most_leaves": 2 * 2 * 2, "17.fewest_leaves": 1 + 3, "17.read_depth": 2}
# Words that only the right option has.
CHOICES = {"17.stump": "Two", "17.judge": "held-out"}
