### Changing from one group to the next, and switching a box off.

reminder =
    I still have the last group's table. If that is you, open the game on your phones.
    A new group can say: “{ $wake }, start afresh.”
game_waits = This game is waiting for its players' phones. A new group can say: “{ $wake }, start afresh.”
about_to_start_afresh = I am about to start afresh, for a new group. If you are still playing, cancel now.
about_to_return = I am about to go back to the last group's game. Cancel now if that is wrong.
starting_afresh = Starting afresh for a new group
returning = Going back to the last group's game
someone_is_back = Someone from this table is back, so it stays as it is.
started_afresh = We are starting afresh.
started_afresh_and_kept = We are starting afresh. The old game is kept, in case its players come back.
returned = The old game is back. Its players can open it on their phones, and the host can resume it.
goodbye = Good night. I am switching off, and you can unplug me in half a minute.

## Refusals

already_fresh = Nobody has a seat yet. Whoever joins first is the host.
host_decides = This table is in use. { $name } is the host, and can do that by phone.
players_decide = This game is still being played. One of its players can start afresh, from the menu on their phone.
not_at_night = That must wait until the night is over.
none_kept = I have no old game to go back to.
not_a_box = I can't switch this computer off. You can close me at any time, and nothing is lost.
has_a_clock = Only a box takes the date from a phone.
wrong_date = This phone's date looks wrong, so the narrator has kept its own. Check the phone's settings.

## Trouble

cannot_keep = I can't write to the disk to keep this game, so it stays as it is.
cannot_switch_off = I couldn't switch myself off. You can pull my plug.
cannot_start = I can't start. Unplug me and try again. If that doesn't help, tell whoever set me up that the cause is this: { $cause }
