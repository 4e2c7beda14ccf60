"""The board, and its panel, which other pages for a projector include too."""
