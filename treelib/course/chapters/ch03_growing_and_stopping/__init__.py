"""Growing and stopping."""
