"""The real Kokoro, kept apart from the narrator's own models so that no other test gets it by default."""

import subprocess
import tarfile

from filelock import FileLock
from huggingface_hub import hf_hub_download

from tests.support.programs import need
from voice_models import downloads

MODEL = downloads.MODELS["kokoro"]


def voices_package():
    """The makers' own, with all 54 voices."""
    path = downloads.cache_folder() / "kokoro-js-1.2.1.tgz"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run([need("npm"), "pack", "--silent", "kokoro-js@1.2.1"], cwd=path.parent, check=True)
    return path


def real_kokoro():
    """Laid out as the repository is. Not every mirror has the voices, but the makers' package does."""
    folder = downloads.cache_folder() / "kokoro-for-tests"
    (folder / "voices").mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock"):
        missing = [file.path for file in MODEL.files if not (folder / file.path).exists()]
        if voices := [path for path in missing if path.startswith("voices/")]:
            with tarfile.open(voices_package()) as package:
                for path in voices:
                    (folder / path).write_bytes(package.extractfile(f"package/{path}").read())
        for path in set(missing) - set(voices):
            hf_hub_download(MODEL.source, path, revision=MODEL.revision, local_dir=folder)
    return folder
