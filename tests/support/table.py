"""A whole evening in this process, on a clock that jumps."""

import itertools
from random import Random

from narrator.game.setup import Setup
from narrator.game.setup.deal import seated
from narrator.game.state import Card
from narrator.modes.party import Party
from narrator.requests.request import Request
from narrator.saves.journal import Journal, Saved, load_preferences, recover
from narrator.saves.records import Preferences, Settings
from narrator.screens.gate import Gate
from narrator.show import ports
from narrator.show.ports import Config
from narrator.show.show import Show
from narrator.show.time.timers import ManualClock
from narrator.table.members import Room
from tests.support.daemon import random_answer

NAMES = (
    "Ana Ben Cy Dee Eli Fay Gus Hal Ivy Jo Kit Lou Max Nia Oz Pia Quin Ray Sam Tam Uma Vic Wes Xan".split()  # noqa: SIM905
)


class MemoryStore:
    fault = None

    def __init__(self):
        self.files, self.preferences, self.full = [], b"", False

    def append(self, line, new_file):
        if self.full:
            raise OSError(28, "No space left on device")
        if new_file:
            self.files.append(b"")
        self.files[-1] += line

    def save_preferences(self, data):
        self.preferences = data

    def mend(self):
        return False


class Loudspeaker(ports.Voice):
    """Notes everything that the room would hear, and all that the voice is given to render, and when."""

    def __init__(self, clock):
        self.clock, self.sounds, self.rendered = clock, [], []

    def say(self, ticket, line):
        self.sounds.append((round(self.clock(), 3), "say", line.spoken))
        self.rendered.append((round(self.clock(), 3), line.performance))
        return super().say(ticket, line)

    def foresee(self, lines):
        self.rendered.append((round(self.clock(), 3), [line.performance for line in lines]))

    def warm(self, texts):
        self.rendered.append((round(self.clock(), 3), texts))

    def cue(self, name):
        self.sounds.append((round(self.clock(), 3), "cue", name))

    def ambience(self, on):
        self.sounds.append((round(self.clock(), 3), "ambience", on))

    def duck(self, on):
        self.sounds.append((round(self.clock(), 3), "duck", on))


def shared_table(players=5, preset="quick", sharing=None, **changes):
    """The first so many share one phone."""
    table = Table(0, preset, **changes)
    for number, name in enumerate(NAMES[:players]):
        table.join(name, beside="Ana" if 0 < number < (sharing or players) else None)
    return table


