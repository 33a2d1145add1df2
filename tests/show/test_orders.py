"""Orders in words, and the dialogue around them."""

from pathlib import Path

import pytest

from narrator.game.options import OPTIONS
from narrator.requests.request import ME, THAT
from narrator.saves.saved import Saved
from narrator.show.commands import COMMANDS, DEFINITIONS
from narrator.table.members import Room
from narrator.words.language import built_in_languages
from tests.support.requests import TypingTable, every_question, example_slots, said
from tests.support.table import NAMES

CARDS = ("detective", "mafia", "doctor", "villager", "villager", "villager", "villager")


@pytest.fixture
def lobby():
    return TypingTable(9).finish_speaking()


@pytest.fixture
def day():
    return TypingTable(7, discussion_seconds=600).start(*CARDS).reach("discussion")


@pytest.fixture
def club():
    """Ben is speaking and has nominated Dee. Since then Eli has had a foul."""
    table = TypingTable(10, "sport", speech_seconds=180).start().reach("speech")
    table.command("done")
    table.finish_speaking().pick("Ben", "nominate", "Dee")
    table.send("Ana", type="command", name="foul", player=table.player("Eli")["id"])
    return table.finish_speaking()


def fouls(table):
    return {each["name"]: each["fouls"] for each in table.public["players"] if each["fouls"]}


def nominated(table):
    return [each["name"] for each in table.public["players"] if "nominated" in each["marks"]]


def test_every_value_of_every_option_can_be_ordered_and_put_back():
    table = TypingTable(9).finish_speaking()
    usual = table.next_options
    for key, option in OPTIONS.items():
        number = "seconds" if key.endswith("_seconds") else "count"
        orders = [({"value": word}, word) for word in option.words]
        orders += [({number: span[-1]}, span[-1]) for span in option.numbers if span[-1]]
        if isinstance(option.default, bool):
            orders = [({"value": str(not option.default).lower()}, not option.default)]
        for slots, value in orders:
            reply = table.type("set_option", option=key, **slots)
            assert (getattr(table.next_options, key), "next game" in reply) == (value, True), reply
            table.type("undo")
            assert table.next_options == usual


def test_lengths_go_up_and_down_and_what_is_out_of_range_says_the_range(lobby):
    def days(**slots):
        return lobby.type("set_option", option="discussion_seconds", **slots)

    assert days(step="less") == "That is set for the next game. The day's discussion lasts 2 minutes."
    assert "3 minutes and 30 seconds" in days(step="more", seconds=90)
    assert "5 minutes" in days(count=5)
    assert days(seconds=10) == "Discussion can be from 1 minute to 10 minutes. Tell me which."
    assert "no time limit" in days(value="false")
    assert "1 minute for last words" in lobby.type("set_option", option="last_words_seconds", value="true")
    assert "2 lives" in lobby.type("set_option", option="lives", step="more")
    assert "Open or Secret" in lobby.type("set_option", option="ballots", value="true")
    lobby.type("preset", preset="sport")
    assert "Each speech lasts up to 45 seconds" in days(step="less")


def test_settings_are_changed_and_read_back(day):
    assert day.type("set_option", option="story", step="less") == "Stories: Brief."
    assert day.type("set_option", option="volume", value="max") == "Volume: Loudest."
    assert day.type("set_option", option="hints", value="false") == "Hints: Off."
    assert day.type("set_option", option="bot_level", step="more") == "Computer players: Sharp."
    assert day.type("slower") == "Speed: Slower."
    assert "between games" in day.type("set_option", option="language", value="es")
    chosen = day.show.choices.settings
    assert (chosen.story, chosen.volume, chosen.hints, chosen.bot_level) == ("brief", 1.0, False, "sharp")


def test_an_exact_number_of_a_role_is_set_unless_it_would_spoil_the_deal(lobby):
    assert lobby.type("set_role", role="mafia", count=1) == "Mafia: 1 in the next game."
    assert lobby.type("add_role", role="mafia", count=2) == "Mafia: 3 in the next game."
    lobby.type("set_role", role="mafia", count=5)
    assert lobby.show.evening.next_rules().gang_members == 3
    assert lobby.type("add_bot", count=2).endswith("join us, as computer players.")
    assert "only 2" in lobby.type("remove_bot", count=3)
    lobby.type("remove_bot")
    assert len(lobby.public["players"]) == 10


def test_time_is_taken_off_and_a_spoken_cut_can_be_cancelled(day):
    assert day.type("less_time", seconds=30) == "30 seconds off the clock. 9 minutes and 30 seconds left."
    assert "has only 9 minutes" in day.type("less_time", seconds=900)
    assert "Cancel now" in day.say("less_time", seconds=300)
    assert day.say("never_mind") == "Cancelled."
    day.wait(10)
    assert day.left > 530


