"""What several chapters use. No chapter imports another, so that a broken one harms no other."""
