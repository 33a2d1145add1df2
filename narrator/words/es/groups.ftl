### El paso de un grupo a otro, y apagar la caja.

reminder =
    Aún tengo la mesa del grupo anterior. Si son ustedes, abran el juego en sus teléfonos.
    Un grupo nuevo puede decir: «{ $wake }, empieza de cero».
game_waits = Esta partida espera a los teléfonos de quienes la jugaban. Un grupo nuevo puede decir: «{ $wake }, empieza de cero».
about_to_start_afresh = Voy a empezar de cero, con un grupo nuevo. Si siguen jugando, cancelen ahora.
about_to_return = Voy a volver a la partida del grupo anterior. Si no es eso, cancelen ahora.
starting_afresh = Se va a empezar de cero con un grupo nuevo
returning = Se va a volver a la partida del grupo anterior
someone_is_back = Volvió alguien de esta mesa, así que se queda como está.
started_afresh = Empezamos de cero.
started_afresh_and_kept = Empezamos de cero. Guardo la partida anterior, por si vuelven a terminarla.
returned = Aquí está la partida anterior. Ábranla en sus teléfonos, y quien dirige podrá reanudarla.
goodbye = Buenas noches. Me apago, y en medio minuto pueden desenchufarme.

already_fresh = Aún no hay nadie en la mesa. Dirige quien entre primero.
host_decides = Esta mesa está en uso. Dirige { $name }, que puede hacerlo desde su teléfono.
players_decide = Esta partida sigue en juego. Cualquiera que la juegue puede empezar de cero desde el menú de su teléfono.
not_at_night = Eso tiene que esperar a que acabe la noche.
none_kept = No tengo ninguna partida guardada a la que volver.
not_a_box = No puedo apagar este equipo. Puedes cerrarme cuando quieras, y no se pierde nada.
has_a_clock = Solo la caja toma la fecha de un teléfono.
wrong_date = La fecha de este teléfono parece incorrecta, así que el narrador conserva la suya. Revisa los ajustes del teléfono.

cannot_keep = No puedo escribir en el disco para guardar esta partida, así que se queda como está.
cannot_switch_off = No pude apagarme. Pueden desenchufarme.
cannot_start = No puedo arrancar. Desenchúfenme y prueben otra vez. Si sigo igual, díganle a quien me instaló que la causa es esta: { $cause }
