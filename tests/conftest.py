import os

os.environ["NARRATOR_OFFLINE"] = "1"
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
