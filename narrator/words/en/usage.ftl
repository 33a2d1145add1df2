### Why a command was refused. Each is printed after "narrator: ".

code = --code takes four letters, such as ABCD, not { $code }.
public_url = --public-url takes an address such as https://example.org/mafia.
port_in_use = port { $port } is in use. Stop what is using it, or give --port.
cannot_listen = can't listen on { $host }, port { $port }: { $cause }. Check --host and --port.
no_such_address = there is no such address
time_scale = --time-scale takes a number above 0, up to { $most }.
wake_empty = --wake needs at least one word.
model_folder = --{ $name }-model: { $problem }
no_such_model = there is no model named { $name }. Choose from { $names }.
set = --set: { $reason }
players = { $reason }. Check --players.
wav_needs_voice = --wav needs a voice, so leave out --voice none.
unwritable = can't write { $file }: { $cause }.
no_game_yesterday = no game was begun yesterday. Leave out --yesterday to play today's.

## Mistakes in language.toml. Each follows the file's name.

language_key = there is no key { $key } here. Choose from { $keys }.
language_value = { $key } is missing or wrong. Compare it with the English file.
