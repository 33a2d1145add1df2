"""More examples, made by spoiling and joining those that were written."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from voice_models.understanding.examples import IDLE, Example, Examples
from voice_models.understanding.labels import MISREAD, Label
from voice_models.understanding.slots import Mention
from voice_models.understanding.tokens import COUNT, PLAYER, UNKNOWN, Token

STRAY = "stray"  # a mention that fills no slot, and must be asked about
WHOLE, SECOND, INSTEAD = "whole", "second", "instead"  # at a joint: no new request, another, or a correction

_SHARE_MISREAD = 0.04
_SHARE_WITH_UNKNOWN = 0.12
_SHARE_WITH_STRAY = 0.2
_SHARE_PAIRED = 0.3
_SHARE_OF_PAIRS_CORRECTED = 0.15
_SHARE_OF_JOINTS_PAUSED = 0.3
_LONGEST_PAIRED = 8  # tokens
_NAME = Token("{player}", "{player}", "{player}", {PLAYER: Mention(PLAYER, "", 1, 0, 1)})
_ROLE = Token("{role}", "@mafia", "{role}", {"role": Mention("role", "", 1, 0, 1)})
_STRANGE_WORD = Token(UNKNOWN, UNKNOWN, UNKNOWN, {})


def _inserted(example: Example, at: int, token: Token, slot: str) -> Example:
    label, tokens, slots, polar = example
    return Example(label, [*tokens[:at], token, *tokens[at:]], [*slots[:at], slot, *slots[at:]], polar)


def spoiled(examples: Examples) -> Iterator[Example]:
    """Copies which teach that a name out of place is no evidence, and a strange word no harm."""
    chance = Random(0)
    for example in examples.sentences:
        tokens, at = example.tokens, chance.randrange(len(example.tokens))
        ordinary = tokens[at].text.isalpha() and not tokens[at].values
        if chance.random() < _SHARE_MISREAD and len(tokens) > 2 and ordinary:
            yield Example(MISREAD, [*tokens[:at], _NAME, *tokens[at + 1 :]], example.slots)
        if chance.random() < _SHARE_WITH_UNKNOWN and len(tokens) > 1:
            yield _inserted(example, chance.choice((0, at, len(tokens))), _STRANGE_WORD, IDLE)


def with_strays(examples: Examples) -> Iterator[Example]:
    """Orders with a name, role, number, time or negation put where none belongs. Only it is labelled."""
    chance, grammar = Random(0), examples.grammar
    strays = [_NAME, _ROLE, *examples.tokens_of("40"), *examples.tokens_of(examples.time)]
    negations = [examples.tokens_of(word)[0] for word in grammar["negations"]]
    for label, tokens, slots, _ in examples.of_kind("order"):
        if chance.random() > _SHARE_WITH_STRAY:
            continue
        stray = chance.choice([*strays, chance.choice(negations or strays)])
        unfilled = grammar["commands"][Label.of(label).command].keys() - {*slots}
        if not any(grammar["kinds"].get(slot, slot) in stray.values for slot in unfilled):
            unlabelled = Example(label, tokens, [""] * len(tokens))
            yield _inserted(
                unlabelled, chance.choice([len(tokens), chance.randint(0, len(tokens))]), stray, STRAY
            )


def pairs(examples: Examples) -> Iterator[tuple[list[Token], int, str]]:
    """Two requests in one sentence, with where the second starts and how it bears on the first."""
    chance, grammar = Random(0), examples.grammar
    orders = examples.of_kind("order")
    # Orders that take a count, such as those that set up a game, often come together and are hard to part.
    counted = [each for each in orders if COUNT in grammar["commands"][Label.of(each.label).command]]
    pools = [pool for some in (orders, counted, examples.of_kind("question")) if (pool := _by_command(some))]
    for _ in range(round(_SHARE_PAIRED * len(examples.sentences)) if pools else 0):
        pool = chance.choice(pools)
        # What is added on is usually brief: "and no reveals".
        first, alike = chance.choice(chance.choice(pool)), chance.choice(chance.choice([pool, *pools]))
        second: list[Token] = min(chance.choices(alike, k=2), key=len)
        bearing = INSTEAD if chance.random() < _SHARE_OF_PAIRS_CORRECTED else SECOND
        # The first joint is the commonest, and a bare comma is next.
        joints = [*grammar["joints"], *grammar["joints"][:1] * 6, "", "", ""]
        joint = chance.choice(grammar["corrections"] if bearing == INSTEAD else joints)
        head, *tail = [*examples.tokens_of(joint), *second]
        if joint or len(first) > 1:
            paused = not joint or chance.random() < _SHARE_OF_JOINTS_PAUSED
            yield [*first, head._replace(after_pause=paused), *tail], len(first), bearing


def _by_command(examples: Sequence[Example]) -> list[list[list[Token]]]:
    """The short ones of one clause, grouped so that a rare command is drawn often enough."""
    groups = defaultdict(list)
    for label, tokens, _, _ in examples:
        if len(tokens) <= _LONGEST_PAIRED and not any(token.after_pause for token in tokens):
            groups[Label.of(label).command].append(tokens)
    return [group for group in groups.values() for _ in range(round(len(group) ** 0.4))]
