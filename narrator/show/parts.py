"""The show's parts, wired together. Each is given only those that it works with."""

from abc import ABC, abstractmethod

from narrator.saves.journal import Journal, Saved
from narrator.saves.records import Preferences
from narrator.show.asking import Asking
from narrator.show.control import Control
from narrator.show.dialogue.listening import Listening
from narrator.show.dialogue.typed import HostRequests, PrivateQuestions
from narrator.show.evening import Evening
from narrator.show.groups import Groups
from narrator.show.invitations import Invitations
from narrator.show.mode import Mode
from narrator.show.ports import Config
from narrator.show.reports import Reports
from narrator.show.seats.claims import Claims
from narrator.show.seats.namesakes import Namesakes
from narrator.show.seats.seating import Seating
from narrator.show.seats.shared_phones import SharedPhones
from narrator.show.speech.bulletin import Bulletin
from narrator.show.speech.queue import SpeechQueue
from narrator.show.stage import Stage
from narrator.show.stage.chance import Chance
from narrator.show.stage.choices import HostChoices
from narrator.show.stage.guests import Guests
from narrator.show.stage.language import VoiceLanguage
from narrator.show.stage.regulars import KnownGuests
from narrator.show.time.timers import Clock, Timers
from narrator.show.tuning import Tuning
from narrator.show.workshop import Workshop
from narrator.snapshot.public import Snapshot


class Parts(ABC):
    def __init__(
        self,
        clock: Clock,
        config: Config,
        mode: Mode,
        saved: Saved,
        preferences: Preferences,
        journal: Journal | None = None,
    ) -> None:
        self.voice, self.mode, self._saved, self._journal = config.voice, mode, saved, journal
        self.timers = timers = Timers(clock, config.rate)
        self.language = language = VoiceLanguage(config.pack, config.change_language)
        self.choices = choices = HostChoices(preferences)
        self.guests = guests = Guests(saved.room, language)
        self.speech = speech = SpeechQueue(config.voice, config.ears, timers, lambda: language.current)
        self.bulletin = Bulletin(saved.room, speech)
        self.reports = Reports()
        self.regulars = KnownGuests(choices)
        stage = Stage(guests, choices, language, speech, timers, Chance(config.seed), self.regulars)
        self.evening = evening = Evening(stage, mode, saved.game)
        self.invitations = Invitations(stage, evening, config.machine, config.wall_clock)
        self.groups = groups = Groups(stage, evening, self.invitations, config.machine)
        self.seating = Seating(evening, guests, speech, self.bulletin)
        self.claims = Claims(evening, guests, self.seating, speech, has_terminal=not config.machine.is_box)
        self.phones = SharedPhones(evening, saved.room, timers.another())
        self.control = Control(
            stage, evening, self.invitations, self.seating, groups, config.voice, self.snapshot
        )
        namesakes = Namesakes(evening, saved.room, self.reports, self.seating)
        self.asking = Asking(self.control, self.claims, namesakes)
        self.listening = Listening(self.control, config.voice, config.ears)
        self.typed_requests = HostRequests(self.control, config.ears)
        self.private_questions = PrivateQuestions(self.control, config.ears)
        self.workshop = Workshop(evening, choices, language)
        self.tuning = Tuning(evening, choices, config.voice, config.ears)

    @abstractmethod
    def snapshot(self) -> Snapshot: ...
