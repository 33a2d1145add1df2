"""`narrator history` and `narrator league`."""

import csv
import json
import locale
import sys

import pytest

from narrator.cli.app import run
from narrator.daemon import wording
from narrator.saves.club.history import History
from narrator.saves.club.league import League
from narrator.saves.club.past import Points
from narrator.saves.club.regulars import LeagueSettings
from narrator.screens.public import league_view
from narrator.words.language import english
from tests.support.past_games import game, journals_of_the_release, keep, put_journals


@pytest.fixture
def narrator(tmp_path, monkeypatch, capsys):
    def call(*arguments, status=0):
        monkeypatch.setattr(wording, "_language", english())
        monkeypatch.setattr(sys, "argv", ["narrator", *map(str, arguments), "--data-dir", str(tmp_path)])
        with pytest.raises(SystemExit) as end:
            run()
        printed = capsys.readouterr()
        assert end.value.code == status, printed.err
        return printed.err if status else json.loads(printed.out) if "--json" in arguments else printed.out

    return call


@pytest.fixture
def season(tmp_path):
    keep(
        tmp_path,
        game("town", "2026-01-02", (0, 2), Ana="villager", Bob="villager", Cy="mafia", Dee="minion"),
        game("mafia", "2026-02-06", (1, 3), Ana="mafia", Robert="villager", Cy="jester", Dee="minion"),
        game("town", "2026-02-13", (2, 1), ANA="mafia", Robert="villager", Cy="villager"),
        game("town", "2026-02-20", Ana="villager", Bot="mafia"),
    )


def points(answer):
    return [(row["place"], row["name"], row["games"], row["points"]) for row in answer["players"]]


def test_the_table(narrator, season):
    assert narrator("league").splitlines() == [
        "The league, after 3 games",
        "Place  Name    Games  Wins  Points  As town  As gang  Alone",
        "    1  Ana         3     2    2.25      1/1      1/2    0/0",
        "    2  Robert      2     1    1.50      1/2      0/0    0/0",
        "    3  Bob         1     1    1.00      1/1      0/0    0/0",
        "    3  Dee         2     1    1.00      0/0      1/2    0/0",
        "    3  Cy          3     1    1.00      1/1      0/1    0/1",
    ]


def test_a_season_includes_its_first_day_and_can_be_kept(narrator, season):
    since = narrator("league", "--since", "2026-02-13", "--json")
    assert points(since) == [(1, "Cy", 1, 1), (1, "Robert", 1, 1), (3, "Ana", 1, 0)]
    assert [past["number"] for past in narrator("history", "--since", "2026-02-13", "--json")["games"]] == [
        3,
        4,
    ]
    narrator("league", "--season", "2026-02-13")
    assert narrator("league", "--json") == since
    assert narrator("league", "--season", "none", "--json")["games"] == 3


def test_two_names_are_merged_and_split(narrator, season):
    before = narrator("league", "--json")
    assert narrator("league", "--merge", "bob", "robert").startswith("Bob now counts as Robert.")
    assert points(narrator("league", "--json"))[:2] == [(1, "Robert", 3, 2.5), (2, "Ana", 3, 2.25)]
    assert "already count as one" in narrator("league", "--merge", "Robert", "Bob", status=2)
    assert narrator("league", "--split", "BOB", "--json") == before


def test_one_name_typed_in_several_ways_is_one_regular(narrator, tmp_path):
    ways = ["Chloe D'Arcy", "chlo\u00e9  d\u2019arcy", "Chlo\u0435 D'Arcy", "Chloé D'Arcy"]
    keep(tmp_path, *(game("town", **{name: "villager"}) for name in ways))
    assert points(narrator("league", "--json")) == [(1, "Chloé D'Arcy", 4, 4)]


@pytest.mark.parametrize(
    ("own", "plain"),
    [
        ("Søren", "Soren"),
        ("Łukasz", "lukasz"),
        ("Đurđa", "Durda"),
        ("Weiß", "Weiss"),
        ("Þórr", "Thorr"),
        ("Sæ", "Sae"),
    ],
)
def test_a_name_typed_without_its_own_letters_is_one_regular_until_split(narrator, tmp_path, own, plain):
    keep(tmp_path, game("town", **{plain: "villager"}), game("town", **{own: "villager"}))
    assert points(narrator("league", "--json")) == [(1, own, 2, 2)]
    if own not in ("Weiß", "Sæ"):  # no release has told these from their plain spellings
        assert len(narrator("league", "--split", own, "--json")["players"]) == 2
        assert points(narrator("league", "--merge", own, plain, "--json")) == [(1, plain, 2, 2)]
        assert len(narrator("league", "--split", own, "--json")["players"]) == 2


