"""The machine's keyboard, clock and sleep."""

import queue
import time
from contextlib import closing, contextmanager

from narrator.daemon.awake import KeepAwake
from narrator.daemon.console.keyboard import console_presses
from narrator.daemon.driver import Driver, WakefulClock
from tests.support.browser import until
from tests.support.table import Table


def test_the_code_of_a_special_key_on_windows_is_no_press():
    ctrl_left, f10 = "\xe0s", "\x00D"
    typed = iter(f"p{ctrl_left}{f10}r")
    assert list(console_presses(lambda: next(typed, ""))) == ["p", "r"]


def test_setting_the_date_forward_is_not_sleep(monkeypatch):
    clock, tomorrow = WakefulClock(1), time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert clock() < 60
    assert not clock.slept


def test_time_asleep_is_noticed_and_not_counted():
    clock = WakefulClock(2, iter([100, 101, 500, 501]).__next__)
    assert [(clock(), clock.slept) for _ in range(3)] == [(2, False), (2, True), (4, True)]


def test_a_slow_start_is_not_sleep():
    clock = WakefulClock(1, iter([100, 110, 120, 121]).__next__)
    clock()
    clock.excuse_the_wait()
    assert (clock(), clock.slept) == (1, False)


def test_the_machine_is_held_awake_from_each_stir_until_all_is_quiet_or_the_end():
    held = queue.SimpleQueue()

    @contextmanager
    def hold():
        held.put(True)
        yield
        held.put(False)

    with closing(KeepAwake(hold, linger=0.01)) as awake:
        for _ in range(2):
            awake.stir()
            assert [held.get(timeout=30), held.get(timeout=30)] == [True, False]
    with closing(KeepAwake(hold)) as awake:
        awake.stir()
        assert held.get(timeout=30)
        assert held.empty()
    assert not held.get(timeout=30)


async def test_a_machine_that_slept_wakes_up_paused():
    table, driver, uptime = Table(5).start(), Driver(1), [0.0]
    driver.show, driver.clock = table.show, WakefulClock(1, lambda: uptime[0])
    uptime[0] += 600
    driver.rearm()
    await until(lambda: table.public["paused"])
    driver.stop()
    assert (table.public["phase"], table.said[-1]) == ("deal", "I dozed off, so the game is paused.")
