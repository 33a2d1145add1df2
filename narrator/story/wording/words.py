"""A pack's plain words: roles, prompts, headlines and the script."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, wraps
from operator import methodcaller
from typing import Concatenate, ParamSpec

from narrator.game.description import describe
from narrator.game.role import Power, Role
from narrator.game.roles import ROLES
from narrator.story.packs.contents import Noun
from narrator.story.packs.grammar import grammar_of
from narrator.story.packs.pack import COMMON_FILE, Pack, built_in
from narrator.story.text import mentions
from narrator.story.text.lines import Line, sentences_of
from narrator.story.text.template import slots_of
from narrator.story.wording.filling import Filler, Filling, Term, Values
from narrator.story.wording.names import pronounce
from narrator.story.wording.role_names import role_names
from narrator.words.language import ENGLISH, PLAIN_FORM, Language, built_in_languages
from narrator.words.phrase import Inflected, Listed, Phrase, Said, Value, capital

_Arguments = ParamSpec("_Arguments")


def _rewordable(
    method: Callable[Concatenate["Words", _Arguments], str],
) -> Callable[Concatenate["Words", _Arguments], str]:
    """The text remembers how it was asked for, so that a message that holds it can change language whole."""

    @wraps(method)
    def remembering(words: "Words", /, *args: _Arguments.args, **kwargs: _Arguments.kwargs) -> str:
        text = method(words, *args, **kwargs)
        marked = text if isinstance(text, Inflected) else Inflected(text)
        marked.source = methodcaller(method.__name__, *args, **kwargs)
        return marked

    return remembering


class Words(Filler):
    """If `pack` is not in `language`, the built-in pack of the same theme in that language is used."""

    def __init__(
        self,
        pack: Pack,
        titles: Mapping[str, str] | None = None,
        one_night: bool = False,
        language: Language | None = None,
        invented: Iterable[Role] = (),
    ) -> None:
        if language and language.code != pack.language.code:
            pack = built_in(pack.theme, language)
        super().__init__(grammar_of(pack.language))
        self.pack, self.one_night, self.language = pack, one_night, language or pack.language
        self._titles = titles or {}
        self._invented: dict[str, Role] = {}
        self.learn(invented)

    def learn(self, invented: Iterable[Role]) -> None:
        """A table's own roles. Their names are text, and are never read as templates."""
        self._invented |= {role.id: role for role in invented}
        self._roles = role_names(self.pack, self._titles, self.invented)
        self.__dict__.pop("vocabulary", None)  # A built-in role may have had to change its name.

    @property
    def invented(self) -> list[Role]:
        return list(self._invented.values())

    def definition(self, role: str) -> Role:
        return self._invented.get(role) or ROLES[role]

    def speaking(self, language: Language) -> "Words":
        """The same game's words, for a reader of another language."""
        return Words(self.pack, self._titles, self.one_night, language, self.invented)

    @cached_property
    def vocabulary(self) -> dict[str, str]:
        """The slots that any text may use."""
        return {role: self.role(role) for role in self.pack.roles} | {"gang": self.gang_name(0)}

    @_rewordable
    def role(self, role: str) -> str:
        return self._inflected(self._roles[role].name)

    @_rewordable
    def heading(self, role: str) -> str:
        """A role's name where it stands alone. One that a table invented stays as it was typed."""
        return self._inflected(self._roles[role].name, opens=role not in self._invented)

    @_rewordable
    def roles(self, role: str) -> str:
        return self._inflected(self._roles[role].plural)

    def blurb(self, role: str) -> str:
        return self.about(role, "blurb")

    @_rewordable
    def about(self, role: str, what: str) -> str:
        """A role's blurb, gist or call. Empty if it has none."""
        return self.written(mentions.about(role, what))

    @_rewordable
    def side(self, side: str) -> str:
        return self._inflected(self.pack.names[side], opens=True)

    @_rewordable
    def gang(self, gang: int = 0) -> str:
        return self._inflected(self._noun_for(mentions.gang(gang)), opens=True)

    @_rewordable
    def gang_name(self, gang: int) -> str:
        """As it reads within a sentence."""
        return self._inflected(self._noun_for(mentions.gang(gang)))

    def _inflected(self, value: Noun | Value, opens: bool = False, aloud: bool = False) -> Inflected:
        """Text, which also gives a Fluent message its gender and its forms."""
        terms = {form: self.term(value, form) for form in self.grammar.forms}
        forms = {form: term.spoken if aloud else term.text for form, term in terms.items()}
        plain, tags = forms.pop(PLAIN_FORM), terms[PLAIN_FORM].tags
        inflected = Inflected(capital(plain) if opens else plain)
        inflected.gender, inflected.forms = tags[-1] if tags else "other", forms
        return inflected

    def prompt(self, verb: str) -> str:
        for power in (power for role in self.invented for power in role.powers):
            if power.key == verb and power.invented:
                return self.written(Phrase("prompts.own", verb=self.verb(power)))
        return self.written(Phrase(f"prompts.{verb}"))

    def verb(self, power: Power) -> Said:
        """A table's own word for a power stays as typed. One that the game supplied is in this language."""
        verb, key = power.verb, f"maker.verb_{power.does[0]}"
        if self.language.has(key):
            supplied = {each.text(key) for each in built_in_languages()}
            # The built-in roles' verbs, which `like` passes on, are English.
            if self.language.code != ENGLISH:
                built_in_powers = (each for role in ROLES.values() for each in role.powers)
                supplied |= {each.verb for each in built_in_powers if each.does == power.does}
                supplied.add(power.does[0])
            verb = self.language.text(key) if verb in supplied else verb
        return Said(verb, pronounce(verb, self.grammar) or verb)

    def description(self, role: Role) -> list[Phrase]:
        return describe(role, lambda other: self.said(mentions.role(other)), self.verb)

    @_rewordable
    def result(self, result: str, gang: int = 0) -> str:
        return self.written(Phrase(f"script.result_{result}", gang=mentions.gang(gang))).removesuffix(".")

    def said(self, value: Value) -> Said:
        """Anything in `mentions`, as the value of a Fluent message, with its gender."""
        text = self._inflected(value)
        text.source = methodcaller("said", value)
        return Said(text, self._inflected(value, aloud=True), text.gender)

    @_rewordable
    def written(self, phrase: Phrase) -> str:
        """A line's `phrase`, whichever language it was first said in."""
        return (self._described(phrase) or self.whole(self._template(phrase), phrase.values)).text

    def say(self, key: str, /, **values: Value) -> list[Line]:
        """A call, a clock or an instruction."""
        return self.lines(Phrase(key, **values))

    def state(self, key: str, wording: int = 0, suspense: bool = False, /, **values: Value) -> list[Line]:
        """A public fact. `wording` goes round its wordings, if it has several."""
        lines = self.lines(Phrase(key, wording=wording, **values), suspense)
        return [replace(line, fact=True) for line in lines]

    def lines(self, phrase: Phrase, suspense: bool = False) -> list[Line]:
        told = self.sentences(self._template(phrase), phrase.values)
        return sentences_of(phrase, self.render(told, phrase.values, "script", suspense))

    def caption(self, line: Line) -> str:
        """A line that was spoken in another language, for a reader of this one. A story stays as spoken."""
        if line.phrase is None:
            return line.text
        if line.phrase.key in self.pack.script or line.phrase.key == "role.about":
            values = {slot: _without_trades(each) for slot, each in line.phrase.values.items()}
            sentences = [each.text for each in self.lines(Phrase(line.phrase.key, **values))]
        else:
            sentences = self.language.written(self._reworded(line.phrase)).split("\n")
        # Two languages may split a phrase differently. Its last caption has all that is left.
        rest = sentences[min(line.sentence, len(sentences) - 1) :]
        text = " ".join(rest if line.ends_phrase else rest[:1])
        return self.quoted(line.speaker.name, text) if line.speaker else text

    def quoted(self, speaker: str, text: str) -> str:
        """A caption that says whose words they are."""
        return self.written(Phrase("parts.quoted", name=Said(speaker, speaker), words=Said(text, text)))

    def names_its_subject(self, line: Line) -> bool:
        """Whether it was worded with {name}, as a report is and a player's own words are not."""
        slots = slots_of(self._template(line.phrase)) if line.phrase else ()
        return any(slot.partition(".")[0] == "name" for slot in slots)

    def _reworded(self, value: Value) -> Value:
        """With this language's names for the roles, sides and so on that it holds."""
        text = value.text if isinstance(value, Said) else value
        if isinstance(text, Inflected) and text.source:
            return text.source(self)
        if isinstance(value, Listed):
            return Listed(tuple(map(self._reworded, value.items)), value.joiner)
        if isinstance(value, Phrase):
            return Phrase(value.key, **{slot: self._reworded(each) for slot, each in value.values.items()})
        return value

    def slot(self, name: str, values: Values) -> Filling:
        if name in values:
            return values[name]
        return mentions.gang(0) if name == "gang" else mentions.role(name)

    def worded(self, phrase: Phrase, form: str) -> Term:
        if phrase.key.startswith("noun."):
            return self.term(self._noun_for(phrase), form)
        return self._described(phrase) or self.fill(self._template(phrase), phrase.values, form)

    def _described(self, phrase: Phrase) -> Term | None:
        """An invented role's blurb, if that is what is asked for."""
        role = self._invented.get(str(phrase.values["id"])) if phrase.key == "role.about" else None
        if role is None or phrase.values["what"] != "blurb":
            return None
        if role.about:
            return Term(role.about, role.about, typed=True)
        told = self.description(role)
        return Term(" ".join(map(self.language.written, told)), " ".join(map(self.language.spoken, told)))

    def _template(self, phrase: Phrase) -> str:
        values = phrase.values
        if phrase.key == "role.about":
            texts, what = self._roles[str(values["id"])].texts, str(values["what"])
            return (self.one_night and texts.get(f"one_night_{what}")) or texts.get(what, "")
        wordings, wording = self.wordings(phrase.key), values.get("wording")
        return wordings[wording % len(wordings) if isinstance(wording, int) else 0]

    def wordings(self, key: str) -> Sequence[str]:
        if key not in self.pack.script:  # English fixes which keys there are, and stands in for the rest.
            section, _, name = key.partition(".")
            raise LookupError(f"{key}: no `{name}` under [{section}] in words/en/{COMMON_FILE}")
        return self.pack.script[key]

    def _noun_for(self, phrase: Phrase) -> Noun:
        match phrase.key, phrase.values["id"]:
            case "noun.trade", Said(text, spoken, gender):
                known = self.pack.trade_names.get(text.casefold(), Noun(""))
                if known != Noun(known.text) or known.text == text == spoken:
                    return known.held_by(gender)
                return Noun(text, spoken=spoken)
            case "noun.role", str(role):
                words = self._roles[role]
                noun = words.name.held_by(str(phrase.values["holder"]))
                its_own_plural = noun.text == words.plural.text and not noun.spoken
                return replace(noun, mass=True) if its_own_plural else noun
            case "noun.roles", str(role):
                return self._roles[role].plural
            case "noun.called", str(name):
                noun = self.pack.names[name]
                return replace(noun, text=self.grammar.not_called.sub("", noun.text))
            case _, name:
                return self.pack.names[str(name)]


def _without_trades(value: Value) -> Value:
    """Each "Ana the baker" becomes "Ana", since a trade has a name only in the language of its stories."""
    if isinstance(value, Listed):
        return Listed(tuple(map(_without_trades, value.items)), value.joiner)
    return value.values["name"] if isinstance(value, Phrase) and value.key == "parts.who" else value
