unreadable = No se pueden leer los ajustes de la caja en { $file } ({ $cause }). Vuelve a ejecutar `narrator box install` con el mismo usuario que la primera vez.
not_a_box = Este equipo no es una caja. `narrator box install` lo convierte en una.

bad_name = El nombre de wifi { $name } no sirve. Debe tener de 1 a 32 caracteres imprimibles, y cada letra con tilde o cirílica cuenta por dos.
bad_password = La contraseña del wifi debe tener de 8 a 63 caracteres: letras sin tilde ni eñe, cifras, espacios o signos.
bad_country = La radio necesita saber en qué país está. Indica sus dos letras, como en --country ES o --country MX.
no_radio = Este equipo no tiene adaptador wifi. Conecta uno, o indícalo con --interface.
no_interface = Este equipo no tiene ninguna interfaz de red llamada { $name }. `ip link` las muestra.
not_debian = La caja necesita Debian 12 o Raspberry Pi OS, o una versión posterior.
needs_sudo = Ejecuta esto con el usuario normal que llevará el juego, no como root. Llama a sudo por su cuenta, así que sudo debe estar instalado.
other_user = Esta caja es de { $user }. Ejecuta esto con ese usuario.
in_the_way = { $file } ya existe y no es de la caja. Muévelo a otro sitio y vuelve a intentarlo. No se ha cambiado nada.
no_models = La caja necesita sus modelos antes de quedarse sin internet. Repite la orden para continuar, o añade --offline para prescindir de ellos. El sistema no se ha modificado.
step_failed = Ha fallado este paso: { $command }. La causa está más arriba. Repite la orden para continuar, o ejecuta `narrator box remove` para deshacer la instalación.

plan =
    Esto convierte el equipo en una caja que dirige partidas desde que se enciende, como { $user } y sin iniciar sesión.
    Si no encuentra un wifi conocido, crea el suyo, «{ $name }», según las normas de radio de { $country }.
    Va a:
      descargar los modelos de voz que falten, en todos los idiomas;
      añadir a { $user } al grupo audio y permitir que el juego apague el equipo;
      crear la cuenta { $keeper }, que solo puede activar y desactivar el wifi;
      responder a los teléfonos en el puerto 80;
      escribir estos archivos, con sudo:
plan_packages = También instalará: { $packages }
plan_new_card = Las tarjetas ya impresas dejarán de servir.
ask = ¿Continuar? [s/N]
yes_words = s si sí y yes
declined = No se ha cambiado nada.
model_missing = Se continúa sin un modelo. Mientras haya internet, ejecuta `narrator models get { $model }`.
installed =
    Listo. Su propio wifi es «{ $name }», y la contraseña es: { $password }
    Crea la tarjeta con `narrator card` y después arranca la caja con `sudo reboot`.
removal_plan = Esto detiene el juego y el wifi propio de la caja, retira la cuenta y los permisos que añadió la instalación y borra estos archivos. Se conservan las partidas, los ajustes y los modelos.
packages_stay = Estos paquetes se quedan, porque la red o el sonido del equipo pueden depender ya de ellos. `sudo apt purge { $packages }` los quita.
removed = Este equipo ya no es una caja.

card_not_html = La tarjeta es una página web, así que su nombre debe acabar en .html, y { $file } no acaba así. Un navegador puede imprimirla o guardarla como PDF.
card_unwritable = No se puede escribir { $file }: { $cause }
card_written = Se ha creado { $file }. Ábrelo en un navegador, en cualquier equipo, e imprímelo.

starts = Arranca al encenderse, sin iniciar sesión.
unfinished = La instalación está a medias o es anterior a esta versión. Vuelve a ejecutar `narrator box install`.
stopped = { $service } no está en marcha. Reinicia el equipo o consulta `journalctl -u { $service }`.
unmanaged = NetworkManager no controla { $interface }. Comprueba que el adaptador está conectado y que no aparece en /etc/network/interfaces.
cannot_host = El adaptador { $interface } no puede crear su propio wifi. Usa otro, con `narrator box install --interface`.
on_no_wifi = No está en ningún wifi. Si sigue así dos minutos, consulta `journalctl -u narrator-wifi`.
on_own = Ha creado su propio wifi, «{ $name }», y está en { $address }.
on_known = Está en el wifi «{ $name }», en { $address }.
no_probes = Nadie responde cuando los teléfonos comprueban si hay internet, así que podrían dejar este wifi. Detén lo que esté usando el puerto 80.
game_running = El juego está en el puerto { $port }, con el código de sala de la tarjeta, { $code }.
game_stopped = En el puerto { $port } no hay ningún juego con el código de sala de la tarjeta. Reinicia el equipo o consulta `journalctl --user -u { $service }`.
may_power_off = Quien dirige puede apagarla.
may_not_power_off = El juego no tiene permiso para apagar el equipo. Vuelve a ejecutar `narrator box install`.
