### The phone and table pages. A browser fills these in, so they may use slots, selectors on a slot,
### terms and one another, but no functions or attributes.

## Both pages

# This language's own name, as the switch lists it.
language_name = English
language = Language
title = Mafia Narrator
game_name = { $theme ->
    [werewolf] Werewolf
    [gentle] Pixies
   *[mafia] Mafia
}
paused = Paused
players = Players
watchers = Watching: { $names }
sitting_out = Sitting out the next game: { $names }
out_of_game = Out:
between_names = { ", " }
progress = { $label } { $count } of { $of }
score = { $score } of { $of }
role_count = { $name } ×{ $count }
role_pool = Only some of these roles are dealt.
spares_set_aside = { $count ->
    [one] One of these cards is a spare, dealt to nobody.
   *[other] { $count } of these cards are spares, dealt to nobody.
}
odds_side = { $side } { $chance }
evening_wins = Wins this evening
# The standings over every evening, and their three columns, which have little room.
league = League
league_games = Games
league_wins = Wins
league_points = Points
whole_league = The whole league
# At the end: the first cards of those whose card changed, and the cards that nobody held.
as_dealt = Dealt at the start
spare_cards = The spare cards
awards = Awards
award = { $title }: { $name }
timeline = What really happened
predictions = Right predictions
room_code = Room code
room_code_spelt = Room code { $letters }
wifi_qr = QR code for the Wi-Fi
wifi_first = First join the Wi-Fi { $name }
wifi_with_host = The host's phone shows its QR code, under Invite.
wifi_ask = To show its QR code here, the host taps Invite and picks screen { $screen }.
wifi_on_screen = Show it on screen { $screen }
join_qr = QR code to join the game
join_at = Scan to join, or open { $address }
stale = This screen is out of date. Reconnecting…
unreachable = The narrator can't be reached. Is this phone on the same Wi-Fi?
link_unreachable = The narrator doesn't answer. Check that it is running, and join the same Wi-Fi: not a guest network or mobile data.
link_blocked = The page loads, but its live connection is blocked. Turn off any VPN or iCloud Private Relay, or try another browser.

## Badges on a player's picture

badge_winner = winner
badge_speaking = speaking
badge_voted = voted
badge_ready = ready
badge_nominated = nominated
badge_silenced = silenced
badge_cursed = cursed
badge_out = out
badge_offline = offline
badge_host = host
badge_bot = computer

## The table screen

table_show = Show the table
table_finding = Finding the narrator…
table_details = Details
sound_play = Play the sound here
sound_stop = Stop the sound here
most_wins = Most wins
in_this_game = In this game
so_far = So far

## Joining

welcome = The narrator is expecting you.
your_name = Your name
their_name = Their name
seat_name = The name on that seat
join = Join the game
joining = Joining…
i_am = I am { $name }: ask for my seat back
leave_the_scanner = Scanned from Control Centre? Tap the compass to open Safari before you join. The scanner forgets your seat when you leave it.
join_as_new = Join as a new player
take_my_seat = Take my seat back
take_their_seat = Take their seat back
ask_my_seat = Ask for my seat
ask_their_seat = Ask for their seat
finding_seat = Finding your seat…
claim_sent = Waiting for the host to agree.
claim_refused = You were not given that seat.
never_mind = Never mind

## Sending

sending = Sending…
sent = Sent
sent_changeable = Sent. Tap it again to take it back.
sent_may_add = Sent. You may add { $count } more.
unsent = Not sent yet
no_connection = Not sent: there is no connection.
connection_dropped = The connection dropped. Your last tap may not have counted.
not_counted = Not counted. { $reason }
not_saved = That counts, but the narrator can't save it. A restart would lose it.
not_confirmed = Too late: “{ $answer }” was never confirmed, so it was not sent.

## By day