class Table:
    def __init__(self, players=6, preset="classic", seed=1, config=None, settings=None, **changes):
        setup = Setup(preset)
        for key, value in changes.items():
            setup = setup.changed(key, value)
        self.clock, self.store, self.chance = ManualClock(), MemoryStore(), Random(seed)
        self.speaker = Loudspeaker(self.clock)
        self.config = Config(voice=self.speaker, seed=seed, **(config or {}))
        self.tokens, self._seqs, self._answered = {}, itertools.count(1), set()
        self._launch(Saved(Room("ABCD")), Preferences(setup, Settings(**settings or {})), Journal(self.store))
        for name in NAMES[:players]:
            self.join(name)

    def _launch(self, saved, preferences, journal):
        self.show = Show(self.clock, self.config, Party(), saved, preferences, journal)
        self.gate = Gate(self.show.moment, self.show.language.for_reader)
        self.show.open()

    def connect(self, name):
        self.show.presence(self.tokens[name], True)

    def join(self, name, beside=None):
        self.tokens[name] = self.show.join(name, self.tokens[beside] if beside else None)
        self.connect(name)

    def restart(self):
        saved = recover(self.store.files[-1]).saved
        preferences = load_preferences(self.store.preferences)
        self._launch(saved, preferences, Journal(self.store, saved))
        for name in self.tokens:
            self.connect(name)

    def start(self, *roles):
        """With roles, deals exactly those in seat order."""
        self.command("start")
        return self.deal(*roles) if roles else self

    def deal(self, *roles):
        """Changes the cards of a game that has just been started."""
        with self.show.transaction():
            game = self.show.evening.match.game
            cards = [Card(role, int(game.state.rules.roles[role].side == "gang")) for role in roles]
            assert {role: roles.count(role) for role in roles} == game.state.rules.counts
            game.state = seated(game.state.rules, cards, game.state.swap_draws)
        return self

    @property
    def public(self):
        return self.gate.table()

    @property
    def said(self):
        return [text for _, kind, text in self.speaker.sounds if kind == "say"]

    def view(self, name, language=None):
        return self.view_for(self.tokens[name], language)

    def view_for(self, token, language=None):
        parts = self.gate.phone_parts(token, language)
        return parts and parts[0] | parts[1]

    def send(self, name, /, **message):
        self.show.submit(self.tokens[name], {"seq": next(self._seqs)} | message)

    def command(self, command, by="Ana"):
        self.send(by, type="command", name=command)

    def hear(self, command, /, missing=None, candidates=(), text=None, **slots):
        """A spoken request. Gives what the narrator says in the next few seconds, if it is not busy."""
        before = len(self.said)
        with self.show.transaction():
            self.show.listening.heard(
                Request(command, command if text is None else text, slots, missing, candidates)
            )
        self.finish_speaking()
        return " ".join(self.said[before:])

    def finish_speaking(self):
        self.until(lambda: not self.show.speech.speaking)
        return self

    def player(self, name):
        return next(each for each in self.public["players"] if each["name"] == name)

    def manage(self, action, name, value="", by="Ana"):
        self.send(by, type="manage", action=action, player=self.player(name)["id"], value=value)

    def prompt(self, name, icon):
        return next((each for each in self.view(name)["prompts"] if each["icon"] == icon), None)

    def pick(self, name, icon, *labels):
        """Answers by label, or with none presses the button."""
        prompt = self.prompt(name, icon)
        ids = {each["label"]: each["id"] for each in prompt["options"]}
        chosen = [ids[label] for label in labels] or [prompt["options"][0]["id"]]
        self.send(name, type="choose", prompt=prompt["id"], options=chosen)

    def everyone(self, icon, *labels):
        for name in self.tokens:
            if self.view(name) and self.prompt(name, icon):
                self.pick(name, icon, *labels)

    def step(self):
        wait = self.show.wait()
        assert wait is not None, f"stalled at {self.public['step']}"
        self.clock.time += wait
        self.show.tick()

    def wait(self, seconds):
        end = self.clock.time + seconds
        while (wait := self.show.wait()) is not None and self.clock.time + wait <= end:
            self.step()
        self.clock.time = end

    def until(self, condition):
        limit = self.clock.time + 4 * 3600
        while not condition():
            assert self.clock.time < limit, f"still at {self.public['step']}"
            self.step()

    def reach(self, step):
        """Lets time pass until this step has been told. Cards are confirmed on the way."""
        if self.public["step"] == "deal" != step:
            self.everyone("card")
        self.until(lambda: self.public["step"] == step and not self.show.speech.speaking)
        return self

    def answer_at_random(self):
        for name in self.tokens:
            while fresh := [p for p in self._answerable(name) if (name, p["id"]) not in self._answered]:
                self._answered.add((name, fresh[0]["id"]))
                self.send(
                    name, type="choose", prompt=fresh[0]["id"], options=random_answer(fresh[0], self.chance)
                )

    def _answerable(self, name):
        view = self.view(name)
        if view and view["you"]["device"] and not view["stage"]["between_games"]:
            turn = self.turn(name)
            return view["prompts"] if turn and turn["held"] and turn["player"] == view["you"]["id"] else []
        return view["prompts"] if view else []

    def turn(self, name):
        """The turn on this player's phone."""
        view = self.view(name)
        return view and (view["you"]["device"] or {}).get("turn")

    def take_turn(self, name, action="take"):
        self.send(name, type="turn", action=action, turn=self.turn(name)["id"])

    def pass_phones(self):
        """Whoever a shared phone is for takes it."""
        for name in self.tokens if not self.public["paused"] else ():
            if (
                (turn := self.turn(name))
                and not turn["held"]
                and turn["player"] == self.view(name)["you"]["id"]
            ):
                self.take_turn(name)

    def play_out(self, after_each=lambda: None):
        for _ in range(20_000):
            if self.public["result"]:
                return self
            self.pass_phones()
            self.answer_at_random()
            after_each()
            self.step()
        raise AssertionError("the game never ended")