def test_fouls_are_counted_and_a_named_one_is_taken_back(club):
    assert club.type("foul", player="Gus", count=2) == "Gus gets 2 fouls, and now has 2."
    assert club.type("unfoul", player="Eli") == "I have taken a foul back from Eli, who now has none."
    assert "no foul to take back" in club.type("unfoul", player="Eli")
    assert (fouls(club), nominated(club)) == ({"Gus": 2}, ["Dee"])
    assert "must confirm" in club.type("foul", player="Gus", count=5)
    club.pick("Ana", "confirm", "Yes")
    assert not club.finish_speaking().player("Gus")["alive"]
    club.type("unfoul", player="Gus")
    assert (club.player("Gus")["alive"], fouls(club)) == (True, {"Gus": 3})


@pytest.mark.parametrize("slots", [{"player": "Dee"}, {"by": "Ben"}, {"player": "Ben"}, {"by": ME}, {}])
def test_a_named_nomination_is_taken_back_and_the_foul_after_it_stands(club, slots):
    assert club.type("withdraw", player="Gus") == "There is no such nomination today."
    assert club.type("withdraw", **slots) == "The nomination of Dee by Ben is withdrawn."
    assert (fouls(club), nominated(club)) == ({"Eli": 1}, [])


def test_what_anyone_could_shout_about_another_player_waits_for_a_phone(club):
    for command in ("withdraw", "leave", "make_host", "disqualify"):
        before = club.public["players"]
        assert "by phone" in club.say(command, player="Dee")
        club.pick("Ana", "confirm", "No")
        assert club.public["players"] == before
    assert "must confirm" in club.type("leave", player="Gus")
    club.pick("Ana", "confirm", "Yes")
    assert club.player("Gus")["bot"]


def test_a_judge_at_night_is_obeyed_only_by_phone_and_in_silence():
    table = TypingTable(10, "sport").start().reach("call")
    before = list(table.speaker.sounds), table.public
    table.say("foul", player="Ben")
    assert "in the morning" in table.type("foul", player="Cy")
    assert (table.speaker.sounds, table.public) == before
    assert fouls(table.reach("speech")) == {"Cy": 1}


def test_a_follow_up_varies_the_last_question(club):
    club.type("fouls", player="Eli")
    assert club.type("same", player="Gus") == "Gus has no fouls."
    assert club.type("nominees", by="Ben") == "On day 1, Ben nominated Dee."
    assert club.type("same", player="Ana") == "On day 1, Ana nominated nobody."
    assert club.type("up_next") == "Cy speaks next."
    assert club.type("seat", player=THAT) == "Cy is number 3."
    assert club.type("seat", player=ME) == "Ana is number 1."
    assert club.say("seat", player=ME) == "Which player?"
    club.type("looks", role="don", polar=True)
    assert club.type("same", role="villager").startswith("No. The Villager")
    club.wait(100)
    assert "whole request" in club.type("same", player="Gus")


def test_saying_that_again_repeats_an_answer_until_the_narration_goes_on(day):
    answer = day.say("gang_left")
    assert day.say("repeat") == day.say("same") == answer
    day.pick("Ben", "nominate", "Cy")
    assert "Ben nominates Cy" in day.finish_speaking().say("repeat")


def test_time_goes_to_the_speaker_who_has_the_floor_or_between_games_to_the_next_discussion(club, lobby):
    assert club.type("floor", player="Ben", seconds=10).startswith("10 seconds more.")
    assert club.public["step"] == "speech"
    assert lobby.type("set_time", seconds=300).endswith("5 minutes. Shall I set that for the next game?")
    lobby.type("yes")
    assert lobby.next_options.discussion_seconds == 300


def test_a_bare_number_after_a_foul_is_a_seat_and_is_asked_about(club):
    club.type("foul", player="Cy")
    assert club.type("same", "nine too", count=9) == "Shall I give Ivy a foul?"
    club.type("yes")
    club.type("same", "four too", count=4)
    club.wait(100)
    club.type("yes")  # too late to be the reply
    assert fouls(club) == {"Cy": 1, "Eli": 1, "Ivy": 1}


def test_between_games_what_may_have_been_a_new_rule_is_answered_and_then_offered(lobby, day):
    hidden = {"option": "reveal_roles", "value": "false"}
    for table, text in ((lobby, "are cards kept hidden?"), (day, "cards stay hidden")):
        assert table.type("rule", text, **hidden) == "No. A player's role is revealed when they go out."
    assert "Shall I" not in lobby.type("rule", option="reveal_roles", value="true")
    assert lobby.type("rule", "cards stay hidden", **hidden).endswith(
        "Shall I change that for the next game?"
    )
    assert lobby.next_options.reveal_roles
    lobby.type("yes")
    assert not lobby.next_options.reveal_roles


def test_an_order_can_follow_from_a_question(lobby):
    assert lobby.type("can", deed="pick_self", role="doctor", polar=True).startswith("Yes.")
    lobby.type("set_option", missing="option", value="false")
    assert not lobby.next_options.doctor_self


