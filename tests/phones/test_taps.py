"""Playing from a phone, with no terminal and no browser."""

from rummikub_tui.engine.setup import Seat
from rummikub_tui.session.match_session import MatchSession
from rummikub_tui.session.phases import Cover, Covered, PhoneTurn, Playing
from tests.phones.support import serving, until
from tests.support import QUICK_DEAL, file_at, new_file


def quick_match(**options):
    return serving(new_file(deals=[QUICK_DEAL], **options))


async def test_a_turn_is_laid_on_one_phone_and_watched_on_the_other():
    async with quick_match() as served:
        anna, bo = await served.pair(0), await served.pair(1)
        assert (anna.state["title"], bo.state["title"]) == ("Your turn", "Anna to play")
        await anna.lay("k1 k2 k3")
        await until(lambda: bo.table == "k1 k2 k3")
        await anna.tap("end_turn")
        assert anna.state["status"] == "Your first meld is worth 6. It needs 30."
        await anna.lay("b10 b11 b12")
        await anna.tap("end_turn")
        await until(lambda: bo.state["your_turn"])
        assert [player["text"] for player in bo.state["players"]] == [
            ["Anna", "8"],
            ["Bo", "14"],
            ["Pool 78"],
        ]
        await bo.tap("draw")
        assert bo.state["status"] == "You drew b1."
        await until(lambda: anna.state["your_turn"])


async def test_tiles_go_to_sets_join_them_and_come_back():
    async with serving(file_at("y3-9 | r5-7", "r8 j k1")) as served:
        anna = await served.pair(0)
        await anna.pick("r8")
        assert [each["fits"] for each in anna.state["table"]] == [False, True]
        await anna.tap("to_set", set=anna.piece("r5"))
        await anna.tap("to_set", set=anna.piece("r5"), dragged=anna.piece("j"))
        assert anna.table.endswith("r5 r6 r7 r8 j")
        await anna.tap("to_set", set=anna.piece("r5"), dragged=anna.piece("j"))
        assert anna.table.endswith("j r5 r6 r7 r8")
        await anna.tap("to_rack", row=0, column=7, dragged=anna.piece("j"))
        await anna.lay("y6")
        await anna.tap("to_set", set=anna.piece("y5"), dragged=anna.piece("y6"))
        assert anna.table == "y3 y4 y5 y6 y7 y8 y9 | r5 r6 r7 r8"
        await anna.tap("to_rack", row=0, column=6, dragged=anna.piece("y3"))
        assert "cannot go to your rack" in anna.state["status"] and not anna.state["has_picks"]
        assert anna.state["draw_question"] == "Draw a tile? 1 tile will go back to your rack!"


async def test_a_waiting_phone_can_only_arrange_its_rack_and_the_plan_is_saved():
    async with quick_match() as served:
        anna, bo = await served.pair(0), await served.pair(1)
        await anna.lay("k1 k2 k3")
        for do in ("draw", "end_turn", "new_set", "hint"):
            await bo.send(do, dragged=bo.piece("k6"))
        await bo.tap("to_rack", row=2, column=5, dragged=bo.piece("k6"))
        assert anna.state["your_turn"] and bo.table == "k1 k2 k3"
        await anna.tap("draw")
        await until(lambda: bo.state["your_turn"])
        await bo.tap("draw")
        await anna.tap("draw")
        await until(lambda: bo.state["your_turn"])
        assert bo.state["rack"][2][5]["tile"] == "k6" and len(bo.rack_tiles) == 15
        order = served.session.file.saved_turn.orders[1]
        assert dict(zip(map(str, order.tiles), order.places, strict=True))["k6"] == (2, 5)


async def test_a_late_or_repeated_tap_lands_in_no_other_turn():
    async with quick_match() as served:
        anna, bo = await served.pair(0), await served.pair(1)
        first_turn = anna.state["turn"]
        await anna.tap("draw")
        await until(lambda: bo.state["your_turn"])
        await bo.tap("draw")
        await until(lambda: anna.state["your_turn"])
        await anna.send("draw", turn=first_turn)
        await anna.pick("k1")
        assert len(served.session.file.match.rounds[0].turns) == 2
        served.wait(119)
        served.time.now += 2  # time has run out, and nobody has looked at the clock yet
        await anna.send("draw")
        await until(lambda: not anna.state["your_turn"])
        await until(lambda: "Time ran out for Anna" in anna.state["status"])
        assert len(served.session.file.match.rounds[0].turns) == 3


async def test_a_turn_whose_phone_is_away_waits_for_the_phone_or_the_terminal():
    async with quick_match() as served:
        anna, session = await served.pair(0), served.session
        await anna.lay("k1 k2 k3")
        served.wait(20)
        await anna.leave()
        await until(lambda: isinstance(session.phase, Cover))
        assert session.phase.why is Covered.PAUSE
        served.wait(500)
        await anna.connect()
        assert isinstance(session.phase, PhoneTurn)
        assert (anna.state["clock"], anna.table) == ("1:40", "k1 k2 k3")
        await anna.leave()
        await until(lambda: isinstance(session.phase, Cover))
        session.phase.lift()
        await anna.connect()
        assert type(session.phase) is Playing and anna.state["your_turn"]
        await anna.tap("draw")
        assert isinstance(session.phase, Cover) and session.phase.seat == 1


async def test_the_table_cannot_be_touched_while_the_clock_is_stopped():
    async with quick_match() as served:
        anna = await served.pair(0)
        await anna.lay("k1 k2 k3")
        served.session.phase.clock.stop()  # as under the menu
        await until(lambda: anna.state["status"] == "The turn is paused.")
        for do in ("undo", "draw"):
            await anna.send(do)
        await anna.tap("sort")
        assert anna.table == "k1 k2 k3" and not served.session.file.match.rounds[0].turns


async def test_a_turn_can_be_taken_back_until_the_next_phone_touches_a_tile():
    async with quick_match() as served:
        anna, bo = await served.pair(0), await served.pair(1)
        await anna.tap("draw")
        await until(lambda: bo.state["your_turn"])
        await bo.tap("sort")
        assert served.session.phase.menu.seat_to_take_back() == 0
        await bo.pick("k6")
        assert "too late" in str(served.session.phase.menu.seat_to_take_back())


async def test_hints_and_refusals_that_name_tiles_go_to_the_phone():
    async with quick_match(seats=[Seat("Anna", hints=True), Seat("Bo")], must_play=True) as served:
        anna, bo = await served.pair(0), await served.pair(1)
        await anna.tap("draw")
        assert "You must play when you can, and" in anna.state["status"]
        await anna.tap("hint")
        assert "hinted" in [tile["mark"] for tile in anna.rack_tiles]
        assert "hint" not in bo.state["buttons"]


async def test_the_scores_follow_a_round_and_the_phones_a_rematch():
    async with quick_match(rounds=1) as served:
        anna, bo = await served.pair(0), await served.pair(1)
        await anna.lay(anna.rack)
        await anna.tap("end_turn")
        await until(lambda: bo.state["scores"])
        assert bo.state["title"] == "Anna wins the match" and "rack" not in bo.state
        assert bo.state["scores"] == [["", "Round 1", "Total"], ["Anna", "+91", "+91"], ["Bo", "-91", "-91"]]
        served.session = MatchSession(new_file(deals=[QUICK_DEAL]), served.time.source)
        served.hub.follow(served.session)
        served.wait(1)
        await until(lambda: anna.state["your_turn"] and len(bo.rack_tiles) == 14)
