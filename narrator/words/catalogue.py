"""The pages' words: Fluent messages compiled to JSON, which pages/shared/words.js fills in."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from fluent.syntax import ast, parse

from narrator.words.language import Language, built_in_languages, english
from narrator.words.message_faults import PAGE_FILE, check_file
from narrator.words.proofing import Proof

_UNUSABLE = ("languages.no_such_slot", "languages.no_such_entry", "languages.no_such_message")
# Each part is text, {"slot"}, or {"slot", "variants", "default"} with a pattern for each variant.
Pattern = list[str | dict[str, Any]]


def installed(*others: Language) -> list[Language]:
    """The languages that have words for the pages. One of `others` replaces a built-in one with its code."""
    languages = (each for each in (*built_in_languages(), *others) if (each.folder / PAGE_FILE).exists())
    return list({each.code: each for each in languages}.values())


class PageWords:
    """The web companion's WordSource. The first language is the default, and English fills any gaps."""

    def __init__(self, languages: Sequence[Language]) -> None:
        self._languages = {language.code: language for language in languages}

    def languages(self) -> dict[str, str]:
        return {code: language.text("page.language_name") for code, language in self._languages.items()}

    def catalogue(self, language: str) -> dict[str, Pattern]:
        return _compile(english()) | _compile(self._languages[language])

    def text(self, language: str, key: str) -> str:
        return self._languages[language].text(key)


@cache
def _compile(language: Language) -> dict[str, Pattern]:
    """A message with a mistake is left out, since a page would show a hole in its place."""
    file = _PageFile(parse(language.source(PAGE_FILE), with_spans=False))
    proof = Proof(language)
    if language is not english():
        check_file(proof, PAGE_FILE)
    wrong = {each.key for each in proof.faults if each.cause and each.cause.key in _UNUSABLE}
    compiled = {}
    for name in (name for name in file.messages if name not in wrong):
        with suppress(NotImplementedError):
            compiled[name] = file.pattern(file.messages[name], {})
    return compiled


class _PageFile:
    """Terms and other messages are written out in place, so that a page needs only slots and selectors."""

    def __init__(self, resource: ast.Resource) -> None:
        entries = resource.body
        self.messages = {each.id.name: each.value for each in entries if isinstance(each, ast.Message)}
        self._terms = {each.id.name: each.value for each in entries if isinstance(each, ast.Term)}

    def pattern(self, pattern: ast.Pattern | None, fixed: Mapping[str, str]) -> Pattern:
        """`fixed` holds the arguments of the term that is being written out."""
        elements = pattern.elements if pattern else ()
        return [part for element in elements for part in self._parts(element, fixed)]

    def _parts(self, node: ast.BaseNode, fixed: Mapping[str, str]) -> Pattern:
        match node:
            case ast.TextElement():
                return [node.value]
            case ast.Placeable():
                return self._parts(node.expression, fixed)
            case ast.StringLiteral() | ast.NumberLiteral():
                return [str(node.parse()["value"]) if isinstance(node, ast.StringLiteral) else node.value]
            case ast.VariableReference():
                return [fixed.get(node.id.name, {"slot": node.id.name})]
            case ast.MessageReference(attribute=None):
                return self.pattern(self.messages[node.id.name], fixed)
            case ast.TermReference(attribute=None):
                named = node.arguments.named if node.arguments else ()
                arguments = {each.name.name: each.value.value for each in named}
                return self.pattern(self._terms[node.id.name], arguments)
            case ast.SelectExpression(selector=ast.VariableReference() as selector):
                variants = {_key(each): self.pattern(each.value, fixed) for each in node.variants}
                default = next(_key(each) for each in node.variants if each.default)
                if selector.id.name in fixed:
                    return variants.get(fixed[selector.id.name], variants[default])
                return [{"slot": selector.id.name, "variants": variants, "default": default}]
        raise NotImplementedError(type(node).__name__)  # pages have no functions or attributes


def _key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value
