"""The bot, and the analysis that compares a game with it. docs/coach.md gives the formulas."""
