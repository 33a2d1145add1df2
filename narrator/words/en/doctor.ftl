### `narrator doctor`. $system is "win32", "darwin" or "linux".

title =
    { $section ->
        [models] Models
        [speaker] Speaker
        [microphone] Microphone
        [commands] Spoken commands
        [box] Box
       *[network] Network
    }
# The same, in the middle of a sentence.
subject =
    { $section ->
        [models] models
        [speaker] speaker
        [microphone] microphone
        [commands] spoken commands
        [box] box
       *[network] network
    }
mark =
    { $mark ->
        [ok] ok
        [note] note
        [fail] FAIL
       *[detail] { "" }
    }
to_mend = To mend: { $subjects }.
ready = Ready to play.
skipped = Not checked, because of --{ $option } none.

## Models

model_unusable = { $name } ({ $purpose }) is not installed. To use it, install mafia-narrator with its `neural` extra.
model_found = { $name } ({ $purpose }) is in { $folder }
model_missing = { $name } ({ $purpose }) is missing. Get it with `narrator models get { $model }`.

## Speaker and microphone

device_in_use = "{ $name }", { $rate } Hz: in use
device_spare = "{ $name }", { $rate } Hz: choose it with --{ $kind } "{ $name }"
test_line = The narrator is ready.
said = Said "{ test_line }" If you heard nothing, turn up the system's volume.
voices = The voice was { $voice }, of: { $voices }
voice_fast = This machine is fast enough for { $engine }: making speech takes { $percent }% as long as saying it, and the limit is { $most }%.
voice_slow = This machine is too slow for { $engine }: making speech takes { $percent }% as long as saying it, and the limit is { $most }%. To use it anyway, with longer pauses, give --voice { $option }.
voice_picked = { $engine } speaks. It is the best voice here that this processor keeps up with.
voice_chosen = { $engine } speaks, because you chose it.
distorts = It is so loud that it distorts. Lower its level in the system's settings.
hears = It hears the room, at { $level } dBFS.
microphone_permission =
    { $system ->
        [darwin]
            Allow your terminal in System Settings, Privacy & Security, Microphone. Then quit the
            terminal and open it again.
        [win32]
            In Settings, Privacy & security, Microphone, switch on "Microphone access" and
            "Let desktop apps access your microphone".
       *[linux] Check that the input isn't muted in the sound settings, or with `alsamixer`.
    }

## Spoken commands

speaking_into = Speaking each command into { $recogniser }...
heard = heard
mistaken = taken for { $command }
missed = missed
score = { $recogniser } heard { $right } of { $total }.
last_score = Last time, { $recogniser } heard { $right }.
other_engine = The engine that isn't in use heard more. To use it, give --ears { $engine }.
score_poor = { score } Try another --ears or --wake, or `narrator models get whisper`.
score_unfair = { score } The system's voice is a hard test; Piper's is a fairer one.

## Network

no_network = This machine is on no network. Join a Wi-Fi or a phone's hotspot.
port_in_use = Port { $port } is in use. Stop what is using it (another narrator?), or give --port.
cannot_listen = Can't listen on { $host }, port { $port }. Check --host and --port.
loopback = Phones can't reach { $address }. Leave out --host to let them in.
reachable = Phones will join at { $address }, port { $port }.
if_unreachable =
    If they can't: put them on the same Wi-Fi (not a guest one), turn off any
    VPN, and let TCP port { $port } through this machine's firewall.
firewall =
    { $system ->
        [darwin]
            Firewall: when macOS asks whether Python may accept incoming connections, allow it.
            If you once refused, change that in System Settings, Network, Firewall, Options.
        [win32]
            Firewall: when Windows asks about Python, allow it, and mark this network as private.
            If you once refused, change that under "Allow an app through Windows Firewall".
       *[linux] Firewall: `sudo ufw allow { $port }/tcp`, or `sudo firewall-cmd --add-port={ $port }/tcp`.
    }
guest_wifi =
    Guest, hotel and café Wi-Fi keep devices apart, which can't be seen from here.
    Put this machine and the phones on one phone's hotspot instead.
private_relay =
    If an iPhone shows the page but never connects, iCloud Private Relay may be in the way:
    switch off "Limit IP Address Tracking" in its settings for this Wi-Fi.
other_addresses = This machine is also at { $addresses }. During a game, press A to offer the next.
