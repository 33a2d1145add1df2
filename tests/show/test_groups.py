"""A box with no screen: what it says, who may give its table to another group, and who may switch it off."""

import re

import pytest

from narrator.saves.journal import Journal, load_preferences, recover
from narrator.show.groups import AWAY_SECONDS, OBJECTION_SECONDS
from narrator.show.ports import BoxNetwork, Machine
from narrator.table.refusal import RefusalError
from narrator.words.language import built_in_languages, english
from tests.support.table import Table

OWN_WIFI = BoxNetwork("Mafia night", "tomato-soup", own=True)
A_WHILE = 3 * OBJECTION_SECONDS


class NotingBox(Machine):
    is_box, network = True, OWN_WIFI

    def __init__(self):
        self.asked = []

    def change_group(self, kept):
        self.asked.append(kept or "afresh")

    def power_off(self):
        self.asked.append("off")

    def set_date(self, seconds, minutes_east):
        self.asked.append((seconds, minutes_east))


class BoxTable(Table):
    def __init__(self, players=6, **changes):
        self.box = NotingBox()
        super().__init__(players, config={"machine": self.box}, **changes)
        self.show.invitations.join_url = "http://10.42.0.1:8642/?code=ABCD"

    def power_cut(self, *back):
        saved = recover(self.store.files[-1]).saved
        self._launch(saved, load_preferences(self.store.preferences), Journal(self.store, saved))
        for name in back:
            self.connect(name)
        return self.finish_speaking()

    def refusal(self, action, *arguments, **message):
        with pytest.raises(RefusalError) as refused:
            action(*arguments, **message)
        return english().written(refused.value.phrase)

    def asked_after_a_while(self):
        self.wait(A_WHILE)
        return self.box.asked


@pytest.fixture
def game():
    return BoxTable().start().reach("discussion")


@pytest.mark.parametrize("language", [each.code for each in built_in_languages()])
@pytest.mark.parametrize("network", [OWN_WIFI, BoxNetwork("Casa", "", own=False), None])
def test_a_box_says_how_to_join_and_never_speaks_of_its_screen(language, network, monkeypatch):
    monkeypatch.setattr(NotingBox, "network", network)
    table = BoxTable(0, settings={"language": language})
    table.wait(100)
    with table.show.transaction():
        table.show.invitations.move("http://10.42.0.7:8642/?code=ABCD")
    table.finish_speaking()
    for answer in (table.hear("join"), table.hear("repeat")):
        assert re.search("stay connected|la conexión|оставайтесь", answer)
        assert not network or network.name in answer
        assert ("A, B, C, D" in answer) is (network is not OWN_WIFI)
    assert not re.search("screen|pantalla|экран|new square|tomato", " ".join(table.said))


def test_a_box_with_no_network_yet_gives_no_address():
    table = BoxTable(0)
    table.box.network, table.show.invitations.join_url = None, "http://127.0.0.1:8642/?code=ABCD"
    assert table.finish_speaking().hear("join").startswith("I am waiting for my Wi-Fi.")


def test_a_laptop_names_the_wifi_that_its_host_gave_and_does_not_switch_off():
    table = Table().finish_speaking()
    table.send("Ana", type="wifi", name="Casa", password="secret")
    assert table.hear("join").startswith("The Wi-Fi is called Casa. Scan the square")
    assert table.hear("switch_off").startswith("I can't switch this computer off.")
    assert not table.prompt("Ana", "confirm")
    with pytest.raises(RefusalError, match="Only a box"):
        table.send("Ana", type="date", time=1.8e9, zone=0)


def test_a_stranger_cannot_end_a_game_in_progress(game):
    game.join("Zed")
    assert "Ana" in game.refusal(game.show.change_group, None)
    for name in ("Zed", "Ben"):
        assert "Ana" in game.refusal(game.send, name, type="afresh")
    game.finish_speaking()
    for order in ("afresh", "switch_off"):
        assert game.hear(order) == "The host must confirm that by phone."
        game.hear("yes")
        game.pick("Ana", "confirm", "No")
    assert game.asked_after_a_while() == []


def test_phones_that_are_asleep_for_a_while_still_hold_their_table(game):
    game.command("pause")
    for token in game.tokens.values():
        game.show.presence(token, False)
    game.wait(AWAY_SECONDS - 1)
    game.refusal(game.show.change_group, None)
    game.wait(2)
    game.show.change_group(None)
    assert game.asked_after_a_while() == ["afresh"]


