"""The table of speech engines. Options, downloads, `narrator doctor` and every fallback are drawn from it.

Reading it loads no engine: code is named as "module:attribute", and imported when it is used.
"""

from dataclasses import dataclass
from importlib.util import find_spec
from typing import Literal

from voice_models.report import Report

# A voice speaks. A recogniser hears a call and writes it down. An encoder helps to understand the words.
Job = Literal["voice", "recogniser", "encoder"]


@dataclass(frozen=True)
class ModelFile:
    path: str
    size: int = 0  # Asked of the server, if it isn't known.
    sha256: str | None = None


@dataclass(frozen=True)
class Model:
    marks: tuple[str, ...]  # A folder holds this model if any one of these patterns matches in it.
    source: str = ""  # A Hugging Face repository, or with no revision the address of a folder on the web.
    revision: str | None = None
    files: tuple[ModelFile, ...] = ()
    per_language: bool = False  # Each language has its own, and gives its source, revision and files.
    trial: str | None = None  # Given a folder, loads the model. A download with no pinned hash must pass it.

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)


@dataclass(frozen=True)
class Engine:
    job: Job
    title: str | Report
    library: str  # The module that must be installed.
    # Given the configuration and the model's folder, makes a Synthesiser or a Recogniser.
    load: str = ""
    model: Model | None = None
    package: str = "mafia-narrator[neural]"  # What to install if the library is missing.
    languages: tuple[str, ...] | None = None  # None is any.
    # Processor seconds. A recogniser that takes longer over a short sound yields to the next, unless chosen.
    slowest_look: float | None = None

    @property
    def installed(self) -> bool:
        return find_spec(self.library) is not None

    def knows(self, language: str) -> bool:
        return self.languages is None or language in self.languages

    def serves(self, language: str) -> bool:
        return self.installed and self.knows(language)


_KOKORO_VOICES = {
    "af_aoede": "4a004c33430762e2461eedb2013fad808ef4ab3121f5300f554476caf58d8361",
    "af_bella": "f69d836209b78eb8c66e75e3cda491e26ea838a3674257e9d4e5703cbaf55c8b",
    "af_heart": "d583ccff3cdca2f7fae535cb998ac07e9fcb90f09737b9a41fa2734ec44a8f0b",
    "af_kore": "9be5221b6a941c04b561959b8ff0b06e809444dcc4ab7e75a7b23606f691819e",
    "af_sarah": "4409fbc125afabacc615d94db5398d847006a737b0247d6892b7a9a0007a2f0a",
    "am_fenrir": "c27989f741f7ee34d273a39d8a595cc0837d35f5ced9a29b7cc162614616df43",
    "am_michael": "1d1f21dd8da39c30705cd4c75d039d265e9bc4a2a93ed09bc9e1b1225eb95ba1",
    "am_onyx": "da5d135b424164916d75a68ffb4c2abce3d7d5ccc82dd1ee6cf447ce286145e6",
    "am_puck": "fcf73c989033e9233e0b98713eca600c8c74dcc1614b37009d5450ff4a2274a0",
    "bf_emma": "669fe0647f9dd04fcab92f1439a40eeb4c8b4ab1f82e4996fe3d918ce4a63b73",
    "bf_isabella": "3754352c4aaa46d17f27654ab7518d65b62ad6163a0f55a5f4330c2da2c4e94f",
    "bm_daniel": "6b3194bbceffb746733cbc22c8f593dd44e401a71d53895a2dca891bc595a1e8",
    "bm_fable": "f889083196807b4adb15e9204252165f503b8d33d3982e681c52443c49d798f1",
    "bm_george": "c4b235a4c1f2cd3b939fed08b899ce9385638b763f7b73a59616c4fc9bd6c9bc",
    "bm_lewis": "b8f671cef828c30e66fdf0b0756a76bba58f6bb3398cbbf27058642acbcedb97",
    "ef_dora": "f66ec66bd295acb18372e37008533a9a3228483ccd294e7538d5d9294ac9a532",
    "em_alex": "27809e9eafdcbcfff90a3016c697568676531de2a2c39cee29c96c7bd6b83e95",
    "em_santa": "ad43b774e1ca24d05c6161297d8aeb770ac3d29bb95daf516727af5f7d543683",
}

# Of those with one job, the best comes first.
ENGINES: dict[str, Engine] = {
    "kokoro": Engine(
        "voice",
        "Kokoro",
        library="piper",  # For its espeak, and it brings ONNX Runtime.
        load="voice_models.speaking.kokoro:Kokoro",
        languages=("en", "es"),
        model=Model(
            ("model.onnx", "onnx/model.onnx"),
            source="onnx-community/Kokoro-82M-v1.0-ONNX",
            revision="1939ad2a8e416c0acfeecc08a694d14ef25f2231",
            # The large file is last, so that it isn't fetched from a mirror that lacks the voices.
            files=(
                *(ModelFile(f"voices/{name}.bin", 522_240, each) for name, each in _KOKORO_VOICES.items()),
                ModelFile(
                    "tokenizer.json",
                    3_497,
                    "77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34",
                ),
                ModelFile(
                    "onnx/model.onnx",
                    325_532_232,
                    "8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb",
                ),
            ),
        ),
    ),
    "piper": Engine(
        "voice",
        "Piper",
        library="piper",
        load="voice_models.speaking.synthesisers:Piper",
        model=Model(("*.onnx.json",), per_language=True, trial="voice_models.speaking.piper_worker:load_all"),
    ),
    "system": Engine(
        "voice", Report("speaking.system"), "pyttsx3", load="voice_models.speaking.synthesisers:System"
    ),
    "whisper": Engine(
        "recogniser",
        "Whisper",
        library="ctranslate2",
        load="voice_models.hearing.engines.whisper.recogniser:load",
        slowest_look=0.25,  # It looks every 0.4 s, and must have time left to write.
        model=Model(
            ("model.safetensors",),
            source="openai/whisper-base",
            revision="e37978b90ca9030d5170a5c07aadb050351a65bb",
            files=(
                ModelFile(
                    "config.json", 1_983, "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1"
                ),
                ModelFile(
                    "preprocessor_config.json",
                    184_990,
                    "9b5cd03a36fbb8a627c64d98a5b5b126ead95a77720723944487311f0110b666",
                ),
                ModelFile(
                    "tokenizer.json",
                    2_480_466,
                    "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
                ),
                ModelFile(
                    "model.safetensors",
                    290_403_936,
                    "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
                ),
            ),
        ),
    ),
    "vosk": Engine(
        "recogniser",
        "Vosk",
        library="vosk",
        package="vosk",
        load="voice_models.hearing.engines.vosk.recogniser:VoskRecogniser",
        model=Model(
            ("am/final.mdl", "final.mdl"),
            per_language=True,
            trial="voice_models.hearing.engines.vosk.model:VoskModel",
        ),
    ),
    "minilm": Engine(
        "encoder",
        "MiniLM",
        library="onnxruntime",
        languages=("en",),
        model=Model(
            ("model_quantized.onnx",),
            source="Xenova/all-MiniLM-L6-v2",
            revision="751bff37182d3f1213fa05d7196b954e230abad9",
            files=(
                ModelFile(
                    "onnx/model_quantized.onnx",
                    22_972_370,
                    "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
                ),
                ModelFile(
                    "tokenizer.json",
                    711_661,
                    "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
                ),
            ),
        ),
    ),
}


def engines_for(job: Job) -> list[str]:
    return [name for name, engine in ENGINES.items() if engine.job == job]
