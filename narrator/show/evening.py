"""The evening: the lobby, and one game after another."""

from dataclasses import replace

from narrator.game.events import LastLook
from narrator.game.roles import ROLES
from narrator.game.rules import Rules
from narrator.game.setup import Setup
from narrator.game.setup.deal import deal
from narrator.game.setup.presets import PRESETS
from narrator.game.setup.rotation import sitting_out
from narrator.game.spelling import SetupError
from narrator.saves.records import Opening, Preferences
from narrator.saves.saved import SavedGame
from narrator.show.match.match import Match
from narrator.show.mode import Mode
from narrator.show.scene import Scene
from narrator.show.stage import Stage
from narrator.snapshot.caching import cached
from narrator.story.wording.words import Words
from narrator.table import roster
from narrator.table.members import Member
from narrator.table.refusal import RefusalError, because
from narrator.words.phrase import Phrase


class Evening:
    """It alone changes the scene."""

    def __init__(self, stage: Stage, mode: Mode, game: SavedGame | None) -> None:
        self.mode, self._stage = mode, stage
        self._guests, self._choices, self._speech = stage.guests, stage.choices, stage.speech
        self._language, self._regulars = stage.language, stage.regulars
        self.scene = Scene(stage)
        # A game goes on in the language that it began in.
        self._speak_in(game.opening.language if game and not game.notes.ending_told else None)
        if game:
            self.scene = match = Match(stage, mode, game)
            match.restore()

    @property
    def match(self) -> Match | None:
        """The game on the screens, which may be over."""
        return self.scene if isinstance(self.scene, Match) else None

    @property
    def playing(self) -> Match | None:
        """The game in progress."""
        return self.match if self.scene.under_way else None

    def game(self) -> Match:
        """The game in progress, for a request that needs one."""
        if not (match := self.playing):
            raise RefusalError("refuse.no_game")
        return match

    @property
    def dark(self) -> bool:
        return self.scene.dark

    @property
    def at_leisure(self) -> bool:
        """Neither a game nor a practice night is on."""
        return not (self.scene.under_way or self.scene.dark)

    @property
    def hushed(self) -> bool:
        """Any stir could betray a player who is awake."""
        return self.scene.dark and not self.scene.paused

    def is_alive(self, member: Member) -> bool:
        """As far as the room knows. True for everyone between games."""
        match = self.playing
        return not match or match.seat_of(member) in match.public.living

    def next_players(self) -> list[Member]:
        """Those who would be dealt in."""
        here = roster.next_players(self._guests.room)
        places = _places(self._choices.setup, len(here))
        if places == len(here):
            return here
        chosen = [at for at, each in enumerate(here) if each.sits_out]
        computers = [at for at, each in enumerate(here) if each.bot]
        out = sitting_out([each.run for each in here], places, chosen, computers)
        return [each for at, each in enumerate(here) if at not in out]

    def next_setup(self) -> Setup:
        """The host's set-up, as this table can play it.

        Eyes can't be shut while a phone goes round, nor by someone who can't hear the calls.
        """
        setup, members = self._choices.setup, self._guests.members
        uncalled = roster.seats_on_one_device(members) > 1 or "no_calls" in roster.needs(self.next_players())
        return _without_calls(setup) if uncalled else setup

    def draft_rules(self) -> tuple[Rules, Phrase | None]:
        """The next game's, as near as they can be drawn up, and any reason why it can't be dealt."""
        return _drawn_up(self.next_setup(), len(self.next_players()))

    def next_rules(self) -> Rules:
        rules, problem = self.draft_rules()
        if problem:
            raise RefusalError(problem.key, **problem.values)
        return rules

    def rules_in_view(self) -> Rules:
        return match.rules if (match := self.playing) else self.draft_rules()[0]

    def words(self, rules: Rules | None = None) -> Words:
        """They know the table's own roles too."""
        if not rules and (match := self.playing):
            return match.words
        return self._language.words(rules or self.rules_in_view(), self._choices.setup.roles)

    def knows_role(self, role: str) -> bool:
        return role in ROLES or role in self._choices.setup.roles or role in self.rules_in_view().roles

    def adopt(self, preferences: Preferences) -> None:
        if preferences.setup != self._choices.setup and not self.playing:
            self._speech.drop_asides()  # they may be the rules of the set-up that this replaces
        self._choices.adopt(preferences)

    def start(self) -> None:
        rules, chance, room = self.next_rules(), self._stage.chance, self._guests.room
        self.put_away()
        if self._guests.have_been_taught(self.next_players(), rules.counts):
            rules = replace(rules, practised=True)
        kept = self._choices.preferences
        self._guests.count_a_deal(kept.games)
        self._choices.change(games=room.game)
        seats, language = tuple(member.id for member in self.next_players()), self._speech.language
        bot_seeds = tuple(chance.new_seed(f"bot/{room.deals}/{seat}") for seat in range(len(seats)))
        memories = self._regulars.recall(self.next_players(), self.words(rules).pack.trades)
        opening = Opening(seats, chance.new_seed(f"story/{room.deals}"), bot_seeds, language.id, memories)
        game = SavedGame(opening, deal(rules, chance.source(f"deal/{room.deals}")), kept.heard)
        self.scene = match = Match(self._stage, self.mode, game)
        match.begin()

    def rehearse(self) -> None:
        if self.playing:
            raise RefusalError("refuse.in_game")
        if self.match:
            self.mode.check("play_again")
        self.put_away()
        self.scene = self.mode.rehearsal(self._stage)

    def put_away(self) -> None:
        """Back to the lobby. Whatever was being said was about something else."""
        self.remember_stories()
        if (match := self.match) and any(isinstance(event, LastLook) for event in match.public.log):
            self._guests.note_taught(match.members, match.rules.counts)
        self.scene = Scene(self._stage)
        self._guests.forget_those_who_left()
        self._speech.drop_asides()
        self._speech.clear_script()
        self._speech.hold(False)
        self._speak_in(None)

    def change_language(self, id: str) -> None:
        if self.playing:
            raise RefusalError("refuse.between_games")
        self._choices.change(settings=replace(self._choices.settings, language=id, voice=""))
        self.put_away()
        self._speech.tell(Phrase("say.language"))

    def _speak_in(self, id: str | None) -> None:
        """None is the host's choice."""
        if self._language.switch_to(id or self._choices.settings.language):
            self._speech.render_ahead()

    def close_finished_scene(self) -> None:
        if self.scene.finished:
            self.scene = Scene(self._stage)

    def remember_stories(self) -> None:
        if match := self.match:
            self._choices.change(heard=match.narration.stories_told)
            self._regulars.note_teased(match.narration.teased)


_places = cached(Setup.places)


@cached
def _without_calls(setup: Setup) -> Setup:
    return setup.changed("night", "together")


@cached
def _drawn_up(setup: Setup, seats: int) -> tuple[Rules, Phrase | None]:
    try:
        return setup.rules(seats), None
    except SetupError as problem:
        return setup.draft(max(seats, PRESETS[setup.preset].seats[0])), because(problem.phrase)
