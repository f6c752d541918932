"""One step towards one set of the new table: what is done, and the words for it."""

from typing import NamedTuple

from rummikub_tui.engine.english import listed
from rummikub_tui.engine.sets import is_run, is_valid
from rummikub_tui.engine.tiles import JOKER
from rummikub_tui.solver.piles import Pile, Piles, bound_for, less, settled, tiles_of
from rummikub_tui.solver.wording import in_full, in_short, name_of


class Action(NamedTuple):
    text: str
    piles: Piles
    # Other steps may do this one in passing, or make it shorter.
    can_wait: bool


def gather(target: int, piles: Piles, most_sources: int) -> Action | None:
    """Bring a set's tiles together from the rack and at most so many piles. None if they are together."""
    parts = {place: part for place, pile in enumerate(piles.on_table) if (part := bound_for(target, pile))}
    base = next((place for place, part in parts.items() if part[0].stays), None)
    sources = sorted((place for place in parts if place != base), key=lambda place: parts[place][0].order)
    from_rack = bound_for(target, piles.on_rack)
    can_wait = len(sources) > most_sources
    if base is not None and not sources:
        joker_leaves = any(bound.tile == JOKER and not bound.stays for bound in piles.on_table[base])
        can_wait = joker_leaves or not from_rack

    hands = _Hands(target, piles)
    if base is not None:
        base = hands.split_off(base)
    if sources or from_rack:
        hands.build(base, sources[:most_sources], from_rack)
    if not hands.sentences:
        return None
    return Action(" ".join(hands.sentences), Piles(tuple(hands.piles), hands.rack), can_wait)


class _Hands:
    """Each method moves tiles and says so."""

    def __init__(self, target: int, piles: Piles) -> None:
        self.sentences: list[str] = []
        self.piles, self.rack = list(piles.on_table), piles.on_rack
        self._target = target
        # Sets are named as they stand when the step is read.
        self._start = piles

    def split_off(self, place: int) -> int:
        """Part the set's tiles from a run that another set is built on too, and return their place."""
        mine = bound_for(self._target, self.piles[place])
        rest = less(self.piles[place], mine)
        if not any(bound.stays for bound in rest):
            return place
        name = self._name(place)
        self.sentences.append(f"Split {name} into {self._part(place, mine, rest)}.")
        return place if self.piles[place] == mine else len(self.piles) - 1

    def build(self, base: int | None, sources: list[int], from_rack: Pile) -> None:
        self.rack = less(self.rack, from_rack)
        taken = tuple(bound for place in sources for bound in bound_for(self._target, self.piles[place]))
        brought = settled(taken + from_rack)
        if base is None:
            self._take_from(sources)
            self.sentences.append(f"Lay {in_full(tiles_of(brought))}.")
            self.piles.append(brought)
            return
        if len(sources) == 1 and taken == self.piles[sources[0]] and is_run(tiles_of(taken)):
            self._join(base, sources[0], from_rack)
        else:
            self._take_from(sources)
            words = in_full(tiles_of(brought)) if from_rack else "them" if len(taken) > 1 else "it"
            self.sentences.append(f"Add {words} to {self._name(base)}.")
        self.piles[base] += brought

    def _join(self, base: int, other: int, from_rack: Pile) -> None:
        low, high = sorted((base, other), key=lambda place: min(tiles_of(self.piles[place])))
        adding = f", adding {in_full(tiles_of(from_rack))}" if from_rack else ""
        self.sentences.append(f"Join {self._name(low)} and {self._name(high)}{adding}.")
        self.piles[other] = ()

    def _take_from(self, sources: list[int]) -> None:
        plain = []
        for place in sources:
            part, name = bound_for(self._target, self.piles[place]), self._name(place)
            tiles = tiles_of(part)
            self.piles[place] = less(self.piles[place], part)
            if not self.piles[place]:
                plain.append(
                    f"all of {name}" if is_valid(tiles) else f"the loose {name.removeprefix('the ')}"
                )
            elif tiles == (JOKER,) and (stand_in := self._stand_in(place)):
                self.sentences.append(f"Swap {stand_in} for the joker in {name}.")
            elif halves := self._fall_apart(place):
                self.sentences.append(f"Take {in_full(tiles)} from {name}, leaving {halves}.")
            else:
                plain.append(f"{in_full(tiles)} from {name}")
        if plain:
            self.sentences.append(f"Take {listed(plain)}.")

    def _stand_in(self, place: int) -> str | None:
        """Mend a set that has lost its joker with a rack tile that is bound for it anyway."""
        pile = self.piles[place]
        staying = {bound.target for bound in pile if bound.stays}
        for bound in self.rack:
            if bound.target in staying and bound.tile != JOKER and is_valid(tiles_of((*pile, bound))):
                self.rack = less(self.rack, (bound,))
                self.piles[place] += settled((bound,))
                return str(bound.tile)
        return None

    def _fall_apart(self, place: int) -> str | None:
        """Part a run that has lost its middle, if each end is where a set is built."""
        pile = self.piles[place]
        targets = sorted({bound.target for bound in pile})
        if len(targets) != 2 or not all(bound.stays for bound in pile) or is_valid(tiles_of(pile)):
            return None
        return self._part(place, *(bound_for(target, pile) for target in targets))

    def _part(self, place: int, one: Pile, other: Pile) -> str:
        low, high = sorted((one, other), key=lambda pile: min(tiles_of(pile)))
        self.piles[place] = low
        self.piles.append(high)
        return f"{in_short(tiles_of(low))} and {in_short(tiles_of(high))}"

    def _name(self, place: int) -> str:
        return name_of(tiles_of(self.piles[place]), map(tiles_of, self._start.on_table))
