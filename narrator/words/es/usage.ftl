code = --code admite cuatro letras, como ABCD, no { $code }.
public_url = --public-url admite una dirección como https://example.org/mafia.
port_in_use = el puerto { $port } está ocupado. Cierra lo que lo use, o usa --port.
cannot_listen = no se puede escuchar en { $host }, puerto { $port }: { $cause }. Revisa --host y --port.
no_such_address = esa dirección no existe
time_scale = --time-scale admite un número mayor que 0, hasta { $most }.
wake_empty = --wake necesita al menos una palabra.
model_folder = --{ $name }-model: { $problem }
no_such_model = no hay ningún modelo llamado { $name }. Elige entre { $names }.
set = --set: { $reason }
players = { $reason }. Revisa --players.
wav_needs_voice = --wav necesita una voz, así que quita --voice none.
unwritable = no se puede escribir { $file }: { $cause }.
no_game_yesterday = ayer no se empezó ninguna partida. Quita --yesterday para jugar la de hoy.

language_key = aquí no existe la clave { $key }. Elige entre { $keys }.
language_value = { $key } falta o está mal. Compáralo con el archivo del inglés.
