"""What the pupils' pages and the projector poll."""
