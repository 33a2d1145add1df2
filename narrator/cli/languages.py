"""`narrator languages`: lists the languages, or what one lacks and where it is wrong."""

from itertools import groupby
from typing import Annotated

import typer

from narrator.words.language import Language, WordedError, built_in_languages, english, find_language
from narrator.words.phrase import Phrase
from narrator.words.proofing import Fault, Proof


def playable_language(name: str) -> Language:
    """For `--language`. A folder from outside is refused now, if it would stop a game later."""
    language = find_language(name)
    if language not in built_in_languages():
        from narrator.requests.proofing import check_requests
        from narrator.show.commands import DEFINITIONS
        from narrator.story.packs.pack import THEMES, built_in

        for theme in THEMES:
            built_in(theme, language)
        check_requests(proof := Proof(language), DEFINITIONS)
        for fault in proof.faults:
            if fault.cause and fault.cause.key != "languages.no_such_key":
                raise WordedError.of(_worded(fault, str(language.folder / fault.file)))
    return language


def faults_of(language: Language) -> list[Fault]:
    from narrator.requests.proofing import check_requests
    from narrator.show.commands import DEFINITIONS
    from narrator.story.proofing import check_stories
    from narrator.words.message_faults import check_messages

    proof = Proof(language)
    check_messages(proof)
    check_stories(proof)
    check_requests(proof, DEFINITIONS)
    return proof.faults


def languages(
    language: Annotated[
        str | None, typer.Argument(metavar="[CODE|FOLDER]", help="A language to check against English.")
    ] = None,
) -> None:
    """List the languages, or what one lacks and where its slots are wrong."""
    if language is None:
        for each in built_in_languages():
            print(f"{each.code}  {each.text('page.language_name')}")
        print(english().text("languages.see_more"))
        return
    chosen, text = find_language(language), english().text
    faults = faults_of(chosen)
    mistakes = sum(each.cause is not None for each in faults)
    counts = {"wrong": mistakes, "lacking": len(faults) - mistakes}
    key = "languages.summary" if faults else "languages.complete"
    print(text(key, code=chosen.code, name=chosen.text("page.language_name"), **counts))
    if not chosen.numbers.known:
        print(text("languages.unknown_plurals", folder=chosen.folder.name))
    if wrong := [english().written(_worded(each, each.file)) for each in faults if each.cause]:
        print("\n" + text("languages.wrong"), *wrong, sep="\n  ")
    if lacking := [each for each in faults if not each.cause]:
        print("\n" + text("languages.lacking"))
        for file, together in groupby(lacking, key=lambda each: each.file):
            keys = ", ".join(each.key for each in together)
            print(" ", text("languages.in_file" if keys else "languages.whole_file", file=file, what=keys))
    if faults:
        raise typer.Exit(1)


def _worded(fault: Fault, file: str) -> Phrase:
    assert fault.cause is not None
    message = "languages.at_key" if fault.key else "languages.in_file"
    return Phrase(message, file=file, key=fault.key, what=fault.cause)
