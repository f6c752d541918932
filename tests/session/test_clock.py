from rummikub_tui.session.clock import Clock, InputGuard
from tests.support import FakeTime


def running_clock(limit=120):
    time = FakeTime()
    clock = Clock(time.source, limit)
    clock.start()
    return time, clock


def test_a_slow_terminal_gains_no_time():
    time, clock = running_clock()
    time.now += 9
    assert not clock.look()
    assert clock.left == 111


def test_a_stopped_clock_counts_nothing():
    time, clock = running_clock()
    time.now += 2
    clock.stop()
    time.now += 5
    clock.start()
    clock.look()
    assert clock.left == 118


def test_sleep_is_noticed_whether_or_not_the_steady_clock_ran_on():
    time, clock = running_clock()
    time.slept += 60
    assert clock.look()
    time.now += 3600
    assert clock.look()
    assert clock.left == 120


def test_a_short_jump_of_the_wall_clock_is_no_sleep():
    time, clock = running_clock()
    for jump in (3, 5, 8):
        time.slept, time.now = time.slept + jump, time.now + 1
        assert not clock.look()
    assert clock.left == 117


def test_setting_the_wall_clock_back_changes_nothing():
    time, clock = running_clock()
    time.slept, time.now = -3600, time.now + 1
    assert not clock.look()
    assert clock.left == 119


def test_a_held_key_never_passes_the_guard():
    time = FakeTime()
    guard = InputGuard(time.source)
    for _ in range(20):
        time.now += 0.6
        assert not guard.touch()
    time.now += 0.75
    assert guard.touch()
