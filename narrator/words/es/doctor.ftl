title =
    { $section ->
        [models] Modelos
        [speaker] Altavoz
        [microphone] Micrófono
        [commands] Órdenes de voz
        [box] Caja
       *[network] Red
    }
subject =
    { $section ->
        [models] modelos
        [speaker] altavoz
        [microphone] micrófono
        [commands] órdenes de voz
        [box] caja
       *[network] red
    }
mark =
    { $mark ->
        [ok] bien
        [note] nota
        [fail] MAL
       *[detail] { "" }
    }
to_mend = Por arreglar: { $subjects }.
ready = Todo listo para jugar.
skipped = Sin comprobar, por --{ $option } none.

model_unusable = { $name } ({ $purpose }) no está instalado. Para usarlo, instala mafia-narrator con el extra `neural`.
model_found = { $name } ({ $purpose }) está en { $folder }
model_missing = Falta { $name } ({ $purpose }). Descárgalo con `narrator models get { $model }`.

device_in_use = «{ $name }», { $rate } Hz: en uso
device_spare = «{ $name }», { $rate } Hz: se elige con --{ $kind } "{ $name }"
test_line = El narrador está listo.
said = Se dijo «{ test_line }» Si no oíste nada, sube el volumen del sistema.
voices = La voz era { $voice }, de entre: { $voices }
voice_fast = Este equipo es lo bastante rápido para { $engine }: generar la voz lleva el { $percent } % de lo que dura, y el límite es el { $most } %.
voice_slow = Este equipo es demasiado lento para { $engine }: generar la voz lleva el { $percent } % de lo que dura, y el límite es el { $most } %. Para usarlo igualmente, con pausas más largas, indica --voice { $option }.
voice_picked = { $engine } es quien habla: la mejor voz instalada con la que puede este procesador.
voice_chosen = { $engine } es quien habla, porque así lo has indicado.
distorts = Está tan alto que distorsiona. Baja su nivel en los ajustes del sistema.
hears = Oye la sala, a { $level } dBFS.
microphone_permission =
    { $system ->
        [darwin]
            Da permiso a tu terminal en Ajustes del Sistema, Privacidad y seguridad, Micrófono.
            Después cierra la terminal y vuelve a abrirla.
        [win32]
            En Configuración, Privacidad y seguridad, Micrófono, activa «Acceso al micrófono» y
            «Permitir que las aplicaciones de escritorio accedan al micrófono».
       *[linux] Comprueba que la entrada no esté silenciada, en los ajustes de sonido o con `alsamixer`.
    }

speaking_into = Diciéndole cada orden a { $recogniser }...
heard = oída
mistaken = confundida con { $command }
missed = no oída
score = { $recogniser } oyó { $right } de { $total }.
last_score = La última vez, { $recogniser } oyó { $right }.
other_engine = El motor que no está en uso oyó más. Para usarlo, añade --ears { $engine }.
score_poor = { score } Prueba con otro --ears o --wake, o con `narrator models get whisper`.
score_unfair = { score } La voz del sistema es una prueba dura; la de Piper es más justa.

no_network = Este equipo no está en ninguna red. Conéctalo a un wifi o al punto de acceso de un teléfono.
port_in_use = El puerto { $port } está ocupado. Cierra lo que lo use (¿otro narrador?) o usa --port.
cannot_listen = No se puede escuchar en { $host }, puerto { $port }. Revisa --host y --port.
loopback = Los teléfonos no llegan a { $address }. Quita --host para que puedan entrar.
reachable = Los teléfonos entrarán por { $address }, puerto { $port }.
if_unreachable =
    Si no pueden: conéctalos al mismo wifi (que no sea de invitados), apaga cualquier
    VPN y abre el puerto TCP { $port } en el cortafuegos de este equipo.
firewall =
    { $system ->
        [darwin]
            Cortafuegos: cuando macOS pregunte si Python puede aceptar conexiones, permítelo.
            Si ya dijiste que no, cámbialo en Ajustes del Sistema, Red, Firewall, Opciones.
        [win32]
            Cortafuegos: cuando Windows pregunte por Python, permítelo y marca esta red como privada.
            Si ya dijiste que no, cámbialo en «Permitir una aplicación a través de Firewall de Windows».
       *[linux] Cortafuegos: `sudo ufw allow { $port }/tcp`, o `sudo firewall-cmd --add-port={ $port }/tcp`.
    }
guest_wifi =
    El wifi de invitados, hoteles y cafés aísla los dispositivos, y eso no se ve desde aquí.
    En ese caso, conecta este equipo y los teléfonos al punto de acceso de un teléfono.
private_relay =
    Si un iPhone muestra la página pero no se conecta, puede ser por el relay privado de iCloud:
    desactiva «Limitar rastreo de dirección IP» en sus ajustes de este wifi.
other_addresses = Este equipo también está en { $addresses }. Durante la partida, pulsa A para ofrecer la siguiente.
