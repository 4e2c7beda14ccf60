"""What a gunicorn worker keeps in memory: its cache, its queues and unwritten counts."""
