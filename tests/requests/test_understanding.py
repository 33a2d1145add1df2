# ruff: noqa: RUF001
import pytest

from narrator.cli.understand import main_fields
from narrator.daemon.audio.interpreter import request_of
from narrator.requests.names import built_in_presets, built_in_roles
from narrator.requests.phrases import phrases, wake_words
from narrator.show.commands import DEFINITIONS
from narrator.words.language import find_language
from voice_models.understanding.understander import MOST_LETTERS

CODES = ("en", "es", "ru")


def read(understander, text, **options):
    """As `narrator understand --json` gives it."""
    slots = main_fields(request_of(understander.understand(text, **options), text))
    return (command, *sorted(slots.items())) if (command := slots.pop("command")) else None


@pytest.mark.parametrize("code", CODES)
def test_every_fixed_phrase_works_with_or_without_the_wake_word(seat, code):
    understander, language = seat(code), find_language(code)
    for command, said in phrases(language).items():
        for text in said:
            for wake in ("", *wake_words(language)):
                understood = understander.understand(f"{wake}, {text}!")
                assert understood.command == (command if command in DEFINITIONS else None)
            if command not in DEFINITIONS:
                assert understander.reply(text).command == command


@pytest.mark.parametrize(
    ("code", "explain", "play"),
    [
        ("en", "what does the {} do", "switch to {} mode"),
        ("es", "qué hace el {}", "cambia al modo {}"),
        ("ru", "что делает {}", "включи режим {}"),
    ],
)
def test_every_role_and_preset_can_be_named(seat, code, explain, play):
    understander, language = seat(code), find_language(code)
    for role, (name, *_) in built_in_roles(language, None).items():
        assert read(understander, explain.format(name)) == ("explain", ("role", role)), name
    for preset, (name,) in built_in_presets(language).items():
        assert read(understander, play.format(name)) == ("preset", ("preset", preset)), name


@pytest.mark.parametrize(
    ("code", "text", "seconds"),
    [
        ("en", "set the timer to two and a half minutes", 150),
        ("en", "set the timer to a minute and a half", 90),
        ("en", "set the timer to half a minute", 30),
        ("en", "set the timer to 2:30", 150),
        ("en", "set the timer to one minute forty five", 105),
        ("en", "set the timer to a hundred and twenty seconds", 120),
        ("en", "set a 5-minute timer", 300),
        ("en", "set the timer to five", 300),
        ("en", "give us two more", 120),
        ("en", "set the timer for two minutes, no, three minutes", 180),
        ("en", "give us another thirty", 30),
        ("es", "pon el reloj en dos minutos y medio", 150),
        ("es", "pon el reloj en treinta y cinco segundos", 35),
        ("es", "danos un par de minutos más", 120),
        ("es", "danos otro minuto", 60),
        ("ru", "поставь таймер на две с половиной минуты", 150),
        ("ru", "поставь таймер на полторы минуты", 90),
        ("ru", "добавь минуты три", 180),
        ("ru", "добавь ещё минутку", 60),
    ],
)
def test_lengths_of_time(seat, code, text, seconds):
    assert seat(code).understand(text).slots == {"seconds": seconds}


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "Ana nominates Boris"),
        ("en", "Boris is nominated by Ana"),
        ("en", "number one nominates number two"),
        ("en", "Anna nominates Borris."),
        ("en", "Ana nominates Chen, no wait, Boris"),
        ("en", "Ana nomniates Boris"),
        ("es", "a Boris lo nomina Ana"),
        ("es", "Ana nomina al número dos"),
        ("ru", "Ана выставляет Бориса"),
        ("ru", "Бориса выставляет Ана"),
        ("ru", "первый выставляет второго"),
    ],
)
def test_who_nominates_whom(seat, code, text):
    understander = seat(code, ["Ana", "Boris", "Chen"])
    assert read(understander, text) == ("nominate", ("by", "Ana"), ("player", "Boris"))


