"""The plain script of a formal day: speeches, nominations that change, fouls and undo."""

from narrator.game import events
from narrator.story.script.plain_script import PlainScript
from narrator.story.text import mentions
from narrator.story.text.lines import Line, after_a_beat
from narrator.words.phrase import Value

_COSTS_A_SPEECH = 3


class Procedure:
    def __init__(self, plain: PlainScript) -> None:
        self._plain = plain
        self._order: tuple[int, ...] = ()

    def tell(self, event: events.Event) -> list[Line] | None:
        plain = self._plain
        match event:
            case events.SpeechBegan():
                return self._speech(event)
            case events.NominationWithdrawn(seat, target):
                return plain.about("withdrawn", seat, target)
            case events.NominationsLapsed(seats, target):
                return plain.state("lapsed", names=plain.cast.names(seats), other=plain.cast.name(target))
            case events.NomineesDropped():
                return self._dropped(event)
            case events.Fouled(seat, count, at_night, already_out):
                key = "fouled_at_night" if at_night else "fouled"
                lines = plain.state(key, name=plain.seated(seat), count=count)
                costs_a_speech = count == _COSTS_A_SPEECH and not already_out
                return lines + (plain.say("fouled_third") if costs_a_speech else [])
            case events.FoulTakenBack(seat, count):
                return plain.state("foul_taken_back", name=plain.seated(seat), count=count)
            case events.Removed(seat, ()):
                return plain.about("last_words_lost", seat)
            case events.Removed(seat, outs, outright):
                lines = plain.about("disqualified" if outright else "removed", seat)
                return lines + plain.aftermath(seat, outs)
            case events.BestMoveCalled(seat, seconds):
                return after_a_beat(plain.say("best_move", **self._speaker_and_time(seat, seconds)))
            case events.BestMoveMade(seat, suspects):
                key = "best_move_made" if suspects else "best_move_passed"
                return plain.state(key, name=plain.cast.name(seat), names=plain.all_seated(suspects))
            case events.Undone(what, seat, target):
                name, other = ("" if each is None else plain.seated(each) for each in (seat, target))
                return plain.state(f"undone_{what}", name=name, other=other)
            case events.Void():
                return []
        return None

    def _speaker_and_time(self, seat: int, seconds: int) -> dict[str, Value]:
        return {"name": self._plain.seated(seat), "time": mentions.duration(seconds)}

    def speeches(self, opened: events.SpeechesOpened) -> list[Line]:
        plain, self._order = self._plain, opened.order
        options = plain.briefing.options
        lines = plain.say("speeches", time=mentions.duration(int(options["speech_seconds"])))
        how = {"nominate": "how_to_speak", "trial": "how_to_trial"}.get(str(options["day"]))
        return lines + (plain.instruct(how) if how else [])

    def _speech(self, speech: events.SpeechBegan) -> list[Line]:
        plain, values = self._plain, self._speaker_and_time(speech.seat, speech.seconds)
        match speech.why:
            case "turn" if speech.seat in self._order[:1]:
                return plain.say("speech_first", **values)
            case "turn" if speech.seat in self._order[-1:]:
                return plain.say("speech_last", **values)
            case "turn":
                return plain.varied("script.speech_turn", False, **values)
            case "muted":
                return plain.state("speech_muted" if speech.seconds else "speech_skipped", False, **values)
        return after_a_beat(plain.say(f"speech_{speech.why}", **values))

    def _dropped(self, dropped: events.NomineesDropped) -> list[Line]:
        fewer = [seat for seat in dropped.seats if seat not in dropped.level]
        lines = []
        for key, seats in (("dropped_level", dropped.level), ("dropped", fewer)):
            lines += self._plain.state(key, names=self._plain.all_seated(seats)) if seats else []
        return lines
