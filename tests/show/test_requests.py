"""Requests in a table's own words, once they have been understood."""

import pytest

from narrator.requests.request import Request
from narrator.show import ports
from narrator.show.commands import BUTTONS, COMMANDS
from tests.support.requests import every_question, example_slots
from tests.support.table import NAMES, Table

CARDS = ("detective", "mafia", "doctor", "villager", "villager", "villager", "villager")


def second_day(cards=CARDS, **changes):
    """Gus goes in the night, and Fay is voted out."""
    table = Table(7, "quick", **{"ballots": "open"} | changes).start(*cards).reach("night")
    table.pick(NAMES[cards.index("mafia")], "kill", "Gus")
    table.reach("ballot")
    for name, choice in {"Ana": "Fay", "Ben": "Fay", "Cy": "Fay", "Dee": "Ana", "Eli": "Skip"}.items():
        table.pick(name, "vote", choice)
    return table.reach("night").reach("discussion")


@pytest.fixture
def day():
    return Table(7).start(*CARDS).reach("discussion")


def test_questions_are_answered_from_the_record():
    table = second_day()
    answers = [
        table.hear("votes"),
        table.hear("votes", player="Dee"),
        table.hear("votes", player="Eli"),
        table.hear("role_of", player="Fay"),
        table.hear("role_of", player="Ben"),
        table.hear("gang_left"),
        table.hear("last_night"),
        table.hear("recap"),
        table.hear("roles"),
        table.hear("waiting"),
        table.hear("score"),
    ]
    assert answers == [
        "On day 1, the vote was 3 for Fay, 1 for Ana and 1 for skipping.",
        "On day 1, Dee voted for Ana.",
        "On day 1, Eli voted to skip.",
        "Fay was a Villager.",
        "Ben's card has not been shown.",
        "The Mafia began with 1, and one is left.",
        "Nobody went out on night 2.",
        "We lost Gus on night 1 and Fay on day 1. 5 players are left.",
        "In this game: four Villagers, a Detective, a Doctor and one Mafia.",
        "I am waiting for Ana, Ben, Cy, Dee and Eli.",
        "Nobody has won a game yet this evening.",
    ]
    assert "Witch" in table.hear("explain", role="witch")
    assert "A, B, C, D" in table.hear("join")


def test_what_the_rules_keep_secret_is_not_answered():
    table = second_day(ballots="secret", reveal_roles=False)
    assert table.hear("votes", player="Dee") == "The ballot is secret."
    assert table.hear("role_of", player="Fay") == "Fay's card has not been shown."
    assert "all I can say" in table.hear("gang_left")


@pytest.mark.parametrize("reveal_roles", [True, False])
def test_every_request_gets_the_same_words_at_the_same_time_whatever_the_cards(reveal_roles):
    other = ("villager", "doctor", "mafia", "detective", "villager", "villager", "villager")
    pair = [second_day(cards, reveal_roles=reveal_roles) for cards in (CARDS, other)]
    for table in pair:
        table.command("pause")
        for request in every_question(NAMES[:7], sorted(set(CARDS))):
            with table.show.transaction():
                table.show.listening.heard(request)
            table.finish_speaking()
        table.command("resume")
        for command in sorted(COMMANDS.keys() - {"redeal", "end_game", "next", "vote", "pause"}):
            table.hear(command, **example_slots(command))
    assert pair[0].speaker.sounds == pair[1].speaker.sounds


def test_an_answer_never_runs_ahead_of_the_voice():
    table = Table(7, "quick").start(*CARDS).reach("night")
    table.pick("Ben", "kill", "Gus")
    table.until(lambda: table.public["step"] == "dawn")
    table.command("pause")
    table.finish_speaking()
    assert table.hear("last_night") == "We haven't been through a night yet."
    assert table.hear("role_of", player="Gus") == "Gus's card has not been shown."
    assert "Gus" in table.hear("status")


def test_a_night_stays_silent_whatever_is_asked():
    table = Table(7).start(*CARDS).reach("call")
    before = list(table.speaker.sounds), table.public
    for command in (*COMMANDS, "same", "instead"):
        if command not in BUTTONS or command == "undo":
            table.hear(command, **example_slots(command))
            table.hear(command, missing="player")
    with table.show.transaction():
        table.show.listening.not_understood()
    assert (table.speaker.sounds, table.public) == before


def test_time_is_added_or_set_and_only_shortening_can_be_cancelled(day):
    assert day.hear("more_time", seconds=120) == "2 minutes more. 5 minutes left."
    assert day.hear("set_time", seconds=600) == "10 minutes on the clock."
    assert "Cancel now" in day.hear("set_time", seconds=30)
    assert day.show.clock_reading()["left"] > 500
    day.wait(5)
    assert day.show.clock_reading()["left"] == 30
    assert "from 5 seconds to 30 minutes" in day.finish_speaking().hear("set_time", seconds=99999)


class Ears(ports.Ears):
    def __init__(self):
        self.windows, self.known, self.replies = [], None, []

    def expect_answer(self, seconds, asked=None):
        self.windows.append(asked)

    def know(self, seats, roles, theme):
        self.known = seats, roles

    def understand(self, text, done, asked=None):
        self.windows.append(asked)
        done(self.replies.pop(0))


