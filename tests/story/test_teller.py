import re
from dataclasses import replace
from typing import get_args

import pytest

from narrator.game import events
from narrator.game.events import Dawned, Deed, GameOver, Out, Verdict
from narrator.story.full_log import with_public_deeds
from narrator.story.packs.kinds import LENGTHS
from narrator.story.packs.pack import THEMES, built_in, load_pack
from narrator.story.teller import Character, Storyteller
from narrator.story.text.lines import PAUSE, seconds_aloud
from narrator.story.wording.shelf import MOST_REMEMBERED, StoryShelf
from narrator.story.wording.words import Words
from tests.story.games import log, rules, storyteller, text, told, varied_logs

VILLAGER, MAFIA = Out(1, "villager", "town"), Out(2, "mafia", "gang")


def dealt(teller, **changes):
    teller.tell(events.Dealt(rules(seats=len(teller.cast), **changes).briefing()))
    return teller


def with_stories(**stories):
    town = {"name": "Nowhere", "opening": "Hello."}
    data = {"keep_stories": False, "keep_towns": False, "keep_trades": False, "trades": ["baker"]}
    return dealt(storyteller(pack=load_pack(data | {"towns": town, "stories": stories}, "test")))


def facts(lines):
    return [line.text for line in lines if line.fact]


def out_by_vote(out, *totals):
    return Verdict(1, "out", out.seat, totals or ((out.seat, 3),), outs=(out,))


@pytest.mark.parametrize("length", LENGTHS)
def test_who_is_out_and_their_role_is_always_said_plainly(length):
    teller = dealt(storyteller(length=length))
    dawn = teller.tell(Dawned(1, (VILLAGER, Out(3, "doctor", "town"), Out(4)), True))
    assert facts(dawn) == [
        *("Ben is dead.", "Ben was a Villager.", "Dee is dead.", "Dee was the Doctor.", "Eli is dead."),
        "An attack was stopped in the night.",
    ]
    assert (dawn[0].cue, dawn[0].fact) == ("dawn", False)
    assert facts(teller.tell(replace(out_by_vote(MAFIA, (2, 3), (0, 1)), skips=2))) == [
        "The count: three votes for Cy, one for Ana and two to skip.",
        "The town votes out Cy.",
        "Cy was Mafia.",
    ]


def test_a_replay_says_the_same_and_explaining_the_rules_changes_nothing():
    first, _ = told(log(1))
    teller = storyteller()
    for event, lines in first:
        teller.tell(log(1)[0].briefing)
        teller.fixed_lines()
        assert teller.tell(event) == lines
    assert told(log(1), seed=2)[0] != first


def test_calls_in_full_are_word_for_word_and_can_be_rendered_ahead():
    for game in varied_logs():
        passages, teller = told(game)
        calls, fixed = {}, teller.fixed_lines()
        for event, lines in passages:
            if isinstance(event, events.NightFell):
                quick = event.quick
            if isinstance(event, events.Called | events.CallEnded):
                assert quick or calls.setdefault(event, lines) == lines
                # The voice renders a scene, and the words after it, while the last role is sent to sleep.
                lines = [] if quick and isinstance(event, events.Called) else lines
                assert all(line.kind == "script" and line.spoken in fixed for line in lines)


def test_the_last_look_never_urges_a_pick_that_could_spend_a_power():
    teller = dealt(storyteller())
    assert not any(re.search("pick|choose", text(teller.tell(events.LastLook()))) for _ in range(2))


def test_a_shared_phone_is_promised_no_time_and_no_button():
    teller = dealt(storyteller())
    teller.passed_round = True
    news = [events.NightFell(1, False, True), events.NightFell(2, False, True), events.LastCall()]
    for said in (text(teller.tell(event), "script") for event in news):
        assert "shared phone" in said
        assert not re.search("seconds|Done", said)


@pytest.mark.parametrize(
    ("votes", "end"),
    [
        ((3, 2, 1, 1), "one for Cy and one for Dee."),
        ((3, 2, 1, 1, 1), "one for Cy and two elsewhere."),
        ((2, 2, 2, 2, 1, 1), "two for Dee and two elsewhere."),
    ],
)
def test_a_count_hides_no_leader_and_no_lone_player(votes, end):
    assert facts(dealt(storyteller()).tell(Verdict(1, "tie", None, tuple(enumerate(votes)))))[0].endswith(end)


