"""`[role.ID]` in house rules."""

import os
import subprocess
import sys
from random import Random

import pytest

from narrator.cli.reading.house_rules import read_setup
from narrator.game.role import Power
from narrator.game.roles import ROLES, STANDARD_ROLES, invented_roles
from narrator.game.roles.writer import as_house_rules
from narrator.words.language import WordedError
from tests.support.invented import invented_tables

TEXT = """[roles]
sniper = 1

[role.sniper]
name = "Sniper"
side = "town"

[[role.sniper.power]]
verb = "snipe"
does = ["pierce"]
uses = 2

[[role.sniper.power]]
verb = "peek"
does = ["inspect"]
nights = "even"
"""
SIDE = 'side = "town"'


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "house.toml").write_text(text, encoding="utf-8")
        return read_setup(str(tmp_path / "house.toml"), ())

    return read


def test_a_role_is_dealt_like_any_other(read):
    rules = read(TEXT).rules(8)
    assert rules.counts["sniper"] == 1
    assert rules.roles["sniper"].powers[0] == Power("snipe", ("pierce",), uses=2, invented=True)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("sniper = 1", "snipr = 1", 'line 2: .* nearest is "sniper"'),
        ("sniper", "doctor", "line 4: doctor is a built-in role"),
        ("sniper", "lives", "line 4: lives already means something else"),
        (SIDE, 'about = "a\\u202eb"', "line 6: .* can't be shown"),
        ("role.sniper]", 'role."a\\u202eb"]', r"line 4: .*a\\u202eb"),
        ("side", "sied", 'line 6: role sniper: .* nearest is "side"'),
        ("town", "twon", 'line 6: .* nearest is "town"'),
        ("town", "alone", "line 6: .* needs wins"),
        (SIDE, 'wins = "last"', 'line 6: .* only for side = "alone"'),
        (SIDE, 'like = "docter"', 'line 6: .* nearest is "doctor"'),
        (SIDE, 'like = "pickpocket"', "line 6: .* pickpocket .*only in"),
        (SIDE, 'becomes = "mafia"', "line 6: .* needs when"),
        (SIDE, 'when = "attacked"', "line 6: .* needs becomes"),
        (SIDE, 'when = "attacked"\nbecomes = "sniper"', "line 7: .* leads back"),
        (SIDE, 'like = "cursed"\nside = "gang"', "line 4: .* a gang role never changes"),
        (SIDE, 'side = "alone"\nwins = "quarry"', "line 7: .* does follow"),
        (SIDE, 'side = "alone"\nwins = "charmed"', "line 7: .* does charm"),
        (SIDE, 'becomes = "mafia"\nwhen = "followed_out"', "line 7: .* does follow"),
        ("pierce", "peirce", 'line 10: .* nearest is "pierce"'),
        ("pierce", "kill", "line 10: .* Use attack"),
        ('"pierce"', '"pierce", "pierce"', "line 10: .* pierce twice"),
        ("uses = 2", "uses = 12", "line 11: .* 1 to 9"),
        ("uses = 2", 'whom = "dead"', "line 11: .* only with inspect"),
        ("role.sniper.power", "power", "line 8: a power's heading names its role"),
        ('sniper.power]]\nverb = "peek', 'snipr.power]]\nverb = "peek', 'line 13: "snipr" .* "sniper"'),
        ("[role.sniper]", "[role.snipper]", 'line 8: "sniper" has no .* "snipper"'),
        ('verb = "peek"\n', "", "line 13: .* needs a verb"),
        ("peek", "snipe", "line 14: .* two powers"),
        ("peek", "kill", "line 14: .* shared verb"),
        ("even", "evn", 'line 16: .* nearest is "even"'),
    ],
)
def test_a_mistake_gets_its_line_its_cause_and_the_nearest_word(read, old, new, message):
    with pytest.raises(WordedError, match=message):
        read(TEXT.replace(old, new))


@pytest.mark.parametrize(
    ("counts", "name"), [("sniper = 1", "seer_of_all"), ("sniper = 1\nsniper2 = 1", "sniper2")]
)
def test_a_role_needs_no_heading_if_it_is_dealt_or_like_no_other(read, counts, name):
    text = TEXT.replace("sniper = 1", counts) + f'[[role.{name}.power]]\nverb = "watch"'
    assert list(read(text).roles) == ["sniper", name]


def test_roles_that_are_written_out_read_back_the_same(read):
    likes = {f"my_{name}": {"like": name} for name in STANDARD_ROLES}
    for tables in (likes, *(invented_tables(Random(seed), 8) for seed in range(10))):
        roles = invented_roles(tables)
        assert read(as_house_rules(roles.values())).roles == roles


def test_a_role_may_know_any_built_in_role(read):
    for name in ROLES:
        assert read(TEXT.replace(SIDE, f'knows = "{name}"')).rules(8).roles["sniper"].knows == name


def test_what_no_longer_fits_is_not_inherited():
    roles = invented_roles(
        {"a": {"like": "godfather", "side": "town"}, "b": {"like": "jester", "side": "gang"}}
    )
    assert (roles["a"].leads_gang, roles["b"].wins, roles["b"].reads) == (False, None, "guilty")


def test_printed_rules_keep_a_name_whatever_the_systems_encoding(read, tmp_path):
    setup = read(TEXT.replace('"Sniper"', '"Снайпер"'))
    command = [sys.executable, "-m", "narrator", "rules", str(tmp_path / "house.toml")]
    printed = subprocess.run(
        command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True, check=True
    )
    assert read(printed.stdout.decode()) == setup
