"""Two mishaps at every step of a game. Each is harmless alone; the faults lie in their pairs."""

import itertools
from contextlib import suppress
from random import Random

import pytest

from narrator.requests.request import Request
from narrator.screens.gate import Gate
from narrator.table.refusal import RefusalError
from tests.support.table import shared_table


class Evening:
    """Does the mishaps to a table, and checks after every input what must always hold."""

    def __init__(self, table, seed):
        self.table, self.chance = table, Random(seed)
        self.owed, self.guests = [], itertools.count(1)
        self.alive, self.heard = {each["id"] for each in table.public["players"]}, 0

    def host(self, **message):
        with suppress(RefusalError):
            name = next(name for name in self.table.tokens if (self.table.view(name) or {}).get("host"))
            self.table.send(name, **message)
            return True

    def guest(self):
        """A living player who is not the host, by the name of their token."""
        views = {name: self.table.view(name) for name in self.table.tokens}
        able = [
            n for n, v in views.items() if v and v["you"]["alive"] and not (v["host"] or v["you"]["waiting"])
        ]
        return self.chance.choice(able) if able else None

    def pause(self):
        self.host(type="command", name="pause")

    def kill(self):
        if self.table.store.full:
            self.table.store.full = False
            self.table.show.tick()
        self.table.restart()

    def full_disk(self):
        self.table.store.full = True

    def drop_out(self):
        if name := self.guest():
            self.table.show.presence(self.table.tokens[name], False)
            self.table.connect(name)

    def more_time(self):
        before = self.table.show.clock_reading()
        if self.host(type="command", name="more_time"):
            assert self.table.show.clock_reading()["left"] >= before["left"] + 15

    def rename(self):
        if name := self.guest():
            new = f"{name} {next(self.guests)}"
            if self.host(
                type="manage", action="rename", player=self.table.view(name)["you"]["id"], value=new
            ):
                self.owed.append("is now called")

    def new_host(self):
        if name := self.guest():
            self.host(type="manage", action="make_host", player=self.table.view(name)["you"]["id"])
            self.owed.append("is now the host")

    def go_home(self):
        if sum(each["bot"] for each in self.table.public["players"]) < 2 and (name := self.guest()):
            self.table.send(name, type="leave")
            self.owed.append("a computer takes over")

    def latecomer(self):
        if len(self.table.public["watchers"]) < 2:
            self.table.join(f"Late {next(self.guests)}")

    def claim_a_seat(self):
        if name := self.guest():
            with suppress(RefusalError):
                self.table.tokens[f"{name}'s new phone"] = self.table.show.reclaim(
                    self.table.view(name)["you"]["name"]
                )

    def shout(self):
        with self.table.show.transaction():
            self.table.show.listening.heard(
                Request(self.chance.choice(["next", "status", "recap", "repeat"]))
            )

    def linger(self):
        self.table.wait(self.chance.uniform(0.5, 4))

    MISHAPS = (
        pause,
        kill,
        full_disk,
        drop_out,
        more_time,
        rename,
        new_host,
        go_home,
        latecomer,
        claim_a_seat,
        shout,
        linger,
    )

    def check(self):
        table, public = self.table, self.table.public
        told = " ".join(table.said[self.heard :])
        for player in public["players"]:
            if not player["alive"] and player["id"] in self.alive:
                assert player["name"].split()[0] in told, "shown out before the voice said so"
                self.alive.remove(player["id"])
        if public["step"] in ("dusk", "night", "ballot", "roll"):
            self.heard = len(table.said)
        for name in table.tokens:
            if view := table.view(name):
                self.check_phone(view, table.turn(name))
        if self.chance.random() < 0.1:
            name = self.chance.choice(list(table.tokens))
            token, new_gate = table.tokens[name], Gate(table.show.moment, table.show.language.for_reader)
            assert table.gate.phone_parts(token) == new_gate.phone_parts(token), "a stale view"

    def check_phone(self, view, turn):
        you, secret_prompts = view["you"], [each for each in view["prompts"] if each["secret"]]
        secrets = you["card"] or you["notes"] or you["live"] or secret_prompts
        if you["waiting"] or you["watching"] or not you["alive"]:
            assert not secrets
        if you["device"] and not view["stage"]["between_games"]:
            assert not secrets or (turn["held"] and turn["player"] == you["id"]), "shown with no hand-over"
        if view["instruction"].startswith("Eyes shut until"):
            assert not secret_prompts, "asked before their call"
        if view["dark"]:
            assert not any(each["id"].endswith("claim") for each in view["prompts"])

    def play(self, pairs):
        table, step, met = self.table, None, set()
        for _ in range(20_000):
            if table.public["result"]:
                return met
            if step != (step := table.show.evening.scene.step_name):
                met.add(table.public["step"])
                for mishap in next(pairs):
                    mishap(self)
                    self.check()
                table.store.full = False
                self.host(type="command", name="resume")
            table.pass_phones()
            table.answer_at_random()
            self.check()
            table.step()  # fails if nothing is due
        raise AssertionError("the game never ended")


GAMES = {
    "called nights": {"preset": "classic", "sharing": 1, "hunter": 1},
    "trials": {"preset": "judge-1", "sharing": 1},
    "speeches": {"players": 10, "preset": "sport", "sharing": 1, "pace": "brisk", "speech_seconds": 10},
    "one phone": {"preset": "quick"},
    "some on one phone": {"preset": "town-square", "sharing": 3},
    "a show of hands": {"preset": "quick", "sharing": 2, "voting": "hands"},
}


@pytest.mark.parametrize(("seed", "game"), list(enumerate(GAMES)))
def test_no_pair_of_mishaps_shows_a_secret_swallows_news_or_stalls_the_game(seed, game):
    table = shared_table(**{"players": 7, "seed": seed, "settings": {"story": "brief"}} | GAMES[game]).start()
    evening, pairs = Evening(table, seed), list(itertools.product(Evening.MISHAPS, repeat=2))
    Random(seed).shuffle(pairs)
    assert len(evening.play(itertools.cycle(pairs))) >= 5
    table.finish_speaking()
    for news in set(evening.owed):
        assert sum(news in line for line in table.said) >= evening.owed.count(news)
    assert {row["games"] for row in table.public["scoreboard"]} == {1}
