import pytest

from narrator.show.phrases import DEFAULT_WAKE, PHRASES
from tests.support.models import real_model
from voice_models.hearing import engines
from voice_models.hearing.config import EarsConfig


@pytest.fixture(scope="session")
def config():
    return EarsConfig(PHRASES, DEFAULT_WAKE, "sphinx")


@pytest.fixture(scope="session")
def sphinx(config):
    return engines.sphinx(config)


@pytest.fixture(scope="session")
def whisper(config, sphinx):
    real_model("whisper")
    recogniser = engines.with_whisper(config, sphinx)
    assert recogniser.name == "PocketSphinx and Whisper"
    return recogniser
