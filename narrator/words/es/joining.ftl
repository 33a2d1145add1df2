### Cómo entrar cuando no hay pantalla que escanear. $name es el nombre de un wifi.

welcome = Buenas noches. Hoy la partida la narro yo. Dirige quien entre primero.
own_wifi =
    Conéctense al wifi llamado { $name }. La contraseña está en mi tarjeta impresa.
    Si el teléfono avisa de que no hay internet, elijan mantener la conexión, o apaguen los datos móviles.
    Luego escaneen el código del juego en la tarjeta, o abran { $address } en el navegador.
known_wifi =
    Conéctense al wifi llamado { $name }, y mantengan la conexión.
    Luego abran { $address } en el navegador.
    El código de la sala es { $code }.
cable =
    Conéctense al wifi del router al que va mi cable, y mantengan la conexión.
    Luego abran { $address } en el navegador.
    El código de la sala es { $code }.
no_network = Estoy esperando a mi wifi. Cuando esté listo, les diré cómo entrar.
wifi = El wifi se llama { $name }.
