"""A player who knows nothing but the words of a step, and does what they say."""

import re

from rummikub_tui.engine.notation import parse_tiles
from rummikub_tui.engine.sets import arranged, is_valid, read_set
from rummikub_tui.engine.tiles import JOKER, without


class Reader:
    def __init__(self, table, rack):
        self.table = [arranged(tiles) for tiles in table]
        self.rack = tuple(rack)
        self.hand = ()

    def follow(self, text):
        self.seen = list(self.table)
        assert text.endswith(".")
        for sentence in text[:-1].split(". "):
            pattern, action = next(entry for entry in self.SENTENCES if re.fullmatch(entry[0], sentence))
            action(self, *re.fullmatch(pattern, sentence).groups())
        assert not self.hand, "tiles were taken and not put down"

    def lay(self, words):
        self.table.append(arranged(self._from_hand_and_rack(words)))

    def add(self, words, name):
        tiles = self._from_hand_and_rack(words)
        self.table.append(arranged(self._lift(name) + tiles))

    def join(self, one, other, adding):
        added = self._from_hand_and_rack(adding or "")
        self.table.append(arranged(self._lift(one) + self._lift(other) + added))

    def split(self, name, one, other):
        self._leave(self._lift(name), one, other)

    def swap(self, mine, name):
        self.rack = _less(self.rack, _tiles(mine))
        self.table.append(arranged(_less(self._lift(name), (JOKER,)) + _tiles(mine)))
        self.hand += (JOKER,)

    def take_middle(self, words, name, one, other):
        self.hand += _tiles(words)
        self._leave(_less(self._lift(name), _tiles(words)), one, other)

    def take(self, parts):
        for part in re.split(", | and ", parts):
            if whole := re.fullmatch("(?:all of|the loose) (.+)", part):
                self.hand += self._lift(whole[1])
            else:
                words, name = part.split(" from ")
                self.hand += _tiles(words)
                self.table.append(arranged(_less(self._lift(name), _tiles(words))))

    SENTENCES = (
        ("Lay (.+)", lay),
        ("Add (.+) to (.+)", add),
        ("Join (.+) and ([^,]+)(?:, adding (.+))?", join),
        ("Split (.+) into (.+) and (.+)", split),
        ("Swap (.+) for the joker in (.+)", swap),
        ("Take (.+) from (.+), leaving (.+) and (.+)", take_middle),
        ("Take (.+)", take),
    )

    def _from_hand_and_rack(self, words):
        if words in ("it", "them"):
            assert (len(self.hand) == 1) == (words == "it")
        tiles = self.hand if words in ("it", "them") else _tiles(words)
        self.rack, self.hand = _less(self.rack, _less(tiles, self.hand)), ()
        return tiles

    def _leave(self, tiles, one, other):
        assert sorted(tiles) == sorted(_tiles(one) + _tiles(other))
        self.table += [arranged(_tiles(one)), arranged(_tiles(other))]

    def _lift(self, name):
        if group := re.fullmatch(r"the group of (\d+)s", name):
            # There must be one and only one set that this could mean.
            (tiles,) = {tiles for tiles in self.seen if _could_be_group(tiles, int(group[1]))}
        else:
            kind, words = re.fullmatch("(the run |the group |)(.+)", name).groups()
            tiles = arranged(_tiles(words))
            assert not kind or (is_valid(tiles) and read_set(tiles).is_run == (kind == "the run "))
        self.table.remove(tiles)
        return tiles


def _tiles(words):
    return parse_tiles(re.sub("(the )?joker", "j", words))


def _less(tiles, taken):
    assert not without(taken, tiles), f"{taken} are not all among {tiles}"
    return without(tiles, taken)


def _could_be_group(tiles, number):
    return len(tiles) > 1 and {tile.number for tile in tiles if tile != JOKER} == {number}
