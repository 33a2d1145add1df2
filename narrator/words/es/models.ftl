purpose =
    { $job ->
        [kokoro] las mejores voces, y una para cada personaje, en inglés y español
        [voice] voces naturales
        [whisper] oye peticiones con tus propias palabras, también con ruido
        [encoder] entiende más formas de pedir algo
       *[recogniser] escucha si Whisper falta o va demasiado lento
    }
downloaded = descargado
missing = falta
megabytes = { $size } MB
unusable = { $purpose } (para usarlo, instala mafia-narrator con el extra `neural`)
kept = Se guardan en { $folder }. Descarga uno con `narrator models get NOMBRE`.

downloading = Descargando { $name }
found = { $name } está en { $folder }
failed = No se descargó { $name }: { $cause }.
skipped = No se descargó { $name }: { $cause }. { $loss } Descárgalo con `narrator models get { $model }`.
offline = Sin conexión, no se descargó { $name }. { $loss } Descárgalo con `narrator models get { $model }`.
without =
    { $job ->
        [kokoro] En su lugar habla una voz más sencilla.
        [voice] En su lugar habla la voz del sistema.
        [whisper] Las órdenes se oyen peor.
        [encoder] Las peticiones poco habituales se entienden peor.
       *[recogniser] En su lugar escucha Whisper.
    }
without_any_recogniser = Mientras no haya un reconocedor, da las órdenes con los botones o por escrito.
