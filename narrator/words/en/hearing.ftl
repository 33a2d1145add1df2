### What the listener reports.

listening = Listening on "{ $microphone }" with { $engine }.
restarting = The listener stopped ({ $cause }). Starting it again.
unknown_words = { $engine } doesn't know { $words }. Choose an everyday word as the wake word.
deaf = Nothing can hear commands. { $trouble }

chosen = Listening with { $engine }, as --ears asks.
best = Listening with { $engine }, the best recogniser here.
fast = Listening with { $engine }. This machine is fast enough: one look at the sound takes { $ms } ms, and the limit is { $most } ms.
slow = This machine is too slow for { $engine }: one look at the sound takes { $ms } ms, and the limit is { $most } ms.
slow_alone = { $slowness } It listens all the same, and may answer late, since nothing else can. { $trouble }
using = { $trouble } Listening with { $engine }.

unloaded = { $engine } would not load ({ $cause }). Install { $package }.
model_missing = { $engine }'s model is missing. A game downloads it when it is needed, or run `narrator models get { $model }`.
model_unreadable = Can't read the { $engine } model in { $folder } ({ $cause }).
other_whisper = The Whisper in { $folder } is not whisper-base, which the narrator's adapter was made for. Leave out --whisper-model, or put an adapter.safetensors made for it in that folder.
fetch_again = { $trouble } Delete it and run `narrator models get { $model }`.

# $language is a code, such as "es".
foreign = { $engine } has no model here for the language "{ $language }".

## `narrator hear`

no_ears = --ears none hears nothing. Leave it out.

unreadable = Can't read { $path }: { $cause }.
not_audio = Can't read { $path } as WAV, FLAC, OGG or MP3: Format not recognised.
no_sound = Can't read { $path }: it has no sound track.
damaged = { $path } is damaged at about { $at } s. What could be read of it was heard.
cut_short = { $path } breaks off after { $at } s of { $whole }. That much was heard.
empty = Can't read { $path } as WAV, FLAC, OGG or MP3: it is empty.
