import os

os.environ["NARRATOR_OFFLINE"] = "1"
