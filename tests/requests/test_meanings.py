# ruff: noqa: RUF001
"""Whole meanings: kinds, signs, second requests, and what must be asked about."""

from pathlib import Path

import pytest

from narrator.cli.understand import all_fields, main_fields
from narrator.daemon.audio.interpreter import grammar_for, request_of
from narrator.game.options import OPTIONS
from narrator.requests.lessons import learned_file
from narrator.show.commands import DEFINITIONS
from narrator.words.language import built_in_languages, find_language
from tests.benchmarks import understanding as benchmark
from tests.benchmarks.understanding import meaning_of
from voice_models.understanding.classifier import fit
from voice_models.understanding.labels import Label
from voice_models.understanding.learning import load

SEATS = {
    "en": "Ana Boris Chen Dee Eli Fay Gus Hal Ivy Jo",
    "es": "Ana Beto Inés Diego José Francisco Luz Marta Nuria Juan",
    "ru": "Анна Борис Алёна Пётр Павел Александр Лев Любовь Илья Юля",
}
MEANINGS = {
    "en": """
        second foul for Eli => foul player=Eli
        third foul for number five => foul player=Eli
        that's foul number three for Eli => foul player=Eli
        two fouls for Eli => foul count=2 player=Eli
        reduce the timer by one minute => less_time seconds=60
        shorten the discussion by one minute => less_time seconds=60
        take thirty seconds off => less_time seconds=30
        cancel the two minute timer => cancel
        take a foul off Eli => unfoul player=Eli
        erase a foul for Boris => unfoul player=Boris
        remove the foul from Eli => unfoul player=Eli
        take Gus's foul back => unfoul player=Gus
        unnominate Boris => withdraw player=Boris
        set the timer for 1/2 a minute => set_time seconds=30
        set the timer for 1½ minutes => set_time seconds=90
        set the timer for 2 1/2 minutes => set_time seconds=150
        set the timer for two point five minutes => set_time seconds=150
        set the timer for three quarters of a minute => set_time seconds=45
        three more minutes => more_time seconds=180
        can we have another minute? => more_time seconds=60
        I nominate Boris, forget it => never_mind
        start the vote, actually no => never_mind
        I nominate not Boris but Chen => nominate player=Chen
        who's next => up_next
        can I just vote for myself => can deed=vote_self +
        do I have to vote => can deed=abstain -
        is Ana out => status player=Ana -
        are the votes secret => rule option=ballots value=secret +
        who voted for Ana on day one => votes day=1 target=Ana
        am I nominated => nominees player=@me +
        just one mafia next game => set_role count=1 role=mafia
        three mafia => set_role count=3 role=mafia
        no reveals next game => set_option option=reveal_roles value=false
        make the days shorter => set_option option=discussion_seconds step=less
        keep it kid friendly => set_option option=theme value=gentle
        Hal is leaving => leave player=Hal
        and Boris? => same player=Boris
        not Boris, Chen => instead player=Chen
        add a minute and tell me who is nominated => more_time seconds=60; nominees
        fouls for Gus and Hal => foul player=Gus; foul player=Hal
        swap the doctor for a witch => remove_role role=doctor; add_role role=witch
        wait, who is alive => status
        Hello. => hello
        start afresh => afresh
        go back to the old game => old_game
        switch off => switch_off
        the children saw the foxes => none
        slowly he reached over his => none
        of the united states is => none
        hold on, the doorbell went => pause
        what's the Wi-Fi? => wifi
        how do we join => join
        don't switch off => never_mind
        the wifi is down => mishap trouble=disconnected
        start over => redeal
        play again => start
        turn off the music => cannot wish=music
        stop => pause
    """,
    "es": """
        tercera falta para el quinto => foul player=José
        quítale treinta segundos al reloj => less_time seconds=30
        resta treinta segundos => less_time seconds=30
        pon tres cuartos de minuto => set_time seconds=45
        pon uno coma cinco minutos => set_time seconds=90
        danos un minuto más y medio => more_time seconds=90
        ¿quién sigue? => up_next
        a Beto no, a Inés => instead player=Inés
        falta para Beto, digo, para Inés => foul player=Inés
        añade un minuto y dime quién está nominado => more_time seconds=60; nominees
        me oyes => hello
        empieza de cero => afresh
        vuelve a la partida anterior => old_game
        apágate => switch_off
        ¿cuál es el wifi? => wifi
        empieza de nuevo => start
        apaga la música => none
    """,
    "ru": """
        четвёртый фол Борису => foul player=Борис
        сократи время на тридцать секунд => less_time seconds=30
        убавь тридцать секунд => less_time seconds=30
        минус фол пятому => unfoul player=Павел
        поставь три четверти минуты => set_time seconds=45
        можно ещё две минуты? => more_time seconds=120
        выставляю пятого, нет, шестого => nominate player=Александр
        выставляю не Бориса а Павла => nominate player=Павел
        фол пятому, хотя нет => never_mind
        пятого выставляет Борис => nominate by=Борис player=Павел
        кто вчера голосовал против Льва => votes day=-1 target=Лев
        привет => hello
        начни с чистого листа => afresh
        верни старую игру => old_game
        выключись => switch_off
        какой вайфай? => wifi
        новая игра => start
        выключи музыку => none
    """,
}
WAYS = [("en", True), ("en", False), ("es", False), ("ru", False)]