def test_the_host_needs_only_their_own_yes(game):
    game.hear("afresh")
    assert game.box.asked == []
    game.pick("Ana", "confirm", "Yes")
    game.command("switch_off")
    assert game.asked_after_a_while() == ["afresh"]
    game.pick("Ana", "confirm", "Yes")
    assert game.box.asked == ["afresh"], "It says good night first."
    assert game.asked_after_a_while() == ["afresh", "off"]
    assert game.public["paused"] and "switching off" in game.said[-1]


@pytest.mark.parametrize(("order", "done"), [("afresh", "afresh"), ("switch_off", "off")])
def test_a_table_that_nobody_is_at_takes_a_spoken_yes_and_nothing_less(game, order, done):
    assert "start afresh" in " ".join(game.power_cut().said[-6:])
    for reply in ("no", order, "hello"):
        assert game.hear(order).endswith("?")
        game.hear(reply)
        assert game.asked_after_a_while() == []
    game.hear("yes")
    game.finish_speaking().hear(order)
    assert game.box.asked == []
    game.hear("yes")
    assert game.asked_after_a_while() == [done]


@pytest.mark.parametrize("objection", ["a phone comes back", "a voice", "a watcher"])
def test_the_room_can_stop_it(game, objection):
    game.power_cut().join("Zed")
    game.show.change_group(None)
    game.wait(OBJECTION_SECONDS)
    if objection == "a voice":
        game.hear("cancel")
    else:
        game.pick("Zed", "cancel") if objection == "a watcher" else game.connect("Cy")
    assert game.asked_after_a_while() == [] and not game.prompt("Zed", "cancel")


def test_a_group_with_one_old_player_and_not_the_host_is_not_stuck(game):
    game.power_cut("Ben")
    assert "One of its players" in game.hear("afresh")
    assert "One of its players" in game.refusal(game.show.change_group, None)
    game.send("Ben", type="afresh")
    assert game.asked_after_a_while() == ["afresh"]


def test_a_lobby_whose_host_is_not_back_can_be_cleared_by_whoever_has_joined_it():
    table = BoxTable().power_cut()
    table.join("Zed")
    assert table.finish_speaking().said[-1] == "A new group can say: “Narrator, start afresh.”"
    table.send("Zed", type="afresh")
    assert table.asked_after_a_while() == ["afresh"]


def test_a_new_group_can_neither_play_the_old_game_out_nor_take_a_seat_in_it(game):
    game.power_cut()
    with game.show.transaction():
        game.show.open(abandoned=True)
    game.join("Zed")
    claim = game.show.reclaim("Ben")
    game.finish_speaking()
    for order in ("resume", "start", "end_game", "undo"):
        assert game.hear(order).startswith("This game is waiting for its players")
    assert game.public["paused"] and not game.view("Zed")["host"] and not game.view("Zed")["prompts"]
    assert not game.view_for(claim)["you"]["card"]
    game.connect("Ben")
    game.hear("resume")
    assert not game.public["paused"]


def test_going_back_needs_a_token_of_that_game_or_the_host(game):
    table = BoxTable(2)
    assert "no old game" in table.finish_speaking().hear("old_game")
    table.box.kept_games = [kept := recover(game.store.files[-1]).saved]
    assert "Ana" in table.refusal(table.show.change_group, [game.tokens["Cy"]])
    table.power_cut()
    assert "no old game" in table.refusal(table.show.change_group, ["made up"])
    table.show.change_group([game.tokens["Cy"]])
    assert table.asked_after_a_while() == [kept]


def test_a_night_gives_no_sign_of_whose_phone_is_away():
    table = BoxTable().start().reach("call")
    before = list(table.speaker.sounds)
    assert "night is over" in table.refusal(table.send, "Ben", type="afresh")
    assert table.speaker.sounds == before


def test_a_host_with_nobody_to_vouch_for_them_is_not_sent_to_a_keyboard():
    table = BoxTable(1)
    assert "start afresh" in table.view_for(table.show.reclaim("Ana"))["instruction"]


def test_only_the_hosts_phone_and_a_likely_date_set_the_clock(game):
    game.refusal(game.send, "Ben", type="date", time=1.8e9, zone=0)
    for time, zone in [(0, 0), (1.8e12, 0), (float("nan"), 0), ("1800000000", 0), (1.8e9, 900), (1.8e9, 0.5)]:
        game.refusal(game.send, "Ana", type="date", time=time, zone=zone)
    game.send("Ana", type="date", time=1_800_000_000, zone=-300)
    assert game.box.asked == [(1.8e9, -300)]