menu = Menu
back = Back
invite = Invite
my_look = My look
joined = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
about_roles = About the roles
you_won = You won
to_share = To share
play_again = Play again
you_watch = You are watching this game.
you_sit_out = You sit out the next game.
you_are_out = You are out. Keep a straight face.
wear_headphones = Wear headphones: a screen reader says your card and your picks aloud.
screen_reader_notice = Using a screen reader? Wear headphones, or the room will hear your card and your picks. Press here to ask for more time.
needs = Hearing and time
needs_about = Nobody is told who asked. A change begins at the next nightfall, and lasts at least to the end of that game.
need_no_calls = I can't hear the calls
need_no_calls_about = Everyone picks at once, with eyes open. All that the narrator says is written on your screen.
need_more_time = I need more time
need_more_time_about = Everyone gets at least twice as long for each pick and vote.
hold_card = Hold to see your card
hold_note = Hold to read your note
hold_peek = Hold to peek
your_predictions = Your predictions
tap_to_choose = Tap to choose
pick_several = Pick { $count }
pick_up_to = Pick up to { $count }
pick_more = Pick { $count } more
pick_for_me = Pick for me
get_hint = Get a hint
hint_ready = Hold the pad below to read the hint.
stop_tapping = You can stop tapping.

## By night

practice_quiet = Turn on Do Not Disturb
practice_dim = Turn brightness down
practice_lock = Make auto-lock longer
nobody = Nobody
spares = Two spare cards
undo = Undo: { $answer }
more = More
hold_read = Hold to read
hold_check = Hold to check your pick
night_stale = No connection. Any pick is not sent yet.
slide_name_first = Tap a name, then slide
slide_choice_first = Tap a choice, then slide
slide_choice = Slide: { $answer }
slide_pick = Slide to pick { $answer }
slide_optional_first = If you wish: tap a name, slide
slide_optional = If you wish, slide for { $answer }
slide_next_name = Tap the next name, then slide
slide_wait = One moment…
unnamed_power = Another power, if you have one
no_such_power = That slider does nothing for you
slide_made = Check it on the pad above
cannot_pick = Not that one: you can't pick { $answer }.
pick_too_late = Your last pick came too late, and didn't count.

## Under the held pad

secrets = Your secrets
asleep = Nothing to do now. Slide your thumb up to see your card.
no_card = You hold no card.
with_you = With you
with_nobody = Nobody that you know
slide_more = Tap and slide { $count } more.
final = This can't be changed.
drop_help = Slide your thumb onto one and let go
drop_then_hold = Slide your thumb onto one, let go, and hold again
confirm_answer = Confirm: { $answer }
power_take_back = To take it back, tap Nobody and slide.
power_unused = Not used. To use it, let go, tap a name and slide its slider.

## A shared phone

sharers = Players on this phone
who_needs_phone = Who needs the phone?
tap_your_name = Tap your name to take a turn.
hand_to = Hand to { $name }
slide_if_you = Slide if you are { $name }
slide_if_away = Slide if { $name } isn't here
turn_of = { $name }'s turn
skip_turn = Skip this turn
pass_phone = Pass the phone on
phone_down = Put the phone down and wait.

## The menu

roles_and_rules = Roles and rules
roles = Roles
story_so_far = The story so far
invite_someone = Invite someone
look_and_name = My look and name
look_locked = You can change this between games.
trade = Your trade
trade_about = The stories will mention it.
past_games = Jokes about your past games
past_games_about = The narrator remembers streaks and old grudges. Your choice is kept for other evenings.
past_games_mention = Bring them on
past_games_never = Leave me out
gender = How you are spoken of
gender_about = Some languages change their words to match.
gender_other = Without “he” or “she”
gender_female = As “she”
gender_male = As “he”
spoken = How your name is said
spoken_spell = Spell it as it sounds
spoken_save = Save and hear it
add_sharer = Add a player to this phone
share = Share this phone
share_about = For someone with no phone of their own. It is passed round, and everyone gets a turn of the same length.
leave_game = Leave the game
leave_as = Leave the game as { $name }?
leave = Leave
are_you_sure = Are you sure?
no_undo = This can't be undone.
go_back = Go back
avatar = { $id ->
    [fox] fox
    [owl] owl
    [cat] cat
    [dog] dog
    [bear] bear
    [frog] frog
    [fish] fish
    [bee] bee
    [rabbit] rabbit
    [pig] pig
    [lion] lion
    [mouse] mouse
    [duck] duck
    [whale] whale
    [snail] snail
    [crab] crab
    [moon] moon
    [star] star
    [sun] sun
    [tree] tree
    [apple] apple
    [boat] boat
    [key] key
   *[crown] crown
}

