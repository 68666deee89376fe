"""What explorers are made from."""
