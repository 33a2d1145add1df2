"""How many typed requests are understood, and how quickly.

    python -m tests.benchmarks.understanding tests/benchmarks/requests/asks [--language es] [--errors]

A corpus is a folder with a file for each language. The last line printed is JSON.

LANGUAGE.txt has lines of `words => meaning`, and checks all that is understood. A meaning is `none`, or a
command with its `slot=value`s, then `+` or `-` for a yes-or-no question. `;` parts two requests in one
sentence, and `|` parts meanings that are equally right.

LANGUAGE.jsonl has `text`, `command` and the slots, and checks what `narrator understand --json` prints.
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path

import numpy as np

from narrator.cli.understand import main_fields
from narrator.daemon.audio.interpreter import grammar_for, request_of
from narrator.requests.names import vocabulary
from narrator.show.commands import DEFINITIONS
from narrator.words.language import find_language
from voice_models import downloads
from voice_models.understanding.understander import Understander

LATIN = "Ana,Boris,Chen,Deepa,Eli,Fatima,George,Hana"
PLAYERS = {"ru": "Анна,Борис,Чен,Дипа,Эли,Фатима,Георгий,Хана"}
ACTING = ("order", "retraction")


def players_of(language):
    return PLAYERS.get(language.code, LATIN).split(",")


def meaning_of(understood):
    """As a corpus writes it, with `?` for an order that would be asked about."""
    if understood.command is None:
        return "none"
    slots = sorted(f"{slot}={value}" for slot, value in understood.slots.items())
    marks = {True: ["+"], False: ["-"], None: []}[understood.polar] + ["?"] * (not understood.complete)
    said = " ".join([understood.command, *slots, *marks])
    return f"{said}; {meaning_of(understood.then)}" if understood.then else said


def _requests(meaning):
    return [(command, frozenset(rest)) for command, *rest in map(str.split, meaning.split(";"))]


def _acts(command):
    return command in DEFINITIONS and DEFINITIONS[command].kind in ACTING


def verdict(got, wanted):
    """Right, asked (right once the table says yes), a wrong action, or else unhelpful."""
    ways = [_requests(each) for each in wanted.split("|")]
    if _requests(got) in ways:
        return "right"
    if _requests(got.replace(" ?", "")) in ways:
        return "asked"
    done = [each for each in _requests(got) if _acts(each[0]) and "?" not in each[1]]
    if any(all(each not in way for way in ways) for each in done):
        return "wrong_action"
    return (
        "right"
        if [("none", frozenset())] in ways and got.startswith(("never_mind", "cannot"))
        else "unhelpful"
    )


def _flat(fields):
    return " ".join(
        [
            fields["command"] or "none",
            *(f"{k}={v}" for k, v in fields.items() if k not in ("command", "text")),
        ]
    )


def results(understander, folder, language):
    """Each phrase with what was wanted, what was understood, the verdict and the processor time."""
    whole = (folder / f"{language.code}.txt").exists()
    for line in (folder / f"{language.code}.{'txt' if whole else 'jsonl'}").read_text("utf-8").splitlines():
        if not line or line.startswith("#"):
            continue
        text, wanted = line.split(" => ") if whole else (json.loads(line)["text"], _flat(json.loads(line)))
        began = time.process_time()
        understood = understander.understand(text)
        spent = time.process_time() - began
        got = meaning_of(understood) if whole else _flat(main_fields(request_of(understood, text)))
        yield text, wanted, meaning_of(understood), verdict(got, wanted), spent


def figures(rows):
    verdicts = Counter(row[3] for row in rows)
    count = max(len(rows), 1)
    shares = {each: round(100 * verdicts[each] / count, 1) for each in ("right", "asked", "wrong_action")}
    return {"phrases": len(rows), **shares}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path, nargs="+")
    parser.add_argument("--language", default="en")
    parser.add_argument("--players", help="The seated names, in order.")
    parser.add_argument("--no-encoder", action="store_true")
    parser.add_argument("--errors", action="store_true", help="Print each phrase that was not right.")
    options = parser.parse_args()
    language = find_language(options.language)
    players = options.players.split(",") if options.players else players_of(language)
    lessons = grammar_for(language)
    encoded = not options.no_encoder and bool(lessons["encoder"])
    encoder = downloads.fetch_model("minilm", lambda done, due: None) if encoded else None
    understander = Understander(
        lessons, vocabulary(language, players), encoder, downloads.cache_folder() / "understanding"
    )
    for corpus in options.corpus:
        rows = list(results(understander, corpus, language))
        for text, wanted, got, went, _ in rows if options.errors else ():
            if went != "right":
                print(f"{went}: {text} => {wanted}, but got {got}")
        median, slow = (round(1000 * each, 1) for each in np.percentile([row[4] for row in rows], [50, 95]))
        requests = figures([row for row in rows if row[1] != "none"])
        print(
            json.dumps(
                {
                    "corpus": corpus.name,
                    "encoder": encoded,
                    **figures(rows),
                    "requests_right": requests["right"],
                    "median_ms": median,
                    "p95_ms": slow,
                }
            )
        )


if __name__ == "__main__":
    main()
