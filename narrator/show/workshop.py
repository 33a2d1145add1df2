"""Where the host makes a role. The draft is kept on disk until it is saved or thrown away."""

from contextlib import suppress
from dataclasses import replace
from typing import Literal

from narrator.game.powers import EFFECTS
from narrator.game.roles import ROLES
from narrator.game.setup import Setup
from narrator.game.spelling import SetupError
from narrator.saves import setups
from narrator.saves.records import RoleDraft
from narrator.show.evening import Evening
from narrator.show.stage.choices import HostChoices
from narrator.show.stage.language import VoiceLanguage
from narrator.table.draft import Choice, Draft, in_the_makers_words
from narrator.table.refusal import RefusalError, refused
from narrator.words.typed_text import plain

Edit = Literal["open", "set", "add_power", "remove_power", "save", "discard", "delete"]


class Workshop:
    def __init__(self, evening: Evening, choices: HostChoices, language: VoiceLanguage) -> None:
        self._evening, self._choices, self._language = evening, choices, language

    @property
    def draft(self) -> Draft | None:
        stored = self._choices.preferences.draft
        return Draft(stored.id, stored.table, stored.powers) if stored else None

    def _keep(self, draft: Draft | None) -> None:
        stored = draft and RoleDraft(draft.id, dict(draft.table), tuple(map(dict, draft.powers)))
        self._choices.change(draft=stored)

    @property
    def verbs(self) -> dict[str, str]:
        """Each effect's usual word, in the table's language."""
        say = self._language.current.text
        return {name: say(f"maker.verb_{name}") for name, effect in EFFECTS.items() if effect.for_all}

    def edit(self, action: Edit, role: str | None, power: int | None, key: str, value: Choice) -> None:
        setup = self._choices.setup
        with refused(SetupError, in_the_makers_words):
            match action:
                case "open":
                    self._open(role)
                case "set" if power is not None:
                    self._keep(self._opened().power_changed(power, key, value, setup))
                case "set":
                    self._keep(self._opened().changed(key, value, setup))
                case "add_power":
                    self._keep(self._opened().with_another_power())
                case "remove_power":
                    self._keep(self._opened().without_power(power))
                case "save":
                    self._save(self._opened())
                case "delete":
                    self._delete(self._opened().id)
                case "discard":
                    self._keep(None)

    def _open(self, role: str | None) -> None:
        own = self._choices.setup.roles
        if role is not None and role not in own:
            raise RefusalError("maker.not_your_own")
        if self.draft is None or self.draft.id != role:
            self._keep(Draft() if role is None else Draft.of(own[role]))

    def _opened(self) -> Draft:
        if self.draft is None:
            raise RefusalError("maker.not_open")
        return self.draft

    def _save(self, draft: Draft) -> None:
        """A new role is dealt in the next game, if that can deal it."""
        if not any(letter.isalnum() for letter in draft.name):
            raise RefusalError("maker.needs_name")
        if plain(draft.name) in self._names_taken(draft):
            raise RefusalError("maker.name_taken", name=draft.name)
        name, table = draft.written(self._choices.setup, self.verbs)
        kept = setups.keep_role(self._choices.preferences, name, table)
        if draft.id is None and name in kept.setup.catalogue():
            kept = replace(kept, setup=kept.setup.changed(name, 1))
        self._evening.adopt(kept)
        self._keep(None)

    def _names_taken(self, draft: Draft) -> set[str]:
        """Two roles of one name would wake for the same call."""
        words, own = self._evening.words(), self._choices.setup.roles
        names = [*map(words.role, ROLES), *(role.title for role in own.values() if role.id != draft.id)]
        # A role that was named under another theme keeps its name, and the built-in one gives way.
        return set(map(plain, names)) - {plain(own[draft.id].title) if draft.id in own else ""}

    def _delete(self, role: str | None) -> None:
        if role is not None:
            for other in self._choices.setup.roles.values():
                if role in other.mentions and other.id != role:
                    raise RefusalError("maker.still_needed", other=other.title)
            self._evening.adopt(setups.forget_role(self._choices.preferences, role))
        self._keep(None)

    def trial(self) -> tuple[Setup, int] | None:
        """The set-up and the number of seats for which the draft's odds are wanted."""
        with suppress(SetupError):
            seats = len(self._evening.next_players())
            return self.draft.trial(self._evening.next_setup(), seats, self.verbs) if self.draft else None
        return None
