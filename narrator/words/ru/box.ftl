### `narrator box`.

unreadable = Не удаётся прочитать настройки приставки в { $file } ({ $cause }). Запустите `narrator box install` ещё раз от имени того же пользователя.
