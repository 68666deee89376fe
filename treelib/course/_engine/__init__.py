"""What every chapter runs on: asking, checking, explorers, and finding each by its name."""
