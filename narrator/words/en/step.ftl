### What the screens say of each phase and step.

## A phase's heading.

title_lobby = Take your seats
title_practice = Practice night
title_deal = The deal
title_night = Night { $round }
title_dawn = Dawn
title_day = Day { $round }
title_vote = The vote
title_verdict = The verdict
title_over = Game over

## What to do in a step. `_shared` is for a phone that is passed round.

lobby = When everyone has joined, the host starts the game.
practice = Keep tapping. Try both sliders: tap a player, then slide.
deal = Hold your card to read it, then confirm.
dusk = Eyes shut. Keep tapping.
look = Look at your own phone only, and pick.
night = Make your pick, press Done, and keep tapping.
dawn = Listen.
hunter = { $name } may take one last player along.
aftermath = Listen.
notes = Hold your card and read your note.
discussion = Talk it over. Press Ready when you have heard enough.
last_call = Last call for nominations.
defence = { $name } has the floor.
point = Point at a suspect. Nobody sees until all have pointed.
pointed = See who pointed at whom.
ballot = Vote now. You can change your vote until the ballot closes.
hands = Hold your hand still while the host counts.
speech = { $name } has the floor, and may nominate.
speech_muted = { $name } has three fouls, and may name a suspect but not speak.
floor = { $name } has the floor.
tie_speech = { $name } has the floor before the run-off.
last_words = Last words from { $name }.
best_move = { $name } names up to three suspects.
roll = Do you vote { $name } out?
roll_hands = Hands up if you vote { $name } out.
all_out = Should all the tied players go?
all_out_hands = Hands up if all the tied players should go.
tally = Check the count. The host can still undo it.
tied = Listen.
verdict = Listen.
over = The host can start another game.
paused = The game is paused.
night_shared = Make your pick, and keep tapping until your turn is up.
call = { CAPITAL($role) }: eyes open, and hold to read. Everyone else: eyes shut. Keep tapping.
between_calls = Eyes shut until you are called. Keep tapping.

## For those whom a step asks nothing of.

standing_out = You are out. Watch, and keep a straight face.
standing_watching = You are watching this game.
standing_accused = You are on trial. The others vote.
standing_silenced = You are silenced today, and have no vote.
standing_voted = You have cast your vote.
standing_waiting = Waiting for the host to give you your seat back.
standing_waiting_for_table = Waiting for most of the table to give you your seat back.
standing_waiting_for_terminal = No other phone can vouch for you. Press Y on the computer that runs the narrator.
standing_waiting_in_vain = No other phone can vouch for you. Open the game in the browser that had this seat, or take back the request and start afresh.
standing_waiting_for_dawn = Your seat can be given back once the night is over.

## How many have acted.

progress_deal = Cards read
progress_night = Done
progress_discussion = Ready
progress_point = Pointed
progress_ballot = Voted
progress_roll = Answered
progress_all_out = Answered
