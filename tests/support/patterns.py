def pattern_of(colors):
    """Colours such as "xyxgx", as `game.rules.patterns` numbers them."""
    return sum("xyg".index(color) * 3**place for place, color in enumerate(colors))
