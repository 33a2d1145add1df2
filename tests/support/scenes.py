"""Three moments of an evening, at a table whose typed words go through the real understander.

lobby   nine seats, `classic`, before the deal
day     the same, in day two's discussion, with ten minutes on the clock. `PARTS` tells the game so far.
sport   ten seats, on day one. Seat 2 is speaking and has nominated seat 4. Since then seat 5 had a foul.
"""

from narrator.daemon.audio.interpreter import grammar_for, request_of, understood_of
from narrator.requests.names import vocabulary
from narrator.show import ports
from tests.support.table import Table
from voice_models import downloads
from voice_models.understanding.understander import Understander

NAMES = {
    "en": "Ana Boris Chen Dana Eli Fay Gus Sam Ivy Leo",
    "es": "Ana Bruno Carmen Diego Elena Félix Gabriela Hugo Inés Javier",
    "ru": "Антон Борис Глеб Денис Иван Максим Олег Руслан Тимур Степан",
}
# By seat: each part's card, and its vote on day one.
PARTS = {
    "host": ("villager", None),
    "accuser": ("mafia", "outed"),  # who nominated `outed`
    "victim1": ("villager", None),  # out on night one
    "outed": ("villager", "runner_up"),
    "defender": ("doctor", "runner_up"),  # who nominated `runner_up`
    "runner_up": ("villager", "outed"),
    "victim2": ("detective", "outed"),  # out on night two
    "nominator": ("villager", "outed"),  # who has nominated `nominee` today
    "nominee": ("mafia", "outed"),
}


class RealEars(ports.Ears):
    def __init__(self, language, encoder=False):
        self.language, self._known = language, None
        model = downloads.find_model("minilm") if encoder else None
        self._understander = Understander(grammar_for(language), {}, model)

    def know(self, seats, roles, theme):
        self._known = seats, roles, None, theme

    def settle(self):
        self._understander.set_vocabulary(vocabulary(self.language, *self._known))

    def understand(self, text, done, asked=None):
        reply = self._understander.reply(text, understood_of(asked)) if asked else None
        done(request_of(reply if reply and reply.command else self._understander.understand(text), text))


class _Scene(Table):
    def __init__(self, ears, seats, preset, **changes):
        self.language, names = ears.language, NAMES[ears.language.code].split()[:seats]
        super().__init__(0, preset, config={"ears": ears}, settings={"language": ears.language.id}, **changes)
        self.host, self.names, self.cast = names[0], names, dict(zip(PARTS, names, strict=False))
        for name in names:
            self.join(name)

    def command(self, command, by=None):
        super().command(command, self.host)

    def type(self, text):
        self.send(self.host, type="request", text=text)
        return self.view(self.host)["host"]["request"]["reply"]

    @property
    def exchange(self):
        return self.show.typed_requests.exchange

    @property
    def left(self):
        return (self.show.clock_reading() or {"left": 0})["left"]

    def move(self, part, icon, whom):
        name = self.cast[part]
        self.until(lambda: self.prompt(name, icon))
        self.pick(name, icon, self.cast[whom] if whom else self.language.text("label.skip"))


def _day(ears):
    table = _Scene(ears, 9, "classic", discussion_seconds=600, night="together")
    table.start(*(card for card, _ in PARTS.values())).reach("night").move("accuser", "kill", "victim1")
    table.move("accuser", "nominate", "outed")
    table.move("defender", "nominate", "runner_up")
    table.command("vote")
    for part in [part for part in PARTS if part != "victim1"]:
        table.move(part, "vote", PARTS[part][1])
    table.move("accuser", "kill", "victim2")
    table.move("nominator", "nominate", "nominee")
    return table


def _sport(ears):
    table = _Scene(ears, 10, "sport", speech_seconds=180).start().reach("speech")
    table.command("done")
    table.finish_speaking().pick(table.names[1], "nominate", table.names[3])
    table.send(table.host, type="command", name="foul", player=table.player(table.names[4])["id"])
    return table


def staged(scene, ears):
    stage = {"lobby": lambda ears: _Scene(ears, 9, "classic"), "day": _day, "sport": _sport}[scene]
    table = stage(ears).finish_speaking()
    ears.settle()
    return table
