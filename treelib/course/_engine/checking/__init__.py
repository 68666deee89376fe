"""Running a learner's function on an exercise's cases, and saying what is wrong."""