@pytest.mark.parametrize(("code", "encoder"), WAYS)
def test_each_sentence_has_its_meaning(seat, code, encoder):
    understander = seat(code, SEATS[code].split(), encoder)
    wanted = dict(line.strip().split(" => ") for line in MEANINGS[code].strip().splitlines())
    assert {text: meaning_of(understander.understand(text)) for text in wanted} == wanted


@pytest.mark.parametrize(("text", "left"), [("give Boris a foul Chen", "chen"), ("nominate Boris 40", "40")])
@pytest.mark.parametrize("encoder", [True, False])
def test_what_is_left_over_in_an_order_is_asked_about(seat, encoder, text, left):
    understood = seat(encoder=encoder).understand(text)
    assert left in understood.unexplained.split()
    assert not understood.complete


@pytest.mark.parametrize(("code", "encoder"), WAYS)
def test_no_question_of_the_benchmark_is_carried_out_as_an_order(seat, code, encoder):
    folder = Path(benchmark.__file__).with_name("requests") / "asks"
    rows = list(benchmark.results(seat(code, encoder=encoder), folder, find_language(code)))
    questions = [row for row in rows if getattr(DEFINITIONS.get(row[1].split()[0]), "kind", "") == "question"]
    assert len(questions) > 20
    assert [row[0] for row in questions if row[3] == "wrong_action"] == []


@pytest.mark.parametrize(
    ("code", "encoder", "least"), [("en", True, 90), ("en", False, 90), ("es", False, 80), ("ru", False, 80)]
)
def test_the_plain_requests_are_understood(seat, code, encoder, least):
    folder = Path(benchmark.__file__).with_name("requests") / "held_out"
    rows = list(benchmark.results(seat(code, encoder=encoder), folder, find_language(code)))
    requests = benchmark.figures([row for row in rows if row[1] != "none"])
    assert requests["right"] >= least
    assert requests["wrong_action"] <= 3
    assert benchmark.figures([row for row in rows if row[1] == "none"])["wrong_action"] <= 8


@pytest.mark.parametrize(("code", "encoder"), WAYS)
def test_talk_of_other_things_is_no_request(seat, code, encoder):
    folder = Path(benchmark.__file__).with_name("requests") / "off_topic"
    rows = list(benchmark.results(seat(code, encoder=encoder), folder, find_language(code)))
    assert benchmark.figures(rows)["right"] >= 96


@pytest.mark.parametrize("language", built_in_languages(), ids=lambda language: language.code)
def test_what_ships_was_learned_from_todays_examples_and_has_every_request_and_option(language):
    """If this fails, run `python -m recipes.understanding.fit`."""
    assert list(learned_file(language).parent.iterdir()) == [learned_file(language)]
    assert grammar_for(language)["examples"] == {}
    labels = [Label.of(each) for each in load(learned_file(language)).request.labels.tolist()]
    assert {label.command for label in labels} >= DEFINITIONS.keys()
    for command in ("rule", "set_option"):
        assert {each.choices.get("option") for each in labels if each.command == command} >= OPTIONS.keys()


def test_added_labels_leave_the_scores_of_the_others_as_they_were():
    old = [([["open", "door"]], "open"), ([["shut", "door"]], "shut")] * 20
    new = [([["shut", "down"]], "off")] * 40
    first = fit(old, {"open": ["door", "open"], "shut": ["door", "shut"]})
    both = first.with_labels_of(fit([(each, "") for each, _ in old] + new, {"": [], "off": ["off"]}, first))
    for features, label in (*old, *new):
        assert both.log_odds(features)[:2].tolist() == first.log_odds(features).tolist()
        assert both.labels[both.log_odds(features).argmax()] == label


def test_the_json_has_the_main_slots_unless_asked_for_all(seat):
    request = request_of(seat().understand("did Boris vote for Ana yesterday"), "")
    assert main_fields(request) == {"command": "votes", "player": "Boris"}
    assert all_fields(request) == {
        "command": "votes",
        "player": "Boris",
        "target": "Ana",
        "day": -1,
        "polar": True,
    }
