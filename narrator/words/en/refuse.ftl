### Why something that was asked for is not done.

no_game = No game is running.
in_game = A game is already running.
between_games = That can be changed between games.
paused = The game is paused.
not_paused = The game is not paused.
already_paused = The game is already paused.
no_skipping = This part can't be skipped.
nothing_to_skip = There is nothing to skip.
no_discussion = There is no discussion to end.
no_more_time = I can't add time to this.
nothing_to_repeat = I have nothing to repeat yet.
not_now = Ask me that during the discussion, or pause the game first.
nothing_to_cancel = There is nothing to cancel.
cancel_spent = Only a living player can cancel, and only once a day.
at_limit = That is as far as I go.
host_only = Only the host can do that.
stale = That choice is no longer open.
no_option = That is not one of the choices.
waiting = Wait for the host to approve this phone.
fixed = The daily game has one player, one set-up and one try.
room_cancels_spent = The room has cancelled twice today. A player can still cancel by phone.
# A reason from the rules, which is written to follow a colon.
because = { CAPITAL($reason) }.
no_seat = This phone has no seat.
foreign_trade = The stories are told in another language. Pick a trade from the list, or type one in that language.
seat_left = You have left the game. You can join again at any time.
seat_removed = The host has removed you from the game.
seat_replaced = The host has given your seat to a computer player.
seat_moved = Your seat has moved to another phone.
seat_cleared = This table has made way for another group. You can join again.
moved_on = Too late: the game had moved on, so that tap did nothing.
wifi_unprintable = The Wi-Fi's name and password can't have control characters in them.
pick_count = { $count ->
    [1] Pick one.
   *[other] Pick { $count } different players.
}
no_name = Enter your name.
too_long = { $what ->
    [trade] That trade is too long.
    [spelling] That spelling is too long.
    [request] That request is too long.
   *[name] That name is too long.
} Keep it to { $most } characters.
control_character = { $what ->
    [trade] That trade has a control character in it.
    [request] That request has a control character in it.
    [spelling] That spelling has a control character in it.
   *[name] That name has a control character in it.
}
room_full = The room is full: it takes { $people } people, players and watchers together.
table_full = The table is full: it has { $seats } seats.
name_taken = The name { $name } is taken. Add an initial, or ask for your seat back.
no_such_seat = Nobody of that name has a seat. Join instead.
seat_asked_for = Another phone has asked for that seat, and must be answered first.
no_passing = A phone can't be passed round with eyes shut. Borrow a spare one for this game.
no_turn = That turn is over.
not_shared = This phone is not being passed round.
no_such_player = There is no such player.
not_on_that_seat = That can't be done to that seat now.
picture_taken = That picture is not free.
empty_setup = A set-up needs a preset, or a key and a value.
no_such_setting = There is no such setting. Choose from { $keys }.
setting_takes = The { $key } setting takes { $values }.
hints_off = Hints are switched off.
no_hint = There is no hint for that.
unknown_message = That message has no type that I know.
bad_field = That message's "{ $field }" is wrong: { $problem }.
one_at_a_time = One thing at a time.
no_setting_time = I can't set the clock for this.
time_range = I can time anything from { $least } to { $most }.
no_such_role = That role is not in this box.
no_such_preset = I don't know that game.
role_not_in = The next game has no { $role }.
no_nominating = Nominations are not open.
not_nominable = { $name } can't be nominated now.
may_not_nominate = { $by } can't nominate { $name } now.
choose_from = Choose from { $values }.
no_floor = I can't give anyone the floor just now.
no_speaker = Nobody has the floor.
just_begun = This speech has only just begun.
confirm_first = Confirm the nomination by phone first, or cancel it.
no_fouls = This game has no fouls.
no_foul_now = A foul can't be given until this has been told.
being_told = It is too late to take that back.
people_still_in = That is for when only computer players are left.
no_statement = You can't tell the computer players that now.
