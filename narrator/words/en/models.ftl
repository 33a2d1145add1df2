### `narrator models`, and the downloads of a first run. $name is an engine, such as "piper", and $job is what it does.
### $model is $name, with --language if that is needed.

purpose =
    { $job ->
        [kokoro] the best voices, and one for each character, in English and Spanish
        [voice] natural voices
        [whisper] hears requests in your own words, and in a loud room
        [encoder] understands more ways to word a request
       *[recogniser] listens where Whisper is absent or too slow
    }
downloaded = downloaded
missing = missing
megabytes = { $size } MB
unusable = { $purpose } (to use it, install mafia-narrator with its `neural` extra)
kept = They are kept in { $folder }. Download one with `narrator models get NAME`.

downloading = Downloading { $name }
found = { $name } is in { $folder }
failed = { $name } was not downloaded: { $cause }.
skipped = { $name } was not downloaded: { $cause }. { $loss } Get it with `narrator models get { $model }`.
offline = Offline, so { $name } was not downloaded. { $loss } Get it with `narrator models get { $model }`.
without =
    { $job ->
        [kokoro] A plainer voice speaks instead.
        [voice] The system's voice speaks instead.
        [whisper] Commands are heard less well.
        [encoder] Requests in unusual words are understood less well.
       *[recogniser] Whisper listens instead.
    }
without_any_recogniser = Until a recogniser is here, give commands with the buttons or by typing.
