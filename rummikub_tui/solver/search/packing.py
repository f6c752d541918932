"""How states and moves are packed into integers.

A state holds, from its lowest bits up: the jokers in hand, the open runs of each colour, and (in the
exact search only) the whole state of each colour and the meld still owed.

A move is what one colour does at one number. It holds: the tiles that it leaves for groups, the jokers
that it lays, its part of the next state, and the table runs that it breaks. Each field is either the
colour's own or a count, so the sum of four moves is the move of all the colours together.
"""

JOKERS_MASK = 0b11

RUNS_BITS = 4
RUNS_MASK = (1 << RUNS_BITS) - 1
RUNS_AT = tuple(2 + RUNS_BITS * colour for colour in range(4))
BOUND_STATE_BITS = RUNS_AT[-1] + RUNS_BITS
BOUND_STATE_MASK = (1 << BOUND_STATE_BITS) - 1

COLOUR_STATE_BITS = 12
COLOUR_STATE_MASK = (1 << COLOUR_STATE_BITS) - 1
COLOUR_STATE_AT = tuple(BOUND_STATE_BITS + COLOUR_STATE_BITS * colour for colour in range(4))
OWED_AT = COLOUR_STATE_AT[-1] + COLOUR_STATE_BITS
NEXT_STATE_MASK = (1 << OWED_AT) - 1

SPARE_BITS = 3
JOKERS_LAID_AT = SPARE_BITS * 4
NEXT_STATE_AT = JOKERS_LAID_AT + 4
# The part of a move that decides what the groups can do.
FOR_GROUPS_MASK = (1 << NEXT_STATE_AT) - 1
BROKEN_AT = NEXT_STATE_AT + OWED_AT
