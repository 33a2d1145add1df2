### `narrator box`, `narrator card`, and the doctor's checks of the box.

unreadable = The box's settings in { $file } can't be read ({ $cause }). Run `narrator box install` again, as the user who first ran it.
not_a_box = This machine is not a box. `narrator box install` makes it one.

## What stops an install

bad_name = The Wi-Fi's name { $name } won't do. It needs 1 to 32 printable characters, and an accented or Cyrillic letter counts as two.
bad_password = The Wi-Fi's password needs 8 to 63 characters: English letters, digits, spaces or punctuation.
bad_country = The radio must know its country. Give its two letters, as in --country US or --country GB.
no_radio = This machine has no Wi-Fi radio. Plug one in, or name it with --interface.
no_interface = This machine has no network interface called { $name }. `ip link` lists them.
not_debian = A box needs Debian 12 or Raspberry Pi OS, or a later release of either.
needs_sudo = Run this as the ordinary user who is to run the game, and not as root. It calls sudo by itself, so sudo must be installed.
other_user = This box belongs to { $user }. Run this as that user.
in_the_way = { $file } is there already, and is not the box's. Move it away, and try again. Nothing was changed.
no_models = The box needs its models before it goes offline. Run this again to carry on, or add --offline to do without them. The system was not changed.
step_failed = This step failed: { $command }. The cause is above. Run the same command again to carry on, or `narrator box remove` to undo the install.

## Installing and removing

plan =
    This makes the machine a box that hosts games from power-on, as { $user }, with no login.
    Where it finds no Wi-Fi that it knows, it makes its own, "{ $name }", by the radio rules of { $country }.
    It will:
      download the speech models that are missing, for every language;
      add { $user } to the group audio, and let the game switch the machine off;
      add the account { $keeper }, which may only start and stop the Wi-Fi;
      answer phones on port 80;
      write these files, with sudo:
plan_packages = It will also install: { $packages }
plan_new_card = A card that is already printed will stop working.
ask = Go ahead? [y/N]
# The answers that mean yes.
yes_words = y yes
declined = Nothing was changed.
model_missing = Going on without a model. While there is internet, run `narrator models get { $model }`.
installed =
    Done. Its own Wi-Fi is "{ $name }", and the password is: { $password }
    Write the card with `narrator card`, and then start the box with `sudo reboot`.
removal_plan = This stops the game and the box's own Wi-Fi, takes back the account and the rights that the install added, and deletes these files. Games, settings and models are kept.
packages_stay = These packages stay, since the machine may now rely on them for its network or its sound. `sudo apt purge { $packages }` removes them.
removed = This machine is no longer a box.

## The card

card_not_html = The card is a web page, so its name must end in .html, and { $file } doesn't. A browser can print it, or save it as a PDF.
card_unwritable = Can't write { $file }: { $cause }
card_written = Wrote { $file }. Open it in a browser, on any machine, and print it.

## The doctor

starts = It starts at power-on, with no login.
unfinished = The install is unfinished, or older than this version. Run `narrator box install` again.
stopped = { $service } is not running. Restart the machine, or see `journalctl -u { $service }`.
unmanaged = NetworkManager is not in charge of { $interface }. Check that the radio is plugged in, and that /etc/network/interfaces doesn't name it.
cannot_host = The radio { $interface } can't make a Wi-Fi of its own. Use another, with `narrator box install --interface`.
on_no_wifi = It is on no Wi-Fi. If that lasts two minutes, see `journalctl -u narrator-wifi`.
on_own = It has made its own Wi-Fi, "{ $name }", and is at { $address }.
on_known = It is on the Wi-Fi "{ $name }", at { $address }.
no_probes = Phones' tests for the internet get no answer, so they may leave this Wi-Fi. Stop whatever else has port 80.
game_running = The game is on port { $port }, with the card's room code, { $code }.
game_stopped = No game with the card's room code is on port { $port }. Restart the machine, or see `journalctl --user -u { $service }`.
may_power_off = The host can switch it off.
may_not_power_off = The game is not allowed to switch the machine off. Run `narrator box install` again.
