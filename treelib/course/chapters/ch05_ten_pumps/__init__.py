"""Ten pumps, by hand."""
