"""A seat's own secrets, in words. It is built from that seat's view alone."""

from collections.abc import Iterator, Sequence

from narrator.game.actions import SPARES
from narrator.game.powers.questions import SOUGHT
from narrator.game.views import Card, Finding, Role, SeatView
from narrator.prompts.offers import power_icon
from narrator.screens.reader import Reader
from narrator.screens.views import CardView, LiveLine, NoteView, UsesLeft
from narrator.snapshot.public import Person
from narrator.words.phrase import Listed, Phrase, Said, Value


class Secrets:
    def __init__(self, view: SeatView, players: Sequence[Person], read: Reader) -> None:
        self._view, self._players, self._read = view, players, read

    def card(self) -> CardView | None:
        view, read, words = self._view, self._read, self._read.words
        if view.card is None:
            return None
        rules, gang = view.public.rules, view.card.gang
        role = rules.roles[view.card.role]
        groups: list[tuple[str, Sequence[int]]] = [
            (read.text("label.teammates"), view.teammates),
            (read.text("label.known_gang", gang=words.gang(0)), view.known_gang),
            (read.text("label.own_kind", role=read.role(role.id)), view.own_kind),
            (read.text("label.lover"), () if view.lover is None else (view.lover,)),
            (read.text("label.linked"), view.linked),
            (read.text("label.plan"), view.plan),
            (read.text("label.followed"), () if view.card.follows is None else (view.card.follows,)),
        ]
        if view.known_holders and role.knows:
            groups.append((read.text("label.known_holders", role=read.role(role.knows)), view.known_holders))
        side = words.gang(gang) if gang and rules.options.gangs > 1 else words.side(role.side)
        number = read.text("note.numbered", number=view.card.number) if view.card.number else None
        won = read.text("note.has_won") if view.has_won else None
        # Such a card's blurb is all about how to win, which is no longer true of its holder.
        blurb = None if won and role.wins in ("voted_out", "quarry") else words.blurb(role.id)
        return {
            "role": role.id,
            "name": words.heading(role.id),
            "side": side,
            "blurb": " ".join(filter(None, (won, blurb, number))),
            "knows": [
                {"label": label, "players": [self._players[seat].id for seat in seats]}
                for label, seats in groups
                if seats
            ],
            "uses": list(self._uses(view.card, role)),
        }

    def _uses(self, card: Card, role: Role) -> Iterator[UsesLeft]:
        limited = [
            (power.key, power.uses or 0, power_icon(power.key, power), power.invented and power.verb)
            for power in role.powers
            if power.uses or power.key in card.lost
        ]
        limited += [("gun", role.guns, "gun", False)] * bool(role.guns)
        limited += [("pardon", role.pardons, "defend", False)] * bool(role.pardons)
        for key, uses, icon, own_verb in limited:
            left = 0 if key in card.lost else uses - card.spent.count(key)
            text = self._read.text(
                "note.uses_left", power="own" if own_verb else key, verb=own_verb or "", count=left
            )
            yield {"text": text, "icon": icon}

    def notes(self) -> list[NoteView]:
        view, public = self._view, self._view.public
        found = [self._finding(each) for each in view.findings]
        if view.charmed is not None:
            key = "note.charmed_with" if view.charmed else "note.charmed"
            found.append(self._note(Phrase(key, names=self._names(view.charmed)), "charm"))
        if view.card and public.step.phase in ("dawn", "day", "vote", "verdict"):
            key = "note.dealt" if view.as_dealt else "note.card"
            held = Phrase(key, round=public.round, role=self._read.role(view.card.role))
            found.insert(0, self._note(held, "card"))
        return found

    def live(self) -> Iterator[LiveLine]:
        """What a player who is awake is being shown."""
        view, players, text = self._view, self._players, self._read.text
        for seat, verb, targets in view.team_picks:
            if targets or verb == "kill":
                key = "note.passes" if not targets else "note.picks" if verb == "kill" else "note.picks_also"
                said = text(
                    key, name=self._name(seat), verb=verb.removeprefix("use-"), target=self._names(targets)
                )
                target = players[targets[0]].id if targets else None
                yield {"text": said, "player": players[seat].id, "target": target}
        for seat in view.gang_targets or ():
            said = text("note.targeted", name=self._name(seat))
            yield {"text": said, "player": None, "target": players[seat].id}
        if view.gang_targets == ():
            yield {"text": text("note.no_target"), "player": None, "target": None}
        for note in (self._finding(each) for each in view.findings if each.round == view.public.round):
            yield {"text": note["text"], "player": None, "target": note["player"], "icon": note["icon"]}

    def _finding(self, found: Finding) -> NoteView:
        seat = None if found.target == SPARES else found.target
        wording, icon = _wording(found, seat)
        values: dict[str, Value] = {
            "round": found.round,
            "name": "" if seat is None else self._name(seat),
            "roles": Listed(tuple(map(self._read.role, found.cards))),
            "names": self._names(found.seats or ()),
            "count": int(found.answer or 0),
            "role": self._read.role(SOUGHT),
        }
        return self._note(Phrase(f"note.{wording}", **values), icon, seat)

    def _note(self, phrase: Phrase, icon: str, seat: int | None = None) -> NoteView:
        player = None if seat is None else self._players[seat].id
        return {"text": self._read(phrase), "icon": icon, "player": player}

    def _name(self, seat: int) -> Said:
        return self._players[seat].said

    def _names(self, seats: Sequence[int]) -> Value:
        return self._name(seats[0]) if len(seats) == 1 else Listed(tuple(map(self._name, seats)))


def _wording(found: Finding, seat: int | None) -> tuple[str, str]:
    """The message and the picture, by the shape of the answer."""
    if found.failed:
        return "no_sense" if seat is None else "failed" if found.verb == "check" else "no_answer", "block"
    if found.guilty is not None:
        return ("guilty", "guilty") if found.guilty else ("clear", "clear")
    if found.cards and seat is None:
        return "spares", "look"
    if found.seats == ():
        return f"{found.verb}_nobody", found.verb
    if isinstance(found.answer, bool):
        return f"{found.verb}_{'yes' if found.answer else 'no'}", found.verb
    return found.verb, found.verb
