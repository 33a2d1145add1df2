### How to join, where there is no screen to scan. $name is a Wi-Fi's name.

welcome = Good evening. I will be running tonight's game. Whoever joins first is the host.
own_wifi =
    Join the Wi-Fi called { $name }. Its password is on my printed card.
    If your phone says that there is no internet, choose to stay connected, or switch mobile data off.
    Then scan the game's square on the card, or open { $address } in a browser.
known_wifi =
    Join the Wi-Fi called { $name }, and stay connected.
    Then open { $address } in a browser.
    The room code is { $code }.
cable =
    Join the Wi-Fi of the router that I am plugged into, and stay connected.
    Then open { $address } in a browser.
    The room code is { $code }.
no_network = I am waiting for my Wi-Fi. When it is ready, I will tell you how to join.
# On a machine with a screen, if the host has given it.
wifi = The Wi-Fi is called { $name }.
