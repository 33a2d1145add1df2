### The box's printed card. Each message fills the slot of its name in card.html.

title = Let's play Mafia
join_wifi = 1. Join the Wi-Fi
name_label = Scan with the camera, or choose:
password_label = Password:
open_page = 2. Open the game
address_label = Scan with the camera, or type:
code_label = Room code:
stay = This Wi-Fi has no internet. If your phone asks, stay connected. If the game won't open, switch mobile data off.
host = Plug the box in, and wait for it to speak. The first to join is the host.
elsewhere_title = Did the narrator name another Wi-Fi?
elsewhere = Join that one, and scan this. If it won't open, type the address that the narrator says.