def test_a_bare_name_after_an_order_is_asked_about(club):
    club.type("foul", player="Gus")
    assert club.type("same", "Hal too", player="Hal") == "Hal gets a foul, and now has 1."
    assert club.type("same", "Ivy", player="Ivy") == "Shall I give Ivy a foul?"
    assert club.type("no") == "All right. Nothing has changed."
    assert fouls(club) == {"Eli": 1, "Gus": 1, "Hal": 1}


def test_a_correction_takes_back_the_order_that_it_corrects(club):
    club.type("foul", player="Gus")
    club.type("instead", player="Hal")
    assert fouls(club) == {"Eli": 1, "Hal": 1}
    club.type("nominate", player="Gus")
    club.type("instead", player="Ivy")
    assert nominated(club) == ["Ivy"]
    left = club.left
    club.type("more_time", seconds=60)
    club.type("instead", count=2)
    assert 100 < club.left - left <= 120
    club.say("nominate", player="Gus")
    club.say("instead", player="Jo")
    assert [each["text"] for each in club.view("Ben")["prompts"] if each["kind"] == "confirm"] == [
        "Does Ben nominate Jo?"
    ]


def test_a_retraction_falls_on_the_last_order_and_not_on_anothers_move(club):
    left = club.left
    club.type("more_time", seconds=60)
    club.type("undo")
    assert (club.left <= left, fouls(club)) == (True, {"Eli": 1})
    club.type("foul", player="Gus")
    club.pick("Ben", "nominate", "Hal")
    club.type("undo")
    assert (fouls(club), nominated(club)) == ({"Eli": 1}, ["Hal"])
    club.type("fouls")
    assert club.type("cancel") == "There is nothing to cancel."


def test_two_requests_in_a_sentence_get_one_reply_and_a_refusal_stops_the_orders_after_it(day):
    both = day.say("pause", then=said("gang_left"))
    assert both == "Paused. The Mafia began with 1, and one is left."
    assert day.say("today", then=said("explain", missing="role")).endswith("discussion. Which role?")
    assert "left the rest" in day.type("foul", player="Ben", then=said("resume"))
    assert day.public["paused"]


@pytest.mark.parametrize("language", [each.code for each in built_in_languages()])
def test_an_order_with_words_unexplained_is_asked_about_and_each_is_read_back(language):
    worded = set()
    orders = [name for name, each in DEFINITIONS.items() if each.kind in ("order", "retraction")]
    for name in orders:
        table = TypingTable(10, "sport", settings={"language": language})
        table.config.machine.is_box = True
        table.config.machine.kept_games = [Saved(Room("ABCD"))]
        if name in ("start", "add_bot", "remove_bot"):
            table.send("Ana", type="manage", action="add_bot")
        elif name in ("vote", "ask_bot"):
            table = TypingTable(6, settings={"language": language}, first_night_kill=False)
            table.send("Ana", type="manage", action="add_bot")
            table.start().reach("discussion")
        else:
            table.start().reach("speech").pick("Ana", "nominate", "Cy")
            table.send("Ana", type="command", name="foul", player=table.player("Cy")["id"])
        if name in ("resume", "cancel"):
            table.command("pause" if name == "resume" else "end_game")
        slots = example_slots(name) | {"role": "detective", "seconds": 20, "value": "together"}
        slots = {slot: slots[slot] for slot in DEFINITIONS[name].slots if slot in slots and slot != "step"}
        slots |= {"player": "Dee"} if name == "nominate" else {}
        slots |= {"player": table.public["players"][-1]["name"]} if name == "ask_bot" else {}
        slots |= {"role": "don"} if name == "remove_role" else {}
        before = table.finish_speaking().public, table.show.choices.preferences
        question = table.type(name, unexplained="not", **slots)
        assert question.endswith("?"), (name, question)
        assert (table.public, table.show.choices.preferences) == before
        table.ears.meaning = said("yes")
        table.send("Ana", type="request", text="yes")
        worded.add(table.show.language.current.written(table.show.typed_requests.exchange.reply))
    assert len(worded) > len(orders) - 6


def test_no_question_changes_anything(day):
    day.command("pause")
    before = day.finish_speaking().store.files[-1], day.store.preferences, day.left
    with day.show.transaction():
        for request in every_question(NAMES[:2], ["doctor", "mafia"]):
            day.show.listening.heard(request)
    assert (day.store.files[-1], day.store.preferences, day.left) == before
    assert not day.prompt("Ana", "confirm")


def test_an_answer_that_would_talk_over_a_defence_is_only_shown(day):
    day.pick("Ben", "nominate", "Cy")
    day.command("vote")
    heard = list(day.reach("defence").said)
    assert day.type("nominees") == "Nominated on day 1: Cy."
    assert day.said == heard


def test_every_command_has_a_definition_that_an_understander_can_give():
    assert DEFINITIONS.keys() - COMMANDS.keys() == {"same", "instead"}


def test_the_manual_names_every_request():
    manual = (Path(__file__).parents[2] / "docs" / "requests.md").read_text(encoding="utf-8")
    assert [name for name in DEFINITIONS if f"`{name}`" not in manual] == []
