"""Proofreads every template of the built-in packs, in every language."""

import re
from collections import Counter
from functools import cache

import pytest

from narrator.game.events import Void
from narrator.game.roles import ROLES
from narrator.story.packs.kinds import FEATURES, KINDS
from narrator.story.packs.pack import THEMES, built_in
from narrator.story.samples import every_story
from narrator.story.text.template import SLOT, at_length, settle, slots_of
from narrator.story.wording.cast import Cast, Character
from narrator.story.wording.words import Words
from narrator.words.language import built_in_languages, english
from narrator.words.phrase import Listed, Said
from tests.story.games import evening, text, told, varied_logs, with_article
from tests.support.roles import FIRST_ROLES

pytestmark = pytest.mark.parametrize("theme", THEMES)
in_every_language = pytest.mark.parametrize("language", built_in_languages(), ids=lambda each: each.code)

VIOLENT = re.compile(
    r"\b(kill\w*|murder\w*|dead|deaths?|die[sd]?|dying|shoot\w*|shots?|guns?|fire[sd]|poison\w*|attack\w*"
    r"|blood\w*|hurt\w*|victims?|targets?|mafia|crime|graves?|bombs?|kni[fv]es?|hit|life|lives(?! at))\b",
    re.IGNORECASE,
)
TRADES = ("usher", "unicyclist")
# Two articles in a row, a contraction that was missed, or a letter of another alphabet.
SLIPS = {
    "en": r"(?i)\b(the|an?) (the|an?)\b",
    "es": r"\b([Aa]|[Dd]e) el\b|(?i:\b(el|la|del|al|una?) (el|la|los|las)\b)",
    "ru": "[A-Za-z]",
}
GENDERED = re.compile(r"\b(he|she|him|his|hers?|himself|herself|sir|madam|man|woman)\b", re.IGNORECASE)


def faults(line, language=None):
    line = re.sub("[“”«»„¿¡]", "", line)
    if re.search(r"[{}\[\]|=]|  | [,.]|,[,.]|\.\.|^\W|\bNone\b", line):
        yield "an empty or unfilled slot"
    if not (line[:1].isupper() and line.endswith((".", "!", "?"))):
        yield "not a sentence"
    if re.search(r"\b(\w+) \1\b", line.replace("Bahía Glu Glu", ""), re.IGNORECASE):
        yield "a doubled word"
    code = (language or english()).code
    if re.search(SLIPS[code], line):
        yield "a slip in its grammar"
    for word, noun in re.findall(r"\b([Aa]n?) ([\w-]+)", line) if code == "en" else ():
        if f"{word.lower()} {noun}" != with_article(noun):
            yield "a wrong article"


def samples_of(pack):
    """Two players, each with a trade, whose sounds or genders ask for different words."""
    if pack.language is english():
        return [{"trade": trade, "who": f"Ana the {trade}", "name": Said("Ana", "Ana")} for trade in TRADES]
    names = pack.language.text("stories.players").split(", ")
    players = [
        Character(name, name, None, gender) for name, gender in zip(names, ("female", "male"), strict=False)
    ]
    cast = Cast(players, pack.trades, Words(pack).grammar)
    return [cast.values(0), cast.values(1)]


@cache
def every_line(theme, language, but=()):
    """Each template filled in for each sample. A story is told in each town it suits."""
    pack, lines = built_in(theme, language), set()
    words = Words(pack)
    *_, other, third = (Said(name, name) for name in pack.language.text("stories.players").split(", "))
    for sample in samples_of(pack):
        values = sample | {"other": other, "third": third, "names": Listed((other, third)), "count": 2}
        for heading, story, home, _ in every_story(pack):
            if heading.startswith(but):
                continue
            towns = [home] if home else pack.towns if story.slots & set(FEATURES) else pack.towns[:1]
            for town in towns:
                given = values | town.values
                filled = words.render(words.sentences(story.text, given, True), given, "story")
                lines.update(line.text for line in filled)
    return lines


@cache
def plain_words(theme):
    pack = built_in(theme)
    words = [wording for wordings in pack.script.values() for wording in wordings]
    return (
        [SLOT.sub("X", settle(each, lambda _, said: " ".join(said.values()))) for each in words]
        + [
            Words(pack, one_night=one_night).about(role, what)
            for role in ROLES
            for what in ("blurb", "gist", "call")
            for one_night in (False, True)
        ]
        + [noun.text for role in pack.roles.values() for noun in (role.name, role.plural)]
    )


