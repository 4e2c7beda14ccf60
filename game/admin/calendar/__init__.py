"""The calendar: its months, its days and its holidays."""
