### `narrator box`.

unreadable = The box's settings in { $file } can't be read ({ $cause }). Run `narrator box install` again, as the user who first ran it.
