"""One finished game, told in the words of its own theme."""

from dataclasses import asdict
from typing import Any

from narrator.cli.records.printing import preset_name, print_table, shown
from narrator.daemon.wording import language, text
from narrator.saves.club.entries import load_details
from narrator.saves.club.league import tidied
from narrator.saves.club.past import PastGame
from narrator.saves.club.regulars import Regulars
from narrator.story import recap
from narrator.story.packs.pack import built_in
from narrator.story.wording.cast import Cast, Character
from narrator.story.wording.words import Words
from narrator.words.phrase import Said


class GameReport:
    def __init__(self, game: PastGame, details: bytes) -> None:
        self._game, self._details = game, load_details(details)
        rules = self._details.rules
        pack = built_in(str(rules.options["theme"]), language())
        self._words = Words(pack, self._details.titles, rules.variant == "one_night", invented=rules.invented)
        players = [Character(seat.name, seat.name, gender=seat.gender) for seat in game.seats]
        self._cast = Cast(players, [""], self._words.grammar)
        self._chapters = recap.timeline(self._words, self._cast, self._details.ending)

    def fields(self) -> dict[str, Any]:
        rules, points = self._details.rules, asdict(self._game.points)
        return {
            "rules": {"roles": dict(rules.roles), "options": rules.options, "points": points},
            "timeline": [chapter._asdict() for chapter in self._chapters],
        }

    def show(self, regulars: Regulars) -> None:
        game, ending = self._game, self._details.ending
        when = {"day": game.day, "time": game.ended[11:16]}
        preset = preset_name(game.preset)
        print(text("league.game", number=str(game.number), preset=preset, rounds=game.rounds, **when))
        print(self._words.result(ending.result, ending.gang))
        if not game.counts:
            print(text("league.does_not_count"))
        print()
        self._show_seats(regulars)
        if move := game.best_move:
            name, suspects = self._cast.name(move.seat), self._cast.names(move.suspects)
            print("\n" + shown(text("league.best_move", name=name, suspects=suspects, found=move.found)))
        for title, lines in self._chapters:
            print("", title, *(f"  {shown(line)}" for line in lines), sep="\n")

    def _show_seats(self, regulars: Regulars) -> None:
        game, role = self._game, self._words.role
        fouled = any(seat.fouls for seat in game.seats)
        judged = any(seat.bonus for seat in game.seats)
        rows = []
        for number, (seat, score) in enumerate(zip(game.seats, game.scores(), strict=True), 1):
            card = role(seat.role)
            if seat.dealt != seat.role:
                card = text("league.card_changed", role=card, dealt=role(seat.dealt))
            fate = f"league.{'won' if seat.won else 'lost'}_{'alive' if seat.alive else 'out'}"
            who = Said(seat.name, seat.name, seat.gender)
            row = [str(number), regulars.numbered(seat), card, text(fate, name=who)]
            row += [str(seat.fouls)] * fouled + [f"{seat.bonus:+g}" if seat.bonus else ""] * judged
            rows.append(row + [str(tidied(score))] * game.counts)
        heads = ["seat", "name", "card", "fate"] + ["fouls"] * fouled + ["bonus"] * judged
        print_table(heads + ["points"] * game.counts, rows, left={1, 2, 3})
