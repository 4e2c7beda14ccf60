"""What players did."""