def test_spellings_that_an_earlier_release_knew_as_two_people_stay_two(narrator, tmp_path):
    keep(
        tmp_path,
        game("town", Bjørn="villager", Bjorn="mafia", Łucja="villager"),
        game("town", Bjorn="villager", Lucja="villager"),
        game("town", Lucy="villager"),
    )
    LeagueSettings({"Lucja": "Lucy"}).save(tmp_path)
    games = {row["name"]: row["games"] for row in narrator("league", "--json")["players"]}
    assert games == {"Bjørn": 1, "Bjorn": 2, "Łucja": 1, "Lucy": 2}


def test_two_people_of_one_name_are_kept_apart_until_merged(narrator, tmp_path):
    games = [game("town", Sam="villager") for _ in range(4)]
    for past, phone, answer in zip(games, "abbb", (0, 0, 2, 0), strict=True):
        past.seats[0].phone, past.seats[0].namesake = phone, answer
    keep(tmp_path, *games)
    assert points(narrator("league", "--json")) == [(1, "Sam (2)", 3, 3), (2, "Sam", 1, 1)]
    seats = [past["seats"][0] for past in narrator("history", "--json")["games"]]
    assert [(seat["name"], seat["regular"]) for seat in seats] == [("Sam", "Sam"), *[("Sam", "Sam (2)")] * 3]
    assert points(narrator("league", "--merge", "sam(2)", "Sam", "--json")) == [(1, "Sam", 4, 4)]


def test_points_are_house_rules(narrator, season, tmp_path):
    keep(tmp_path, *(game("town", points=Points(win=0.1), Eve="villager") for _ in range(3)))
    assert points(narrator("league", "--json"))[-1] == (6, "Eve", 3, 0.3)
    (tmp_path / "club.toml").write_text("win_points = 2\nbest_move_two = 0.4\n")
    again = narrator("league", "--rules", tmp_path / "club.toml", "--set", "best_move_three=0,75", "--json")
    assert points(again)[:3] == [(1, "Eve", 3, 6), (2, "Ana", 3, 4.4), (3, "Robert", 2, 2.75)]


