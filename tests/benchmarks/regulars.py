"""A club's season, played by the computers: how much is said of the regulars, and how long the finale is.

python -m tests.benchmarks.regulars [--language ru] [--theme gentle] [--games 40] [--read 37]

`--read` prints the transcripts from that game on. `--history` times a memory of 5,000 games instead.
"""

import argparse
import time
from dataclasses import replace
from random import Random
from unittest.mock import patch

from narrator.saves.club.memory import ClubMemory
from narrator.saves.club.regulars import LeagueSettings, Regulars
from narrator.story.drama.regulars import OPENERS
from narrator.story.drama.topics import TopicTeller
from narrator.story.packs.pack import THEMES, built_in
from narrator.story.passages import ending
from narrator.story.text.lines import seconds_aloud
from narrator.words.language import find_language
from tests.story.games import text
from tests.support.season import Season

NAMES = {
    "en": "Ana Ben Cleo Dev Eli Fay Gus Hana Ivan Jo Kit",
    "es": "Ana Beto Cruz Dora Eloy Fran Gema Hugo Isa Julia Quique",
    "ru": "Аня Борис Валя Галя Дима Женя Зоя Игорь Саша Катя Лев",
}
SEATS, LONG_HISTORY, MANY_REGULARS = 9, 5000, 200


def long_history(season):
    for _ in range(20):
        season.play()
    played, chance, games = season.history, Random(1), []
    for number in range(LONG_HISTORY):
        game, names = chance.choice(played), chance.sample(range(MANY_REGULARS), len(season.people))
        seats = [
            replace(seat, name=f"R{n}", phone=f"p{n}") for seat, n in zip(game.seats, names, strict=True)
        ]
        games.append(replace(game, id=str(number), number=number, seats=seats))
    players = [
        replace(each, name=s.name, phone=s.phone) for each, s in zip(season.people, seats, strict=True)
    ]
    regulars, start = Regulars(games, LeagueSettings()), time.process_time()
    season.regulars.set_memory(ClubMemory(games, regulars))
    built = time.process_time()
    season.regulars.recall(players, season.pack.trades)
    print(f"building it, off the event loop: {(built - start) * 1000:.0f} ms of processor")
    print(f"asking it, at the deal: {(time.process_time() - built) * 1000:.1f} ms")


def whole_season(season, games, read_from):
    tell, look_back, told, finales = TopicTeller.tell, ending.looking_back, [], []

    def telling(teller, topic, *seconds):
        if lines := tell(teller, topic, *seconds):
            told[-1].append((topic.kind, lines))
        return lines

    def looking_back(tale, over):
        finales.append(look_back(tale, over))
        return finales[-1]

    with patch.object(TopicTeller, "tell", telling), patch.object(ending, "looking_back", looking_back):
        for number in range(1, games + 1):
            told.append([])
            passages = season.play(season.whoever_comes(SEATS)).passages
            if number >= read_from:
                print(*(f"{type(e).__name__:>17}  {text(lines)}" for e, lines in passages), "", sep="\n")
    recalled = [sum(kind in OPENERS for kind, _ in game) for game in told[1:]]
    print(
        f"{sum(count >= 2 for count in recalled)} of {len(recalled)} later games recall two things or more."
    )
    print(f"The longest finale's story is {max(map(seconds_aloud, finales)):.0f} s, by estimate.")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--language", default="en", type=find_language)
    parser.add_argument("--theme", default="mafia", choices=THEMES)
    parser.add_argument("--games", default=40, type=int)
    parser.add_argument("--seed", default=0, type=int)
    parser.add_argument("--read", default=float("inf"), type=int)
    parser.add_argument("--history", action="store_true")
    given = parser.parse_args()
    names = NAMES.get(given.language.code, NAMES["en"]).split()
    season = Season(built_in(given.theme, given.language), names, given.seed)
    long_history(season) if given.history else whole_season(season, given.games, given.read)


if __name__ == "__main__":
    main()
