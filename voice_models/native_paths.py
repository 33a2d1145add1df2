"""On Windows, a C library takes a path's bytes for the system's code page, though Python sends it UTF-8.

So it can't open a file under C:\\Users\\José without help.
"""

import sys
from pathlib import Path


def short_path(path: Path) -> str:
    """For Vosk, whose older C runtime has no UTF-8. Windows keeps a short ASCII name for each folder."""
    if sys.platform == "win32":
        from win32api import GetShortPathName

        return str(GetShortPathName(str(path)))
    return str(path)