def test_a_missing_slot_or_two_close_names_are_asked_about_and_then_listened_for():
    table = Table(7, config={"ears": (ears := Ears())}).start(*CARDS).reach("discussion")
    assert table.hear("explain", missing="role") == "Which role?"
    assert table.hear("role_of", missing="player", candidates=("Ana", "Dee")) == "Ana or Dee?"
    assert [asked.command for asked in ears.windows] == ["explain", "role_of"]
    assert table.hear("cancel") == ""
    assert table.hear("foul", missing="player") == "This game has no fouls."


def test_the_ears_are_told_the_names_as_seated_and_respelled():
    table = Table(2, config={"ears": (ears := Ears())})
    table.send("Ben", type="profile", key="spoken", value="Benn")
    assert ears.known == (["Ana", ("Ben", "Benn")], {})


def test_a_spoken_nomination_waits_for_whoever_made_it(day):
    assert "Whoever made it" in day.hear("nominate", player="Cy")
    assert day.public["board"] is None
    assert day.prompt("Cy", "confirm") is None
    day.pick("Dee", "confirm")
    assert day.public["board"]["rows"][0]["by"] == [day.player("Dee")["id"]]
    assert day.prompt("Ana", "confirm") is None
    assert day.finish_speaking().hear("nominate", player="Ben", by="Dee") == "Dee can't nominate Ben now."
    day.hear("nominate", player="Ben", by="Eli")
    day.pick("Eli", "confirm", "No")
    assert len(day.public["board"]["rows"]) == 1


def test_the_next_game_is_changed_by_voice_and_read_back():
    table = Table(7).finish_speaking()
    assert table.hear("add_role", role="jester") == "Jester: 1 in the next game."
    assert table.hear("remove_role", role="doctor") == "Doctor: none in the next game."
    assert table.hear("remove_role", role="witch") == "The next game has no Witch."
    assert table.hear("add_bot").startswith("Sprocket joins us")
    assert table.hear("preset", preset="sport").startswith("Next game: Sport")
    assert table.public["setup"]["problem"] in table.said[-1]


def test_a_typed_request_is_answered_on_the_hosts_phone_and_refused_there_alone():
    table = Table(7, config={"ears": (ears := Ears())}).start(*CARDS).reach("call")
    heard = list(table.said)
    ears.replies += [Request("recap"), None]
    table.send("Ana", type="request", text="what happened?")
    assert "pause the game first" in table.view("Ana")["host"]["request"]["reply"]
    table.send("Ana", type="request", text="make tea")
    assert "You can ask me about the rules" in table.view("Ana")["host"]["request"]["reply"]
    assert table.said == heard
    ears.replies += [
        asked := Request("role_of", missing="player"),
        Request("role_of", slots={"player": "Cy"}),
    ]
    table.reach("discussion").send("Ana", type="request", text="what was their role")
    table.send("Ana", type="request", text="Cy")
    assert ears.windows[-1] == asked
    assert table.view("Ana")["host"]["request"]["reply"] == table.said[-1] == "Cy's card has not been shown."


def test_the_room_has_two_spoken_cancels_a_day_and_the_hosts_phone_one(day):
    for reply in ("Cancelled.", "Cancelled.", "cancelled twice today"):
        day.hear("vote")
        assert reply in day.hear("cancel")
    day.command("cancel")
    day.finish_speaking().hear("vote")
    cancel = next(each for each in day.view("Ana")["host"]["commands"] if each["name"] == "cancel")
    assert (cancel["enabled"], day.prompt("Ana", "cancel")) == (False, None)


def test_a_pause_puts_a_spoken_command_off_and_does_not_cancel_it(day):
    day.hear("vote")
    day.command("pause")
    day.wait(60)
    day.command("resume")
    day.wait(15)
    assert day.public["step"] != "discussion"
    assert day.said.count("I am about to end the discussion. Cancel now if that is wrong.") == 2


def test_nobody_is_said_to_be_awaited_once_the_ballot_has_closed():
    table = Table(7, "quick").start(*CARDS).reach("ballot")
    table.everyone("vote")
    table.until(lambda: table.public["step"] == "verdict")
    assert table.hear("waiting").startswith("I am not waiting for anyone.")


def test_a_typed_request_that_waits_for_a_yes_is_not_said_to_be_done():
    table = Table(7, config={"ears": (ears := Ears())}).start(*CARDS).reach("discussion")
    ears.replies.append(Request("end_game"))
    table.send("Ana", type="request", text="call it off")
    assert table.view("Ana")["host"]["request"]["reply"] == "The host must confirm that by phone."
    assert table.prompt("Ana", "confirm")


def test_a_paused_ending_does_not_swallow_a_spoken_start():
    table = Table(7, "quick").start().play_out()
    table.command("pause")
    assert "Cancel" in table.finish_speaking().hear("start")
    table.wait(6)
    assert table.public["step"] == "deal"
