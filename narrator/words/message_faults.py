"""Compares a language's Fluent files with the English ones."""

import re
from collections.abc import Iterator

from fluent.syntax import ast, parse, visitor

from narrator.words.language import Language, english
from narrator.words.proofing import Proof

PAGE_FILE = "page.ftl"
_FUNCTIONS = {"CAPITAL": 1, "FORM": 2, "SPELL": 2, "STARTS": 2, "NUMBER": 1}  # and their numbers of arguments


def check_messages(proof: Proof) -> None:
    language = proof.language
    models = sorted(path.name for path in english().folder.iterdir() if path.suffix in (".ftl", ".toml"))
    for name in filter(proof.finds, models):
        if name.endswith(".ftl"):
            check_file(proof, name)
        else:
            proof.compare(name, {"": language.source(name)}, {"": english().source(name)})
    for path in sorted(language.folder.glob("*.ftl")):
        if path.name not in models:
            proof.fault(path.name, "", "no_such_file")


def check_file(proof: Proof, name: str) -> None:
    model, given = _Resource(english().source(name)), _Resource(proof.language.source(name))
    for line, cause in given.junk:
        proof.fault(name, "", "syntax", line=str(line), cause=cause)
    for key in given.repeated:
        proof.fault(name, key, "repeated")
    proof.compare(name, given.texts, model.texts)
    for key in filter(given.messages.__contains__, model.messages):
        wanted, uses = model.messages[key], given.messages[key]
        for cause, values in _mistakes(proof.language, name, wanted, uses, model.commented[key]):
            proof.fault(name, key, cause, **values)
    helpers = {each for key, uses in given.messages.items() for each in uses.entries - {key}}
    for key in given.messages:
        if key not in model.messages and key not in helpers:
            proof.fault(name, key, "no_such_message")


def _mistakes(
    language: Language, file: str, wanted: "_Uses", uses: "_Uses", commented: set[str]
) -> Iterator[tuple[str, dict[str, str]]]:
    given = wanted.slots | commented
    if file != PAGE_FILE:
        given |= {f"{slot}_{more}" for slot in given for more in ("gender", "count")} | {"form"}
    for slot in sorted(uses.slots - given):
        yield "no_such_slot", {"slot": slot, "slots": " ".join(f"${each}" for each in sorted(wanted.slots))}
    yield from (("slot_missed", {"slot": slot}) for slot in sorted(wanted.said - uses.slots))
    yield from (("no_such_entry", {"name": name}) for name in sorted(uses.broken))
    yield from (("gendered_default", {"slot": slot}) for slot in sorted(uses.gendered))
    for call in uses.calls:
        name, arguments = call.id.name, call.arguments.positional
        if file == PAGE_FILE:
            yield "function_on_page", {"name": name}
        elif _FUNCTIONS.get(name) != len(arguments):
            yield "no_such_function", {"name": name}
        elif name == "SPELL" and getattr(arguments[1], "value", None) not in language.numbers.rules:
            yield "no_such_rules", {"rules": ", ".join(language.numbers.rules)}


class _Resource:
    def __init__(self, source: str) -> None:
        self.entries: dict[str, ast.Message | ast.Term] = {}
        self.junk: list[tuple[int, str]] = []
        self.repeated: list[str] = []
        # A comment names any value that a message is given and English has no use for.
        self.commented: dict[str, set[str]] = {}
        shared = {ast.ResourceComment: "", ast.GroupComment: ""}
        for entry in parse(source).body:
            if isinstance(entry, ast.Junk) and entry.span:
                line = source.count("\n", 0, entry.span.start) + 1
                self.junk.append((line, str(entry.annotations[0].message)))
            elif isinstance(entry, ast.ResourceComment | ast.GroupComment):
                shared[type(entry)] = entry.content or ""
            elif isinstance(entry, ast.Message | ast.Term):
                key = "-" * isinstance(entry, ast.Term) + entry.id.name
                self.repeated += [key] * (key in self.entries)
                self.entries.setdefault(key, entry)
                comments = " ".join([*shared.values(), getattr(entry.comment, "content", "")])
                self.commented[key] = set(re.findall(r"\$(\w+)", comments))
        self.messages = {
            key: _Uses(self, key) for key, it in self.entries.items() if key[0] != "-" and it.value
        }
        self.texts = {key: "\n".join(uses.texts) for key, uses in self.messages.items()}


class _Uses(visitor.Visitor):
    """What a message uses, with the messages and terms that it refers to."""

    def __init__(self, file: _Resource, key: str) -> None:
        self._file, self._path = file, list[str]()
        self.slots, self.said, self.gendered = set[str](), set[str](), set[str]()
        self.entries, self.broken = set[str](), set[str]()
        self.calls: list[ast.FunctionReference] = []
        self.texts: list[str] = []
        self.follow(key)

    def follow(self, key: str) -> None:
        if key in self._path or key not in self._file.entries:
            self.broken.add(key)
        elif key not in self.entries:
            self.entries.add(key)
            self._path.append(key)
            self.visit(self._file.entries[key].value)
            self._path.pop()

    def visit(self, node: object) -> None:
        in_a_term = any(key.startswith("-") for key in self._path)  # whose slots are its own arguments
        match node:
            case ast.TextElement():
                self.texts.append(node.value)
            case ast.VariableReference() if not in_a_term:
                self.slots.add(node.id.name)
                self.said.add(node.id.name)
            case ast.MessageReference():
                self.follow(node.id.name)
            case ast.TermReference():
                self.follow(f"-{node.id.name}")
            case ast.SelectExpression(selector=ast.VariableReference(id=slot)):
                self.slots.update([slot.name] * (not in_a_term))
                default = next(getattr(each.key, "name", "") for each in node.variants if each.default)
                if slot.name.endswith("_gender") and default in ("male", "female"):
                    self.gendered.add(slot.name)
                super().visit(node.variants)
            case _:
                self.calls += [node] if isinstance(node, ast.FunctionReference) else []
                super().visit(node)