@pytest.mark.parametrize(
    ("name", "text"),
    [("Юлия", "Юлии"), ("Павел", "Павлу"), ("Игорь", "Игорю"), ("Андрей", "Андрею"), ("Мария", "Маше")],
)
def test_declined_names(seat, name, text):
    understander = seat("ru", ["Юлия", "Павел", "Игорь", "Андрей", "Мария"])
    assert read(understander, f"дай слово {text}") == ("floor", ("player", name))


def test_names_that_are_words_respelled_or_long(seat):
    understander = seat("en", ["Will", "May", ("Siobhán", "Shivawn"), "Anna", "Anna Maria", "🦊"])
    for said, name in {"Will": "Will", "Shivawn": "Siobhán", "Anna Maria": "Anna Maria", "🦊": "🦊"}.items():
        assert read(understander, f"how did {said} vote") == ("votes", ("player", name))
    assert read(understander, "will you speak up") == ("louder",)
    assert read(understander, "may we have more time") == ("more_time",)


def test_a_tables_own_roles_and_its_themes_names(seat):
    understander = seat(
        roles={"sniper": ["Sharpshooter"]}, presets={"ours": ["Friday Special"]}, theme="werewolf"
    )
    assert read(understander, "add a sharpshooter") == ("add_role", ("role", "sniper"))
    assert read(understander, "what does the seer do") == ("explain", ("role", "detective"))
    assert read(understander, "add a werewolf") == ("add_role", ("role", "mafia"))
    assert read(understander, "let's play werewolf") == ("preset", ("preset", "werewolf"))
    assert read(understander, "let's play friday special") == ("preset", ("preset", "ours"))


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "do not give Chen a warning"),
        ("en", "I vote for Boris"),
        ("en", "kill Boris"),
        ("en", "nominate number nineteen"),
        ("en", "give Ludmila the floor for two minutes"),
        ("en", "how did Ludmila vote"),
        ("en", "what does the plumber do"),
        ("en", "pause " * MOST_LETTERS),
        ("en", " ?! "),
        ("es", "no le des la palabra a Chen"),
        ("ru", "не надо выставлять Чена"),
    ],
)
def test_nothing_is_guessed(seat, code, text):
    assert read(seat(code), text) is None


def test_a_missing_slot_is_asked_for_and_taken_bare(seat):
    understander = seat()
    asked = understander.understand("Ana wants to nominate")
    assert (asked.command, asked.missing) == ("nominate", "player")
    for reply in ("Boris", "number two", "um, it's Boris", "I nominate Boris"):
        assert understander.reply(reply, asked).slots == {"by": "Ana", "player": "Boris"}
    assert understander.reply("Boris ate all the crisps", asked).command is None
    assert understander.reply("never mind", asked).command == "cancel"
    timer = understander.understand("set the timer")
    assert [understander.reply(each, timer).slots["seconds"] for each in ("two minutes", "ninety")] == [
        120,
        90,
    ]


def test_names_that_sound_alike_are_asked_about_only_when_heard(seat):
    understander = seat("en", ["Jon", "John", "Ana"])
    assert read(understander, "nominate John") == ("nominate", ("player", "John"))
    asked = understander.understand("nominate John", heard=True)
    assert (asked.missing, asked.candidates) == ("player", ("Jon", "John"))
    assert understander.reply("the second one", asked, heard=True).slots == {"player": "John"}


@pytest.mark.parametrize(
    ("code", "question", "reply"),
    [("es", "quiero nominar", "al cuarto"), ("ru", "хочу выставить", "четвёртого")],
)
def test_a_bare_seat_in_other_languages(seat, code, question, reply):
    understander = seat(code, ["Ana", "Boris", "Chen", "Deepa"])
    assert understander.reply(reply, understander.understand(question)).slots == {"player": "Deepa"}


@pytest.mark.parametrize(
    ("code", "question"),
    [
        ("en", "how many fouls does number two have"),
        ("en", "has the vote started"),
        ("en", "what does undo do"),
        ("en", "is the game paused"),
        ("es", "cuántas faltas tiene el número dos"),
        ("ru", "сколько фолов у номера два"),
    ],
)
def test_asking_about_a_command_does_not_give_it(seat, code, question):
    command = seat(code).understand(question).command
    assert command is None or DEFINITIONS[command].kind == "question"
