"""Everyone who has had a seat in a match, and who sits at the table now."""

from dataclasses import dataclass, replace

from rummikub_tui.engine.agreements import Rename, SeatChange, SetClock, SetComputer, SetHints
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.setup import SEATS, Seat, require_own_names

MOST_PLAYERS = 12  # the columns that a ledger has room for


@dataclass(frozen=True)
class Roster:
    """The players of a match and their seats. A player keeps their number, wherever they sit."""

    players: tuple[Seat, ...]  # in the order in which they first sat down
    seated: tuple[int, ...]  # the player in each seat

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(self.players[player] for player in self.seated)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    def changed(self, change: SeatChange) -> "Roster":
        self._require_known(change.player)
        seat = self.players[change.player]
        match change:
            case Rename():
                seat = replace(seat, name=change.name)
            case SetHints():
                seat = replace(seat, hints=change.hints)
            case SetClock():
                seat = replace(seat, seconds=change.seconds)
            case SetComputer():
                seat = replace(seat, computer=change.computer)
        return Roster(self._with(change.player, seat), self.seated)

    def without_own_clocks(self) -> "Roster":
        return Roster(tuple(replace(seat, seconds=None) for seat in self.players), self.seated)

    def joined(self, seat: Seat, place: int | None, most_seats: int) -> "Roster":
        names = [known.name.casefold() for known in self.players]
        player = names.index(seat.name.casefold()) if seat.name.casefold() in names else len(names)
        place = len(self.seated) if place is None else place
        if player in self.seated:
            raise BadInput("{name} is already playing. Choose another name.", name=self.players[player].name)
        if len(self.seated) == most_seats:
            raise BadInput("At most {most} can play, so someone has to leave first.", most=most_seats)
        if player == MOST_PLAYERS:
            raise BadInput("The ledger has room for {most} names. Start a new match.", most=MOST_PLAYERS)
        if place not in range(len(self.seated) + 1):
            raise BadInput("There is no such place at the table.")
        return Roster(self._with(player, seat), (*self.seated[:place], player, *self.seated[place:]))

    def left(self, player: int) -> "Roster":
        self._require_known(player)
        if player not in self.seated:
            raise BadInput("{name} has already left.", name=self.players[player].name)
        if len(self.seated) == SEATS[0]:
            raise BadInput("At least {least} must play, so someone has to join first.", least=SEATS[0])
        return Roster(self.players, tuple(other for other in self.seated if other != player))

    def _require_known(self, player: int) -> None:
        if player not in range(len(self.players)):
            raise BadInput("There is no such player in this match.")

    def _with(self, player: int, seat: Seat) -> tuple[Seat, ...]:
        players = (*self.players[:player], seat, *self.players[player + 1 :])
        require_own_names(players)
        return players
