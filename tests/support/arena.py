"""Simulated games that keep every decision, and in which a silent stand-in can play a person."""

from random import Random
from typing import NamedTuple

from narrator.arena.game import SimulatedGame
from narrator.game.actions import Say
from narrator.game.setup import Setup
from narrator.game.setup.deal import seated
from narrator.game.state import Card


def rules_for(preset, seats, **changes):
    setup = Setup(preset)
    for key, value in changes.items():
        setup = setup.changed(key, value)
    return setup.rules(seats)


class Decision(NamedTuple):
    bot: object
    asked_with: object
    speech: object
    chose_with: object
    choices: list


class Watched(SimulatedGame):
    humans = frozenset()

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.decisions = []

    @classmethod
    def of(cls, rules, roles, seed=0, level="normal"):
        """With exactly these roles, in seat order."""
        cards = [Card(role, int(rules.roles[role].side == "gang")) for role in roles.split()]
        seeds = [seed * 100 + seat for seat in range(len(cards))]
        return cls(seated(rules, cards), seeds, level, level, Random(seed))

    def move(self, seat):
        bot, asked_with = self.bot(seat), self.view(seat)
        speech = None if seat in self.humans else bot.speak(asked_with, self.humans)
        if speech:
            self.act(Say(speech))
        view = self.view(seat)
        choices = bot.choose(view, self.humans - {seat})
        self.decisions.append(Decision(bot, asked_with, speech, view, choices))
        for choice in choices:
            self.act(choice)


def played(rules, games, level="normal", humans=()):
    for seed in range(games):
        game = Watched.dealt(rules, f"test/{seed}", level, level)
        game.humans = frozenset(humans)
        game.play()
        yield game
