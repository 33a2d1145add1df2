"""The plain script of a vote, from its opening to its verdict."""

from collections.abc import Sequence

from narrator.game import events
from narrator.story.script.plain_script import MOST_NAMES, MOST_TOTALS, PlainScript, defends
from narrator.story.text.lines import Line, after_a_beat
from narrator.words.phrase import Listed, Phrase, Value

_MOST_IN_A_ROLL = 10  # more than usual, since sport players reason from who voted for whom

Totals = Sequence[tuple[int, int]]


class Ballots:
    def __init__(self, plain: PlainScript) -> None:
        self._plain = plain
        self._trial = False
        self._roll_call = False  # each total is said as it comes, so none is said again

    def ballot(self, opened: events.BallotOpened) -> list[Line]:
        plain, self._trial, self._roll_call = self._plain, opened.trial, False
        names = plain.all_seated(opened.candidates, "or")
        if opened.trial:
            choice = plain.say("trial_ballot", name=names)
            choice += plain.say("needed", count=_votes(opened.needed)) if opened.needed else []
        elif opened.run_off:
            choice = plain.say("run_off", names=plain.all_seated(opened.candidates))
        elif opened.everyone:
            choice = plain.instruct("open_ballot")
        else:
            choice = plain.say("short_ballot", names=names)
        by_hand = "trial_hands" if opened.trial else "hands"
        return choice + plain.instruct(by_hand if opened.hands else "vote")

    def tell(self, event: events.Event) -> list[Line] | None:
        plain = self._plain
        match event:
            case events.RollOpened(candidates, run_off):
                self._trial, self._roll_call = False, True
                lines = plain.state("run_off" if run_off else "roll", names=plain.all_seated(candidates))
                return after_a_beat(lines + plain.instruct("roll_rule"))
            case events.RollCalled(seat, hands):
                question = plain.say("roll_call_hands" if hands else "roll_call", name=plain.seated(seat))
                return after_a_beat(question + plain.instruct("hold_still" if hands else "vote"))
            case events.RollCounted(seat, votes, voters, rest):
                # Where hands were counted, the computer players would seem to be the only voters.
                named = 0 < len(voters) <= _MOST_IN_A_ROLL and plain.briefing.options["voting"] != "hands"
                key = "roll_rest" if rest else "roll_counted_from" if named else "roll_counted"
                name, names = plain.cast.name(seat), plain.cast.names(voters)
                return plain.state(key, count=_votes(votes), name=name, names=names)
            case events.AllOutOpened(seats, needed, hands):
                question = plain.say("all_out_call", names=plain.all_seated(seats), count=_votes(needed))
                return question + plain.say("all_out_hands" if hands else "vote")
            case events.HandsRead():
                return self._read_back(event) + plain.instruct("hands_check")
            case events.Tied(seats, totals, skips, _, again):
                count = [] if self._roll_call else self._totals("count", totals, skips)
                return count + plain.state("tied_again" if again else "tied", names=plain.all_seated(seats))
        return None

    def _read_back(self, read: events.HandsRead) -> list[Line]:
        plain, hands = self._plain, sum(count for _, count in read.totals)
        if read.all_out or self._trial or not (hands or read.skips):
            return plain.state("hands_read_yes", count=_votes(hands))
        if self._roll_call:
            return []
        totals = sorted(read.totals, key=lambda total: -total[1])
        lines = self._totals("hands_read", totals, read.skips, len(totals))
        if read.uncounted:
            lines += plain.state("hands_uncounted", count=_votes(read.uncounted))
        return lines

    def count(self, verdict: events.Verdict) -> list[Line]:
        plain = self._plain
        if verdict.outcome in ("all_out", "all_stay"):
            return plain.state("in_favour", count=_votes(verdict.votes_for))
        if verdict.trial:
            guilty = sum(votes for _, votes in verdict.totals)
            yes, no = (Phrase("parts.more_votes", count=votes) for votes in (guilty, verdict.skips))
            return plain.state("trial_count", yes=yes, no=no)
        if self._roll_call and not verdict.cursed:
            return []
        lines = self._totals("count", verdict.totals, verdict.skips)
        cursed = plain.cast.names(verdict.cursed)
        return lines + (plain.state("curse_counted", names=cursed) if verdict.cursed else [])

    def _totals(self, key: str, totals: Totals, skips: int, most: int = MOST_TOTALS) -> list[Line]:
        # "Elsewhere" stands for two players at least, and never for one who shares the lead.
        most = max(most, min(sum(votes == totals[0][1] for _, votes in totals), MOST_NAMES))
        most += len(totals) == most + 1
        entries: list[tuple[str, int, Value]] = [
            ("for", votes, self._plain.seated(seat)) for seat, votes in totals[:most]
        ]
        entries += [("others", sum(votes for _, votes in totals[most:]), ""), ("skip", skips, "")]
        parts: list[Phrase] = []
        for part, votes, name in entries:
            if votes:
                count = Phrase("parts.more_votes" if parts else "parts.votes", count=votes)
                parts.append(Phrase(f"script.votes_{part}", count=count, name=name))
        return self._plain.state(key, totals=Listed(tuple(parts))) if parts else []

    def voters(self, verdict: events.Verdict) -> list[Line]:
        voters, cast = [seat for seat, choice in verdict.ballots if choice == verdict.seat], self._plain.cast
        if verdict.seat is None or verdict.scapegoat or self._roll_call or not 0 < len(voters) <= MOST_NAMES:
            return []
        return self._plain.state("voters", names=cast.names(voters), name=cast.name(verdict.seat))

    def outcome(self, verdict: events.Verdict) -> list[Line]:
        plain, seat, names = self._plain, verdict.seat, self._plain.all_seated(verdict.seats)
        short = verdict.needed and verdict.outcome in ("acquitted", "no_majority")
        lines = plain.state("needed", count=_votes(verdict.needed or 0)) if short else []
        if verdict.outcome == "all_out":
            return plain.state("all_out") + self._all_out(verdict)
        if seat is None:
            key = "tied_for_good" if verdict.outcome == "tie" and verdict.seats else verdict.outcome
            return lines + plain.state(key, names=names)
        lines += plain.about("unopposed", seat) if verdict.unopposed else []
        lines += plain.about("scapegoat", seat, suspense=True) if verdict.scapegoat else []
        if verdict.role:
            return lines + plain.shown("pardoned", seat, verdict.role)
        lines += self._fate(seat, verdict.outcome, suspense=not verdict.scapegoat)
        return lines + plain.aftermath(seat, verdict.outs)

    def _fate(self, seat: int, outcome: str, suspense: bool) -> list[Line]:
        key = {"out": "voted_out", "hit": "voted_hit"}.get(outcome, outcome)
        key = self._plain.key_for_doer(key, defends) if key == "quashed" else key
        return self._plain.about(key, seat, suspense=suspense and outcome != "sole_nominee")

    def _all_out(self, verdict: events.Verdict) -> list[Line]:
        plain, spared, lines = self._plain, dict(verdict.spared), list[Line]()
        for seat in verdict.seats:
            fate = spared.get(seat, "out")
            lines += self._fate(seat, fate if fate in ("out", "hit") else f"one_{fate}", suspense=False)
            lines += [line for out in verdict.outs if out.seat == seat for line in plain.role_of(out)]
        return lines + plain.followers(verdict.seats, verdict.outs)


def _votes(count: int) -> Phrase:
    return Phrase("parts.votes", count=count)