@in_every_language
def test_every_story_reads_as_clean_sentences(theme, language):
    assert [(fault, line) for line in every_line(theme, language) for fault in faults(line, language)] == []


@pytest.mark.parametrize("language", built_in_languages()[1:], ids=lambda each: each.code)
def test_a_game_in_another_language_reads_as_clean_sentences(theme, language):
    games = evening(built_in(theme, language), 2, "big-city", 14)
    lines = {line.text for passages, _ in games for _, lines in passages for line in lines}
    assert [(fault, line) for line in lines for fault in faults(line, language)] == []


def test_whole_games_read_as_clean_sentences(theme):
    passages = [passage for log in varied_logs() for passage in told(log, theme=theme)[0]]
    assert all(lines for event, lines in passages if event != Void())
    lines = {line.text for _, lines in passages for line in lines}
    assert [(fault, line) for line in lines for fault in faults(line)] == []


def test_every_plain_template_can_be_filled(theme):
    words = Words(built_in(theme))
    for key, wordings in words.pack.script.items():
        for turn, wording in enumerate(wordings):
            values = {slot: slot.title() for slot in slots_of(wording) if slot not in words.vocabulary}
            assert set(faults(text(words.state(key, turn, **values)))) <= {"not a sentence"}, key


@in_every_language
def test_no_sentence_is_in_two_stories(theme, language):
    words = Words(built_in(theme, language))
    masked = Counter(
        SLOT.sub("X", sentence).lower()
        for _, story, _, _ in every_story(words.pack)
        for sentence in words.grammar.sentences(at_length(story.text, True))
    )
    assert [sentence for sentence, count in masked.items() if count > 1] == []


@in_every_language
def test_sentences_are_short_enough_for_the_ear(theme, language):
    assert [line for line in every_line(theme, language) if len(line.split()) > 27] == []


def test_the_pack_is_complete(theme):
    pack = built_in(theme)
    assert pack.stories.keys() == KINDS.keys()
    assert len(pack.trades) >= 24
    assert len(pack.towns) > 10
    for town in pack.towns:
        assert town.values.keys() == {"town", *FEATURES}
        assert len(town.thread) >= 4
        assert town.payoff
    words = Words(pack)
    assert len({words.role(role) for role in ROLES}) == len(ROLES) == len(pack.roles)
    assert all(words.blurb(role) for role in ROLES)
    assert all(words.about(role.id, "call") for role in ROLES.values() if role.call)


@pytest.mark.parametrize("kind", ["death", "epitaph", "defence", "survival", "wrong", "right"])
def test_a_typed_trade_is_used_in_a_players_death_trial_and_survival(theme, kind):
    for heading, story, _, trade in every_story(built_in(theme)):
        if heading.split(": ")[-1] == kind:
            normal = at_length(story.text)
            assert trade in normal if trade else re.search(r"\{(trade|who)\}", normal), normal


def test_nobody_is_given_a_gender(theme):
    assert [
        line for line in [*every_line(theme, english()), *plain_words(theme)] if GENDERED.search(line)
    ] == []


def test_no_story_trade_or_minor_character_names_a_secret_role(theme):
    words = Words(built_in(theme))
    characters = [
        town.values[each].text for town in words.pack.towns for each in ("officer", "judge", "gossip")
    ]
    assert not {word for name in characters for word in name.split()} & {words.role(role) for role in ROLES}
    secret = [
        words.role(role) for role in FIRST_ROLES if role not in ("mafia", "villager", "jester", "pickpocket")
    ]
    pattern = re.compile(rf"\b({'|'.join([*secret, 'Sheriff', 'Nurse'])})s?\b", re.IGNORECASE)
    # These are told only once that card has been shown or claimed.
    lines = every_line(theme, english(), but=("detective_", "bluff_called", "moment_"))
    assert [line for line in [*lines, *words.pack.trades] if pattern.search(line)] == []


def test_only_the_gentle_pack_is_free_of_violence(theme):
    games = [line.text for log in varied_logs() for _, lines in told(log, theme=theme)[0] for line in lines]
    violent = {
        line for line in [*every_line(theme, english()), *plain_words(theme), *games] if VIOLENT.search(line)
    }
    assert bool(violent) == (theme != "gentle"), violent
