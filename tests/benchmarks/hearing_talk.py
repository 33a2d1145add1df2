"""Talk with no command in it: read speech, alone and overlapped, and a table of synthetic players."""

import numpy as np
import soxr

from recipes.hearing.corpus import read, rms
from tests.benchmarks.hearing_corpus import PARTS, seeded, silence
from voice_models.hearing.config import RATE

MINUTE = 60 * RATE
LONGEST_PAUSE = 1.5  # Seconds.

# The even lines are for tuning and the odd ones for the report.
TABLE_TALK = """
Let's vote. | Okay, let's vote already. | Stop, stop, let her finish. | Hold on, who did you check?
Go on, tell us. | Wait, that makes no sense. | I think it's time to vote. | We need more time.
Who is still alive? | Say that again? | How much time is left? | Never mind, carry on. | Can you speak up?
Slow down, I can't follow. | Next. | Skip me. | Later, stop interrupting. | You traitor, stop lying.
The waiter, go ask him. | No later, move on. | Pause. | Help! | Nobody rated her, go figure.
See you later, carry on. | I'm not a traitor, repeat that. | Her neighbour, next.
Never mind her, let's vote. | Nora, stop. | Nathan, hold on. | Marietta, go. | Natalie, say that again.
He's a great debater, move on. | Ask the operator, go on. | That's a nice narrative, keep going.
Do it sooner or later. | I was the doctor last night and I saved Ben.
She voted for him twice, so she can't be in the gang. | If I were mafia, why would I kill my only friend?
You've been very quiet this whole round. | Can we start the game again after this? | I want to play again.
Somebody explain the rules to Dana. | Just end the game, we all know it's him.
We should deal again, I saw her card. | Give us one more minute.
I nominate Carla, she keeps changing her story. | Whoever is the detective should say so now. | Yes. | No.
No way, it was never her. | Are there any crisps left? | Commuter trains never stop here.
It's a compliment, go on. | Travis, stop. | Harvest time, let's go. | Nervous? Go on, admit it.
"""
# "@" is the wake word, talked about and not to.
MENTIONS = """
The @ said Ben was killed. | The @ said to start the vote. | Did the @ say stop?
The @ said we need more time. | I love this @. | Is the @ always so slow? | Ask the @ to repeat that.
Tell the @ to pause. | The @ will start the vote soon. | Can the @ go faster? | Why did the @ stop?
I can't hear the @, speak up. | Our @ is next to the lamp. | Don't let the @ end the game.
The @ goes on and on. | Let the @ continue. | @ said it was a quiet night. | @ says that Ana is out.
What a good @! | The @ knows who is alive. | Should the @ explain the rules? | Make the @ louder.
That @ never stops. | The @ paused for a moment.
"""


def lines(text, part):
    every = [line.strip() for row in text.strip().splitlines() for line in row.split("|")]
    return every[PARTS.index(part) :: 2]


def _talker(utterances, random, longest_pause):
    """A minute of one stream of talk. Each utterance gets a pitch, a pace and a level of its own."""
    pieces = [silence(random.uniform(0.2, 1))]
    while sum(map(len, pieces)) < MINUTE:
        speech = soxr.resample(utterances(), RATE * random.uniform(0.88, 1.12), RATE, "QQ")
        level = 10 ** (random.uniform(-4, 4) / 20) / rms(speech)
        pieces += [speech * level, silence(random.uniform(0.1, longest_pause))]
    return np.concatenate(pieces)[:MINUTE]


# Each kind of minute: how many read aloud, how many play, and whether the players mention the wake word.
KINDS = {
    "one reader": (1, 0, False),
    "two readers": (2, 0, False),
    "three readers": (3, 0, False),
    "one player": (0, 1, False),
    "two players and a reader": (1, 2, False),
    "mentions": (0, 1, True),
    "real meetings": (0, 0, False),
}


def wake_for(index):
    return ("narrator", "computer", "narrator", "jarvis")[index // len(KINDS) % 4]


def minute_of_talk(corpus, index, longest_pause=LONGEST_PAUSE):
    """The kind of talk, the wake word to listen for, and the sound."""
    random = seeded("talk", corpus.part, index)
    kind = list(KINDS)[index % len(KINDS)]
    wake = wake_for(index)
    readers, players, gossips = KINDS[kind]
    books = corpus.files("speech")
    script = lines(TABLE_TALK, corpus.part)
    about = [line.replace("@", wake) for line in lines(MENTIONS, corpus.part)]

    def reader():
        return read(books[random.integers(len(books))])

    def player():
        text = random.choice(about if gossips and random.random() < 0.5 else script)
        return corpus.speak(str(text), str(random.choice(corpus.voices)))

    if readers or players:
        talk = sum(_talker(who, random, longest_pause) for who in [reader] * readers + [player] * players)
        talk = corpus.in_room(talk, random) if random.random() < 0.33 else talk
    elif random.random() < 0.5:
        talk = corpus.meetings(MINUTE, random)
    else:
        excerpts = [read(path) / rms(read(path)) for path in random.permutation(corpus.files("meetings"))]
        talk = np.resize(np.concatenate(excerpts), MINUTE)
    talk = talk / rms(talk) + random.normal(0, 10 ** (-45 / 20), MINUTE)
    return kind, wake, (talk * 10 ** (random.uniform(-38, -24) / 20)).astype(np.float32)