def test_those_who_voted_for_someone_are_not_then_against_them():
    verdict = replace(out_by_vote(VILLAGER, (1, 2)), ballots=((0, 1), (2, 1)))
    assert facts(dealt(storyteller()).tell(verdict))[1] == "Ana and Cy voted to put Ben out."


def test_a_lover_goes_of_a_broken_heart():
    verdict = replace(out_by_vote(VILLAGER), outs=(VILLAGER, MAFIA))
    assert "Cy is out as well, of a broken heart." in facts(dealt(storyteller(), cupid=1).tell(verdict))


@pytest.mark.parametrize(("seats", "said"), [(5, "the Pixie, who spirits"), (10, "the Pixies, who spirit")])
def test_one_pixie_is_not_several(seats, said):
    deal = events.Dealt(rules("family", seats).briefing())
    assert said in text(storyteller("gentle", seats).tell(deal))


def test_instructions_shrink_once_heard():
    teller = dealt(storyteller(length="brief"))
    first, second = (text(teller.tell(events.NightFell(night, True, True))) for night in (1, 2))
    assert "close your eyes" in second
    assert len(second) < len(first)


@pytest.mark.parametrize(("option", "said"), [(False, "straight face"), (True, "may still talk")])
def test_the_eliminated_are_told_how_to_behave_only_once_the_game_is_seen_to_go_on(option, said):
    teller = dealt(storyteller(), ghosts_talk=option)
    assert said not in text(teller.tell(Dawned(1, (VILLAGER,), False)))
    assert said in text(teller.tell(events.NotesGiven()))
    teller = dealt(storyteller(), ghosts_talk=option)
    assert said not in text(teller.tell(out_by_vote(VILLAGER)))
    assert said in text(teller.tell(events.NightFell(2, True, True)))


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("preset", ["classic", "judge-1"])
def test_ten_games_hardly_repeat_and_the_tenth_still_has_stories(theme, preset):
    heard, sentences = [], []
    for game in range(10):
        passages, teller = told(log(game, preset), theme=theme, seed=game, heard=heard)
        heard = teller.heard
        story = [line.text for _, lines in passages for line in lines if line.kind == "story"]
        for value in (*teller.trades, *(each.name for each in teller.cast)):
            story = [line.replace(value, "X") for line in story]
        assert len(set(story)) == len(story) > 25
        sentences += story
    assert len(set(sentences)) > 0.97 * len(sentences)


def test_what_was_heard_is_bounded_and_stories_return_in_time():
    heard = ["old"] * MOST_REMEMBERED
    for game in range(40):
        passages, teller = told(log(2, "quick", 5), seed=game, heard=heard)
        heard = teller.heard
        assert all(text(lines, "story") for event, lines in passages if getattr(event, "outs", ()))
    assert len(heard) == MOST_REMEMBERED


def test_every_story_is_told_before_any_returns_and_then_the_oldest_does():
    pack = load_pack(
        {"keep_stories": False, "stories": {"town_wins": [f"Win {n}." for n in range(30)]}}, "test"
    )
    heard, wins = [], []
    for game in range(60):
        shelf = StoryShelf(Words(pack), game, heard)
        wins.append(text(shelf.draw("town_wins")))
        heard = shelf.heard
    assert len(set(wins[:30])) == 30
    assert wins[30:] == wins[:30]
    assert len([mark for mark in heard if mark != "-"]) == 30


def test_a_kind_that_runs_dry_leaves_the_plain_facts():
    teller = with_stories(death=["Oh, {name}. What a pity.", "Alas, {name}. What a pity."])
    dawns = [teller.tell(Dawned(1, (Out(seat),), False)) for seat in range(3)]
    assert [bool(text(lines, "story")) for lines in dawns] == [True, False, False]
    assert facts(dawns[2]) == ["Cy is dead."]


@pytest.mark.parametrize("theme", THEMES)
def test_a_normal_dawn_is_short_and_the_lengths_differ(theme):
    totals = []
    for length in LENGTHS:
        passages = [each for game in range(10) for each in told(log(game), theme=theme, length=length)[0]]
        dawns = [seconds_aloud(lines) for event, lines in passages if isinstance(event, Dawned)]
        assert length == "theatrical" or max(dawns) < 23
        totals.append((sum(dawns), sum(seconds_aloud(lines) for _, lines in passages)))
    assert all(brief < normal < theatrical for brief, normal, theatrical in zip(*totals, strict=True))


