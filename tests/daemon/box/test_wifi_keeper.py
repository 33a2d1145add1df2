"""When the box makes its own Wi-Fi, and when it gives it up. tests/platforms has the real NetworkManager."""

import pytest

from narrator.daemon.box.wifi_keeper import HOTSPOT, Keeper, Link

OWN, HOME, JOINING = Link(HOTSPOT, "10.42.0.1"), Link("home", "192.168.1.9"), Link("home", "")


class Radio:
    def __init__(self, now=None, known=True, own_only=False):
        self.now, self.known, self.phones = now, known, False
        self._keeper, self._seconds = Keeper(self, own_only), 0

    def link(self):
        return self.now

    def knows_a_network(self):
        return self.known

    def has_phones(self):
        if self.phones is None:
            raise FileNotFoundError("iw")
        return self.phones

    def set_hotspot(self, on):
        self.now = OWN if on else None

    def offers(self, seconds):
        """Each link that phones are sent to in that time."""
        self._seconds += seconds
        return {self._keeper.step(each) for each in range(self._seconds - seconds, self._seconds)}


@pytest.mark.parametrize(("start", "patience"), [(None, 30), (JOINING, 90)])
def test_a_known_network_gets_its_chance_first(start, patience):
    radio = Radio(start)
    assert radio.offers(patience + 1) == {None}
    assert radio.offers(1) == {OWN}


def test_it_stays_on_a_known_network_through_a_short_break_but_not_a_long_one():
    radio = Radio(HOME)
    for _ in range(3):
        radio.now = None
        assert radio.offers(25) == {None}
        radio.now = HOME
        assert radio.offers(1000) == {HOME}
    radio.now = None
    assert OWN in radio.offers(35)


@pytest.mark.parametrize("given", [{"known": False}, {"now": HOME, "own_only": True}])
def test_with_nothing_to_join_the_hotspot_is_made_at_once_and_never_dropped(given):
    radio = Radio(**given)
    assert radio.offers(1) == {None}
    assert radio.offers(10_000) == {OWN}


@pytest.mark.parametrize("phones", [True, None], ids=["a phone", "can't tell"])
def test_it_never_leaves_a_phone_and_waits_out_a_break(phones):
    radio = Radio(OWN)
    radio.phones = phones
    assert radio.offers(20_000) == {OWN}
    radio.phones = False
    assert radio.offers(3500) == {OWN}
    assert None in radio.offers(101)


def test_a_router_that_started_late_is_found_within_minutes():
    radio = Radio(OWN)
    assert radio.offers(180) == {OWN}
    assert radio.offers(10) == {None}
    radio.now = HOME
    assert radio.offers(1000) == {HOME}
