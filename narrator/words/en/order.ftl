### Orders given in words: what is asked before one that is in doubt, and what is read back after it.

## Before an order that had words which nothing explains. The reply is yes or no.

shall_start = Shall I deal and start the game?
shall_pause = Shall I pause the game?
shall_resume = Shall I resume the game?
shall_next = Shall I end this part and move on?
shall_skip = Shall I skip what I am saying?
shall_vote = Shall I end the discussion and go to the vote?
shall_done = Shall I end { $name }'s speech?
shall_end_game = Shall I end this game?
shall_redeal = Shall I deal again?
shall_afresh = Shall I start afresh with empty seats, and keep any unfinished game?
shall_old_game = Shall I go back to the last group's game, in place of this table?
shall_switch_off = Shall I switch off?
shall_cancel = Shall I cancel what is about to happen?
# $button is like "Undo: the foul for Ana".
shall_undo = { $button }?
shall_more_time = Shall I add { $time } to the clock?
shall_less_time = Shall I take { $time } off the clock?
shall_set_time = Shall I set the clock to { $time }?
shall_name = Is { $name } being nominated?
shall_nominate = Does { $by } nominate { $name }?
shall_withdraw = Shall I withdraw the nomination of { $name } by { $by }?
shall_floor = Shall I give { $name } the floor for { $time }?
shall_foul = Shall I give { $name } { fouls }?
shall_unfoul = Shall I take { fouls } back from { $name }?
shall_disqualify = Shall I disqualify { $name }?
shall_ask_bot = Shall I ask { $name } to speak?
shall_leave = Is { $name } leaving?
shall_make_host = Shall I make { $name } the host?
shall_add_bot = Shall I add { bots }?
shall_remove_bot = Shall I remove { bots }?
shall_preset = Shall we play { $preset } next?
shall_add_role = { shall_set_role }
shall_remove_role = { shall_set_role }
shall_set_role = { CAPITAL($role) }: shall I make it { $count } in the next game?
# $change is a whole sentence.
shall_set_option = { $change } Shall I set that for the next game?
shall_set_setting = { $change } Shall I set that?
fouls = { $count ->
    [one] a foul
   *[other] { $count } fouls
}
bots = { $count ->
    [one] a computer player
   *[other] { $count } computer players
}

## After an order. $total is the fouls that they now have, and $night is true if it was given at night.

did_start = The cards are dealt, and the game has started.
did_next = That part is over, and we move on.
did_skip = I have skipped what I was saying.
did_vote = The discussion is over, and we move on to the vote.
did_done = { $name }'s speech is over.
# $undone is what the narrator says of it.
did_undo = { $undone }
did_less_time = { $time } off the clock.
did_nominate = { $by } has nominated { $name }.
did_withdraw = The nomination of { $name } by { $by } is withdrawn.
did_floor = { $name } has the floor for { $time }.
did_foul = { $night ->
    [true] { $name } gets { fouls }, which I will announce in the morning.
   *[false] { $name } gets { fouls }, and now has { $total }.
}
did_unfoul = { $night ->
    [true] Tonight's foul for { $name } is taken back.
   *[false] I have taken { fouls } back from { $name }, who now has { $total ->
        [0] none
       *[other] { $total }
    }.
}
did_leave = { $name } has left the table.
did_make_host = { $name } is now the host.
did_ask_bot = { $name } is about to answer.
did_set_setting = { $change }
from_next_game = That is set for the next game.
already_so = The next game already has that.
bots_added = { $names } join us, as computer players.
bots_removed = { $names } { $names_count ->
    [1] has
   *[other] have
} left the table.

## While an order waits. $computer is true if a computer would take the seat.

pending_less_time = I am about to take { $time } off the clock. Cancel now if that is wrong.
awaits_withdraw = I heard { $by } withdraw the nomination of { $name }. Confirm it by phone.
awaits_leave = Before { $name } leaves the game, the host must confirm it by phone.
confirm_leave = { $computer ->
    [true] Is { $name } leaving? A computer will take over the seat.
   *[false] Is { $name } leaving the table?
}

## Why an order is not carried out

unchanged = All right. Nothing has changed.
rest_left = So I have left the rest as it was.
follows_nothing = I'm not sure what that goes with. Please say the whole request.
no_less_time = I can't take time off this.
too_little_time = The clock has only { $time } left. You can tell me to move on instead.
no_such_nomination = There is no such nomination today.
trial_begun = That trial has gone too far to withdraw. You can tell me to undo its last step.
already_left = { $name } has already left.
cannot_host = { $name } is a computer player, and can't be the host.
too_few_bots = { $count ->
    [0] There is no computer player at the table.
    [one] There is only one computer player.
   *[other] There are only { $count } computer players.
}
# $what is the name of an option or a setting.
takes = { $what } can be { $choices }. Tell me which.
takes_span = { $what } can be from { $least } to { $most }. Tell me which.

## On a player's own phone

questions_only = This box only answers questions, and changes nothing. Orders go through the host, or are said aloud.
ask_by_day = Questions wait for the morning.
own_role_on_card = Your own card says what your role does: hold it to read it.
help_in_private = Ask me about the rules, a role, the votes, who is out, or what to do now. Only you see the answer.

## Two replies, one after the other

joined = { $first } { $second }
