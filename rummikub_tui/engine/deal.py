"""Mixing the tiles, and the draw for who starts."""

from dataclasses import dataclass

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.tiles import BOX, JOKER, Tile, Tiles, require_in_box, without

RACK_SIZE = 14


@dataclass(frozen=True)
class Deal:
    """The whole box in order: 14 tiles for each seat in turn, then the pool as it will be drawn."""

    tiles: Tiles
    starter: int = 0
    start_draws: tuple[tuple[int, Tile], ...] = ()


@dataclass(frozen=True)
class Dealer:
    """Decides every deal of a match beforehand, so that starting again never brings a new one."""

    seed: int
    listed: tuple[Tiles, ...] = ()

    def __post_init__(self) -> None:
        for tiles in self.listed:
            require_in_box(tiles)

    def deal(self, round_index: int, seats: int) -> Deal:
        chance = Chance("deal", self.seed, round_index)
        if round_index < len(self.listed):
            listed = self.listed[round_index]
            return Deal((*listed, *chance.shuffled(without(BOX, listed))))
        starter, draws = draw_for_start(chance.shuffled(BOX), seats)
        return Deal(tuple(chance.shuffled(BOX)), starter, draws)


def draw_for_start(pile: list[Tile], seats: int) -> tuple[int, tuple[tuple[int, Tile], ...]]:
    """Return the seat that draws highest from the pile, and every (seat, tile) drawn on the way."""
    tiles = iter(pile)
    draws: list[tuple[int, Tile]] = []
    contenders = list(range(seats))
    while len(contenders) > 1:
        numbers = {}
        for seat in contenders:
            for tile in tiles:
                draws.append((seat, tile))
                if tile != JOKER:
                    numbers[seat] = tile.number
                    break
        # If ties use up the whole pile, the earliest seat still in the draw starts.
        contenders = [seat for seat in numbers if numbers[seat] == max(numbers.values())] or contenders[:1]
    return contenders[0], tuple(draws)
