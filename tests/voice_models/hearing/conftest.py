import pytest

from narrator.daemon.audio.choices import EarsChoice
from narrator.daemon.audio.hearing_setup import ears_config, names
from narrator.words.language import english
from tests.support.models import real_model
from voice_models.hearing.engines import choice
from voice_models.hearing.listener import Listener
from voice_models.understanding.loading import load_understander


@pytest.fixture(scope="session")
def config():
    return ears_config(english(), EarsChoice.whisper)


@pytest.fixture(scope="session")
def table():
    return names(english(), ["Anna", "Boris", "Hanna", "Peter"], theme="mafia")


@pytest.fixture(scope="session")
def understander(config):
    real_model("minilm")
    return load_understander(config.grammar, {}, pytest.fail)


@pytest.fixture(scope="session")
def whisper(config):
    real_model("whisper")
    return choice.load_engine("whisper", config)


@pytest.fixture
def listening(config, table, understander):
    def listening(recogniser):
        listener = Listener(config, recogniser, understander)
        listener.know(table)
        return listener

    return listening
