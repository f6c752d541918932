"""What holds when one scene replaces another."""

import gc
import weakref

from textual.events import Key

from rummikub_tui.ui.match.cover import CoverScene
from rummikub_tui.ui.match.turn import TurnScene
from tests.ui.driver import at_turn


async def test_scenes_that_were_replaced_are_not_kept_in_memory():
    async with at_turn("r1-3", "k1 k9") as game:
        past = []
        for _ in range(4):
            past.append(weakref.ref(game.scene))
            await game.keys("d Enter Enter")
            await game.lift()
        gc.collect()
        assert [scene() for scene in past[:-1]] == [None] * 3


async def test_keys_sent_in_one_burst_keep_their_order_and_do_not_lift_the_cover():
    async with at_turn("r1-3", "r4 k9") as game:
        draft = game.draft
        for key in ["r", "4", "enter", "m", "escape", "e", "enter", "enter", "space", "k", "9"]:
            game.app.post_message(Key(key, key if len(key) == 1 else None))
        await game.settle()
        assert isinstance(game.scene, CoverScene)
        assert len(draft.played) == 1
        assert sorted(game.tiles_in_sight) == ["r1", "r2", "r3", "r4"]


async def test_the_turn_is_gone_within_the_call_that_finds_its_time_up():
    async with at_turn("r1-3", "r4 k9") as game:
        turn = game.scene
        assert isinstance(turn, TurnScene)
        turn.phase.clock.used = turn.phase.clock.limit
        turn.before_input()
        assert isinstance(game.app.screen, CoverScene)
        await game.settle()


async def test_a_time_out_takes_an_open_question_away():
    async with at_turn("r1-3", "r4 k9") as game:
        await game.keys("r4 Enter")
        await game.click("Draw")
        assert game.is_asking
        await game.wait(121)
        assert isinstance(game.app.screen, CoverScene)
        assert "k9" not in game.tiles_in_sight