@pytest.mark.parametrize("command", ["league", "history"])
def test_in_a_spreadsheet_a_name_stays_text(narrator, tmp_path, command):
    marked = ["=1+1", "+44", "-Al", "@me", "007", "1/2", "TRUE", "May 5", "Falso", "май 5"]
    plain = ['Al "Ace", Jr', "Мария", "May", "Mark 2"]
    keep(tmp_path, game("town", **dict.fromkeys(marked + plain, "villager")))
    assert "Wrote 14 rows" in narrator(command, "--language", "en", "--csv", tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {row["name"]: row["points"] for row in csv.DictReader(file)}
    assert rows == dict.fromkeys([*(f"'{name}" for name in marked), *plain], "1")


@pytest.mark.parametrize("command", ["league", "history"])
@pytest.mark.parametrize(
    ("language", "separator", "half"), [("en", ",", "0.5"), ("es", ";", "0,5"), ("ru", ";", "0,5")]
)
def test_a_csv_opens_in_columns_and_holds_no_formula(narrator, tmp_path, command, language, separator, half):
    names = ["Al;=1+1;", "Bo,@SUM(1)", 'Cy; "-2"', "Di; Jr"]
    keep(tmp_path, game("town", points=Points(win=0.5), **dict.fromkeys(names, "villager")))
    narrator(command, "--csv", tmp_path / "out.csv", "--language", language)
    written = (tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines()
    rows = {row["name"]: row["points"] for row in csv.DictReader(written, delimiter=separator)}
    assert rows == dict.fromkeys(["Al;'=1+1;", "Bo,'@SUM(1)", 'Cy;\' "-2"', "Di; Jr"], half)
    for guessed in ",;":
        cells = [cell.lstrip(' "') for line in written for cell in line.split(guessed)]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]


def test_with_no_language_given_a_csv_follows_the_systems_numbers(narrator, season, tmp_path, monkeypatch):
    for mark, heads in ((",", "place;name;"), (".", "place,name,")):
        monkeypatch.setattr(locale, "localeconv", lambda mark=mark: {"decimal_point": mark})
        narrator("league", "--csv", tmp_path / "out.csv")
        assert (tmp_path / "out.csv").read_text(encoding="utf-8-sig").startswith(heads)


def test_a_game_of_the_release_is_listed_and_told(narrator, tmp_path):
    put_journals(tmp_path, journals_of_the_release("werewolf"))
    assert narrator("history").splitlines()[1].split()[:4] == ["1", "2026-01-09", "22:15", "Werewolf"]
    told, fields = narrator("history", "1"), narrator("history", "last", "--json")
    assert [seat["role"] for seat in fields["seats"]].count("mafia") == told.count(" Werewolf  ") > 0
    assert fields["rules"]["options"]["theme"] == "werewolf"
    assert fields["timeline"][0]["title"] == "Night one"
    assert all(line in told for chapter in fields["timeline"] for line in chapter["lines"])


def test_with_no_games_nothing_is_made(narrator, tmp_path):
    assert (narrator("history"), narrator("league", "--json")["players"]) == (
        "No game has been finished yet.\n",
        [],
    )
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("league --since 01/02/2026", "year-month-day"),
        ("history --since 2026-02-30", "year-month-day"),
        ("history 5", "from 1 to 4"),
        ("league --merge Ana Cy", "both played in game 1"),
        ("league --merge Zed Ana", "nobody called Zed"),
        ("league --merge Bot Ana", "nobody called Bot"),
        ("league --split Ana", "has not been merged"),
        ("league --set win_points=0.125", "at most two decimals"),
        ("history --csv .", "can't write ."),
    ],
)
def test_a_refusal_names_its_cause(narrator, season, arguments, cause):
    assert cause in narrator(*arguments.split(), status=2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "stops being JSON"),
        ('{"merged":[]}', '"merged"'),
        ('{"format":2}', "Upgrade"),
        ('{"merged":{"Bob":""}}', '"merged"'),
        ('{"season":"01/02/2026"}', "year-month-day"),
    ],
)
def test_a_bad_league_file_is_named_and_left_alone(narrator, season, tmp_path, text, cause):
    (tmp_path / "league.json").write_text(text)
    refusal = narrator("league", "--merge", "Bob", "Robert", status=2)
    assert cause in refusal and "league.json" in refusal
    assert (tmp_path / "league.json").read_text() == text


def test_the_screens_get_every_row_with_whoever_is_here_marked(tmp_path):
    keep(tmp_path, game("town", **{f"Guest {n:02}": "villager" for n in range(12)}, Bob="mafia", Cy="mafia"))
    league = League(History(tmp_path).games, LeagueSettings({"Rob": "Bob"}))
    view = league_view(league, frozenset(map(league.regulars.of, ["guest 01", "Rob", "Newcomer"])))
    assert (len(view["rows"]), [row["name"] for row in view["rows"] if row["here"]]) == (
        14,
        ["Guest 01", "Bob"],
    )
    assert league_view(League([], LeagueSettings()), frozenset(["Ana"])) is None


def test_the_judge_adds_and_takes_off_points_after_a_game(narrator, tmp_path):
    keep(tmp_path, game("town", Ana="villager", Ben="mafia"))

    def points_after(*arguments):
        narrator("history", *arguments, "--csv", tmp_path / "out.csv")
        return {row["name"]: row["points"] for row in narrator("league", "--json")["players"]}

    assert points_after("last", "--bonus", "ben", "-0,5") == {"Ana": 1, "Ben": -0.5}
    assert points_after("1", "--bonus", "Ana", "+.3") == {"Ana": 1.3, "Ben": -0.5}
    assert points_after("1", "--bonus", "Ben", "0") == {"Ana": 1.3, "Ben": 0}
    assert [seat["bonus"] for seat in narrator("history", "--json")["games"][0]["seats"]] == [0.3, 0]
    assert "say which game" in narrator("history", "--bonus", "Ana", "1", status=2)
    assert "Ana and Ben" in narrator("history", "1", "--bonus", "Cy", "1", status=2)
    for points in ("nan", "11", "0.125"):
        assert "-10 to 10" in narrator("history", "1", "--bonus", "Ana", points, status=2)
