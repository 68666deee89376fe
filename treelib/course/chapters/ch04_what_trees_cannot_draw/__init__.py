"""What trees cannot draw."""
