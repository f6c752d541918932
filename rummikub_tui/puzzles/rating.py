"""A person's rating, on the scale of the puzzles: each try is a game of Elo against the puzzle."""

FIRST_RATING = 700
LOWEST_RATING = 300

# The first results move a rating far, so that it soon finds its place.
_FIRST_STAKE, _SETTLED_STAKE, _STAKE_KEPT = 240, 40, 0.92
_LARGEST_FALL = 50  # but a beginner's first failures should not be a plunge
_COST_OF_A_HINT = 0.25


def chance_to_solve(rating: int, puzzle_rating: int) -> float:
    return 1 / (1 + 10 ** ((puzzle_rating - rating) / 400))


def rating_after(rating: int, earlier_tries: int, puzzle_rating: int, solved: bool, hints: int) -> int:
    stake = max(_SETTLED_STAKE, _FIRST_STAKE * _STAKE_KEPT**earlier_tries)
    expected = chance_to_solve(rating, puzzle_rating)
    # Hints lessen the gain, but a solved puzzle never costs anything.
    change = (1 - expected) * max(0, 1 - _COST_OF_A_HINT * hints) if solved else -expected
    return max(LOWEST_RATING, rating + max(-_LARGEST_FALL, round(stake * change)))