def test_the_thread_develops_by_night_and_is_paid_off_last():
    town = {"name": "Ely", "opening": "Start.", "thread": ["One.", "Two."], "payoff": "End of {town}."}
    passages, _ = told(log(1), pack=load_pack({"towns": [town]}, "test"))
    said = [line.text for _, lines in passages for line in lines]
    assert [line for line in said if line in ("Start.", "One.", "Two.")] == ["Start.", "One.", "Two."]
    assert said[-1] == "End of Ely."


def test_stories_call_back_to_public_play():
    teller = with_stories(
        nominated_victim="{other} named {name}.",
        spared_victim="{name} had been spared.",
        narrow_escape="Close, {name}.",
        wrong_run="That's {count} in a row.",
        right_at_last="At last.",
    )
    script = [
        (events.Nominated(0, 3), ""),
        (out_by_vote(VILLAGER, (1, 3), (4, 2)), "Close, Eli."),
        (Dawned(2, (Out(3),), False), "Ana named Dee."),
        (Dawned(2, (Out(4),), False), "Eli had been spared."),
        (out_by_vote(Out(5, "doctor", "town")), "That's two in a row."),
        (out_by_vote(MAFIA), "At last."),
    ]
    assert [(event, text(teller.tell(event), "story")) for event, _ in script] == script


def test_asides_are_spread_over_the_days():
    teller = dealt(storyteller())
    for day in (1, 2, 3):
        speeches = [
            events.Spoke(seat, stance, 9) for seat, stance in enumerate(("suspect", "trust", "defend"))
        ]
        teller.tell(events.DiscussionOpened(day, 60))
        assert sum(bool(text(teller.tell(speech), "story")) for speech in speeches) == 1


def test_a_hidden_role_gets_a_story_that_passes_no_judgment():
    teller = with_stories(wrong="Wrong.", right="Right.", banished="Gone.")
    assert text(teller.tell(out_by_vote(Out(1))), "story") == "Gone."


@pytest.mark.parametrize("name", ["{who}", "{0.__class__}", "[x]", "a. B! c", r"\1 \g<0>", "}{", "%s"])
def test_a_name_or_trade_is_only_ever_text(name):
    teller = with_stories(death="{name} was a {trade}. Goodbye.")
    teller.cast = [Character(name, "Zed", name + " x"), *teller.cast[1:]]
    story = [line for line in teller.tell(Dawned(1, (Out(0),), False)) if line.kind == "story"]
    assert re.fullmatch(rf"{re.escape(name)} was an? {re.escape(name)} x\.", story[0].text)
    assert story[0].spoken.startswith("Zed was a")
    assert len(story) == 2


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("an actor", "an actor"),
        ("The  Umpire.", "an Umpire"),
        ("unicyclist", "a unicyclist"),
        ("?", "a baker"),
    ],
)
def test_a_typed_trade_is_tidied_and_gets_its_article(typed, said):
    teller = with_stories(defence="Here is a {trade}.")
    teller.cast = [Character("Ana", "Ana", typed), *teller.cast[1:]]
    assert text(teller.tell(events.FloorGiven(0, 20)), "story") == f"Here is {said}."


def test_given_trades_are_distinct_and_leave_typed_ones_alone():
    cast = [Character("Ana", "Ana", "Baker"), *(Character(str(seat), "x") for seat in range(23))]
    trades = Storyteller(Words(built_in("mafia")), cast, 1).trades
    assert trades[0] == "Baker"
    assert len({trade.lower() for trade in trades}) == 24


def test_the_narrator_pauses_before_the_name():
    teller = with_stories(death="They found {name}. Poor {name}.")
    story = [line for line in teller.tell(Dawned(1, (VILLAGER,), False)) if line.kind == "story"]
    assert [line.spoken for line in story] == [f"They found{PAUSE}Ben.", "Poor Ben."]
    assert story[0].text == "They found Ben."


