listening = Escuchando por «{ $microphone }» con { $engine }.
restarting = La escucha se detuvo ({ $cause }). Se reinicia.
unknown_words = { $engine } no conoce { $words }. Elige una palabra corriente para llamar al narrador.
deaf = Nada puede oír las órdenes. { $trouble }

chosen = Se escucha con { $engine }, como indica --ears.
best = Se escucha con { $engine }, el mejor reconocedor que hay aquí.
fast = Se escucha con { $engine }. Este equipo es lo bastante rápido: cada análisis del sonido lleva { $ms } ms, y el límite es de { $most } ms.
slow = Este equipo es demasiado lento para { $engine }: cada análisis del sonido lleva { $ms } ms, y el límite es de { $most } ms.
slow_alone = { $slowness } Se usa de todos modos, porque no hay otro, y puede tardar en responder. { $trouble }
using = { $trouble } Se escucha con { $engine }.

unloaded = { $engine } no se pudo cargar ({ $cause }). Instala { $package }.
model_missing = Falta el modelo de { $engine }. La partida lo descarga cuando hace falta; también puedes ejecutar `narrator models get { $model }`.
model_unreadable = No se puede leer el modelo de { $engine } de { $folder } ({ $cause }).
other_whisper = El Whisper de { $folder } no es whisper-base, para el que se hizo el adaptador del narrador. Quita --whisper-model, o pon en esa carpeta un adapter.safetensors hecho para él.
fetch_again = { $trouble } Bórralo y ejecuta `narrator models get { $model }`.

foreign = { $engine } no tiene aquí un modelo para el idioma «{ $language }».

no_ears = Con --ears none no se oye nada. Quita esa opción.

unreadable = No se puede leer { $path }: { $cause }.
not_audio = No se puede leer { $path } como WAV, FLAC, OGG ni MP3: formato desconocido.
no_sound = No se puede leer { $path }: no tiene pista de sonido.
damaged = { $path } está dañado hacia el segundo { $at }. Se escuchó lo que se pudo leer.
cut_short = { $path } se corta a los { $at } s de { $whole }. Se escuchó hasta ahí.
empty = No se puede leer { $path } como WAV, FLAC, OGG ni MP3: está vacío.
