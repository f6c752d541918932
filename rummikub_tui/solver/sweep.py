"""A search through the numbers 1 to 13, with the open runs of each colour as the state."""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations, product
from typing import Any

from rummikub_tui.engine.sets import read_set
from rummikub_tui.engine.tiles import COLOURS, JOKER, Table, Tile, Tiles, tiles_on

NEVER = 1 << 30


@lru_cache(maxsize=1 << 16)
def _grouped(spare: tuple[tuple[int, int], ...], jokers: int) -> tuple[int, int, int] | None:
    jokers -= sum(-have for _, have in spare if have < 0)
    best = None
    for groups in range(max(0, *(need for need, _ in spare)), 4):
        real = min(sum(min(max(have, 0), groups) for _, have in spare), 4 * groups - jokers)
        if jokers >= 0 and real >= sum(max(need, 0) for need, _ in spare) and real + jokers >= 3 * groups:
            left = sum(max(have, 0) for _, have in spare) - real
            if best is None or left < best[0]:
                best = left, groups, real
    return best


def lay_out(
    table: Table, must: Tiles, may: Tiles, penalty: int | None, worth: int, tidy: bool
) -> Table | None:
    low = Counter(tiles_on(table) + must)
    high = low + Counter(may)
    lo = [[low[Tile(c, n)] for n in range(17)] for c in COLOURS]
    hi = [[high[Tile(c, n)] for n in range(17)] for c in COLOURS]
    starts: dict[tuple[int, int], list[Tiles]] = {}
    for tiles in table:
        reading = read_set(tiles)
        assert reading
        starts.setdefault((min(tiles).colour if reading.is_run else 4, reading.numbers[0]), []).append(
            reading.tiles
        )

    def choices(sets: list[Tiles]) -> list[tuple[tuple[Tiles, ...], int]]:
        return [
            (kept, len(sets) - size) for size in range(len(sets), -1, -1) for kept in combinations(sets, size)
        ]

    def run(starts: dict[tuple[int, int], list[Tiles]], exactly: int | None) -> tuple[int, list[Any]] | None:
        @cache
        def lane(c: int, n: int, state: Any, jokers: int) -> list[Any]:
            ones, twos, longs, held = state
            out = []
            for kept, broken in choices(starts.get((c, n), [])):
                now = held + kept
                real = sum(tiles[0] != JOKER for tiles in now)
                rest = tuple(tiles[1:] for tiles in now if tiles[1:])
                kj = sum(tiles.count(JOKER) for tiles in kept)
                for r in range(ones + twos, hi[c][n] - real + jokers - kj + 1):
                    go_on = min(longs, r - ones - twos)
                    new = r - ones - twos - go_on
                    if (new and n > 11) or (r > 2 and not worth and sum(hi[c]) < 25):
                        continue
                    need = max(0, new + ones - hi[c][n + 1]) + max(0, new - hi[c][n + 2])
                    if kj + need + max(0, r + real - hi[c][n]) <= jokers:
                        out.append(((new, ones, twos + go_on, rest), r + real, kj, broken, kept, r))
            return out

        @cache
        def column(n: int, used: tuple[int, ...]) -> list[Any]:
            out = []
            for kept, broken in choices(starts.get((4, n), [])):
                flat = tiles_on(kept)
                taken = [used[c] + flat.count(Tile(c, n)) for c in COLOURS]
                spare = tuple((lo[c][n] - taken[c], hi[c][n] - taken[c]) for c in COLOURS)
                for j in range(high[JOKER] - flat.count(JOKER) + 1):
                    if found := _grouped(tuple(sorted(spare)), j):
                        cost = found[0] * (1 if penalty is None else n) * 64 + broken
                        laid = sum(hi[c][n] for c in COLOURS) - found[0] + j
                        out.append((cost, j + flat.count(JOKER), laid * n, kept, spare, j, found))
            return sorted(out, key=lambda o: o[:2])

        bounds: dict[Any, int] = {}
        path: list[Any] = []

        def search(n: int, states: Any, jokers: int, owed: int, left: int, changes: int) -> bool:
            if n == 14:
                cost = jokers * (1 if penalty is None else penalty)
                return not owed and jokers <= high[JOKER] - low[JOKER] and cost <= left
            key = n, states, jokers, owed, left if exactly is not None else 0
            allowance = left if exactly is None else changes
            if bounds.get(key, -1) >= allowance:
                return False
            for a, b, c, d in product(*(lane(c, n, states[c], jokers) for c in range(4))):
                kj, broken = a[2] + b[2] + c[2] + d[2], a[3] + b[3] + c[3] + d[3]
                if broken > changes:
                    continue
                for option in column(n, (a[1], b[1], c[1], d[1])):
                    cost, more = option[0] >> 6, broken + (option[0] & 63)
                    if (
                        cost <= left
                        and more <= changes
                        and option[1] + kj <= jokers
                        and search(
                            n + 1,
                            (a[0], b[0], c[0], d[0]),
                            jokers - kj - option[1],
                            max(0, owed - option[2]),
                            left - cost,
                            changes - more,
                        )
                    ):
                        path.append(((a, b, c, d), option))
                        return True
            bounds[key] = allowance
            return False

        first = (1, ((0, 0, 0, ()),) * 4, high[JOKER], worth)
        if exactly is not None:
            next(changes for changes in range(64) if search(*first, exactly, changes))
            return exactly, path[::-1]
        most = sum(1 if penalty is None else tile.number or penalty for tile in may)
        return next(((left, path[::-1]) for left in range(most + 1) if search(*first, left, 0)), None)

    found = run({}, None)
    if found and tidy and table:
        found = run(starts, found[0])
    if found is None:
        return None
    sets: list[Tiles] = []
    runs: list[list[list[Tile]]] = [[] for _ in COLOURS]
    for n, (lanes, (_, _, _, kept, spare, j, (_, count, real))) in enumerate(found[1], 1):
        sets += kept
        for c in COLOURS:
            sets += lanes[c][4]
            r = lanes[c][5]
            runs[c].sort(key=len)
            sets += map(tuple, runs[c][r:])
            runs[c] = runs[c][:r] + [[] for _ in range(r - len(runs[c]))]
            for index, tiles_of_run in enumerate(runs[c]):
                wild = index < -spare[c][1]
                j -= wild
                tiles_of_run.append(JOKER if wild else Tile(c, n))
        give = [max(0, need) for need, _ in spare]
        for c in COLOURS:
            give[c] += min(real - sum(give), max(0, min(spare[c][1], count)) - give[c])
        pile = [Tile(c, n) for c in COLOURS for _ in range(give[c])] + [JOKER] * j
        sets += (tuple(pile[index::count]) for index in range(count))
    return (*sets, *(tuple(tiles) for lane_runs in runs for tiles in lane_runs))