@pytest.mark.parametrize(
    ("stance", "target", "role", "heard"),
    [
        ("suspect", 1, None, "Ben"),
        ("trust", 1, None, "Ben"),
        ("claim_guilty", 1, "doctor", "the Doctor"),
        ("claim_clear", 1, "doctor", "the Doctor"),
        ("claim_role", None, "villager", "a Villager"),
        ("claim_card", 1, "doctor", "Ben is the Doctor"),
    ],
)
def test_a_persons_statement_is_told_with_no_story(stance, target, role, heard):
    (line,) = dealt(storyteller()).tell(events.Spoke(0, stance, target, role=role, by_person=True))
    assert "Ana" in line.text
    assert heard in line.text


@pytest.mark.parametrize("stance", sorted(set(get_args(events.Stance)) - {"claim_role", "claim_card"}))
def test_a_computer_player_can_say_anything(stance):
    teller = dealt(storyteller())
    for reason in get_args(events.Reason):
        for target, about in ((1, 2), (1, None), (None, None)):
            said = " ".join(facts(teller.tell(events.Spoke(0, stance, target, reason, about))))
            assert "Ana" in said
            assert ("Ben" in said) == (target is not None)


def test_no_defence_is_heard_twice_in_a_game_and_games_differ():
    games = []
    for seed in (1, 2):
        teller = dealt(storyteller(seed=seed))
        games.append([facts(teller.tell(events.Spoke(0, "defend")))[0] for _ in range(24)])
        assert len(set(games[-1])) == 24
    assert games[0] != games[1]


def test_the_screens_show_every_deed_and_the_awards_that_are_said():
    for game in (each for each in varied_logs() if each[0].briefing.options["pace"] != "brisk"):
        passages, teller = told(game)
        recap, said = teller.recap(game[-1]), text(passages[-1][1])
        played = [chapter for chapter in recap.timeline if chapter.title != "The deal"]
        assert 1 <= len({award.name for award in recap.awards}) == len(recap.awards) <= 3
        assert all(f"{each.title} goes to {each.name}, {each.why}." in said for each in recap.awards)
        timeline = with_public_deeds(game[-1], game).timeline
        kept = [deed for deed in timeline if deed.what not in ("vote", "nominate")]
        jailers = {seat for seat, role in enumerate(game[-1].dealt) if role == "jailer"}
        jailings = sum(d.what == "protect" and not d.outcome and d.actors[0] in jailers for d in kept)
        assert sum(len(chapter.lines) for chapter in played) == len(kept) - jailings
        assert [deed for deed in timeline if deed in game[-1].timeline] == list(game[-1].timeline)
        assert len({chapter.title for chapter in played}) == len(played)


def test_awards_are_earned_from_the_record():
    roles = ("detective", "doctor", "mafia", "villager")
    cards = tuple(Out(seat, role, "gang" if role == "mafia" else "town") for seat, role in enumerate(roles))
    deeds = (
        Deed(1, True, "check", (0,), (2,), "guilty"),
        Deed(1, True, "protect", (1,), (3,), "saved"),
        Deed(1, True, "kill", (2,), (3,), "saved"),
        Deed(1, False, "vote", (3,), (2,), "gang"),
        Deed(1, False, "verdict", (), (2,), "out"),
    )
    recap = storyteller(seats=4).recap(GameOver("town", (0, 1, 3), cards, roles, (0, 1, 3), deeds))
    assert recap.timeline[0].lines == [
        "Ana checked Cy, who read guilty.",
        "Cy went after Dee, and failed.",
        "Ben had protected Dee, just in time.",
    ]
    assert [(award.name, award.why) for award in recap.awards] == [
        ("Ben", "for coming to the rescue once"),
        ("Ana", "whose checks found the Mafia once"),
        ("Dee", "for still being here"),
    ]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("result", sorted(set(get_args(events.Result)) - {"alone"}))
def test_every_ending_has_a_story_and_a_plain_result(theme, result):
    cards = (Out(0, "jester", "alone"), VILLAGER, MAFIA, Out(3, "cupid", "town"))
    over = GameOver(result, (0, 1, 2), cards, tuple(card.role for card in cards), (1, 2), ())
    lines = storyteller(theme, seats=4).tell(over)
    assert (lines[0].fact, lines[1].kind) == (False, "story")
    assert facts(lines)[0] == Words(built_in(theme)).result(result) + "."


def test_a_line_that_was_never_written_is_named_with_its_file():
    with pytest.raises(LookupError, match=r"no `truce` under \[script\] in words/en/stories/common.toml"):
        Words(built_in("mafia")).say("script.truce")