## The host

host = Host
host_controls = Host controls
you_are_host = You are the host
change_game = Change the game
explain_rules = Explain the rules
try_practice = Try a practice night
pass_host = Make someone else host
add_bot = Add a computer player
hold_to_talk = Hold to talk
just_heard = Just heard: { $words }
or_say = Or say “{ $wake }”, then the words.
command_words = “{ $words }”
request = Ask the narrator
request_example = Ask: who is still in?
request_reply = Type your reply
request_send = Send
request_waiting = Thinking…
ask_privately = Ask in private
ask_about = Ask about the rules, a role or the votes, in the narrator's language. Only you see the answer, and the room gets no sign.
players_and_seats = Players and seats
players_about = Tap a player to rename, move or remove them.
player = Player
seat_number = Seat { $seat } of { $seats }
name = Name
rename = Rename
confirm_action = { $action }: { $name }?
new_host = New host
new_host_about = The host starts and paces the game, and sees no secrets.
nobody_else = Nobody else has joined yet.
settings_and_wifi = Settings and Wi-Fi
settings = Settings
wifi = A QR code for the Wi-Fi
wifi_about = Your phone shows it under Invite, where you can also put it on a table screen. It lasts for this evening, on this network.
wifi_name = Network name
wifi_password = Password
wifi_unchanged = Unchanged
wifi_hidden = Hidden network
wifi_show = Show the Wi-Fi code
wifi_remove = Remove it
setup = Set-up
setup_locked = The game can be changed once this one is over.
reset = Undo all changes
reset_question = Undo every change to { $preset }?
tab_presets = Games
tab_roles = Roles
tab_options = Rules
one_fewer = Fewer: { $what }
one_more = More: { $what }
choose = Choose
seat_range = { $least }–{ $most }
with_changes = With your changes
search_roles = Find a role
search_options = Find a rule
nothing_found = Nothing matches that.
all_roles = All
saved_setups = Your set-ups
setup_name = A name for this set-up
save_setup = Save this set-up
saved = Saved for later evenings.
replace = Replace it
replace_question = Replace the set-up “{ $name }”?
load = Load it
load_question = Load “{ $name }”, and lose your unsaved changes to { $preset }?
delete = Delete
delete_named = Delete “{ $name }”
delete_question = Delete “{ $name }”?

## The role maker

make_role = Make a role
edit_role = Edit this role
new_role = New role
description = What it does
choose_picture = Choose a picture
power_number = Power { $number }
add_power = Add a night power
remove_power = Remove power { $number }
traits = Traits
save_role = Save the changes
save_and_deal = Save, and deal it next game
delete_role = Delete this role
discard_role = Throw it away
discard_question = Throw this new role away?
discard_edits = Discard changes
discard_edits_question = Discard your changes to “{ $name }”?
unsaved_role = “{ $name }” has unsaved changes
as_house_rules = Share as house rules
house_rules = House rules
house_rules_about = Send this file to another host. Its first line says how to play with it.
download = Download the file

## Club play

up_next = Next
fouls = { $count ->
    [one] { $count } foul
   *[other] { $count } fouls
}
give_foul = Give a foul
foul_for = a foul for { $name }
give_floor = Give the floor
give_disqualify = Disqualify
bonuses = Judge's points
bonuses_about = Added to a player's league points for this game, or taken off.
end_speech = End { $name }'s speech
go_brisk = Play at the brisk pace
go_brisk_about = Shorter nights, and less talk from the narrator

## Playing with computers

tell_computers = Tell the computer players
tell_about = The narrator says it aloud. It need not be true.
only_computers = Only computers are left
skip_to_result = Skip to the result
watch_with_cards = Watch with all cards shown

## Another group's table

afresh = Start afresh
afresh_offer = An earlier group's table is still here, and nobody is at it. Are you a new group?
afresh_sure = Start afresh, with empty seats?
afresh_keeps = A game that is unfinished is kept, and its players can go back to it.
old_game = Go back to the old game
old_game_offer = Your unfinished game was put aside for another group.
old_game_sure = Bring your game back, in place of the table that is here now?
group_changing = The narrator is asking the room. If nobody objects, it will be done in a moment.
switch_off = Switch the box off
