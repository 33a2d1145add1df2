### `narrator box`.

unreadable = No se pueden leer los ajustes de la caja en { $file } ({ $cause }). Vuelve a ejecutar `narrator box install` con el mismo usuario que la primera vez.
