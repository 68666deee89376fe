"""The kinds of question, and how each is written out."""
