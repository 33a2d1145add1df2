no_game = No hay ninguna partida en marcha.
in_game = Ya hay una partida en marcha.
between_games = Eso se cambia entre partidas.
paused = La partida está en pausa.
not_paused = La partida no está en pausa.
already_paused = La partida ya está en pausa.
no_skipping = Esta parte no se puede saltar.
nothing_to_skip = No hay nada que saltar.
no_discussion = No hay debate que cerrar.
no_more_time = A esto no le puedo añadir tiempo.
nothing_to_repeat = Todavía no tengo nada que repetir.
not_now = Pregúntamelo durante el debate, o pon antes la pausa.
nothing_to_cancel = No hay nada que cancelar.
cancel_spent = Solo puede cancelar quien sigue en juego, y una vez al día.
at_limit = Hasta ahí llego.
host_only = Eso solo puede hacerlo quien dirige.
stale = Esa elección ya se cerró.
no_option = Esa no es una de las opciones.
waiting = Espera a que quien dirige acepte este teléfono.
fixed = La partida del día es para una persona, con reglas fijas y un solo intento.
room_cancels_spent = La sala ya canceló dos veces hoy. Todavía se puede cancelar desde un teléfono.
because = { CAPITAL($reason) }.
no_seat = Este teléfono no tiene asiento.
foreign_trade = Las historias se cuentan en otro idioma. Elige un oficio de la lista o escríbelo en ese idioma.
seat_left = Has salido de la partida. Puedes volver a entrar cuando quieras.
seat_removed = Quien dirige te ha sacado de la partida.
seat_replaced = Quien dirige ha cedido tu asiento a un bot.
seat_moved = Tu asiento ha pasado a otro teléfono.
seat_cleared = Esta mesa ha dejado sitio a otro grupo. Puedes volver a entrar.
moved_on = Demasiado tarde: la partida ya había avanzado, así que ese toque no ha hecho nada.
wifi_unprintable = El nombre y la contraseña del wifi no pueden llevar caracteres de control.
pick_count = { $count ->
    [1] Elige una opción.
   *[other] Elige a { $count } personas distintas.
}
no_name = Escribe tu nombre.
typed = { $what ->
    [trade] Ese oficio
    [spelling] Ese texto
    [request] Ese mensaje
   *[name] Ese nombre
}
too_long = { typed } es demasiado largo. No pases de { $most } caracteres.
control_character = { typed } contiene un carácter de control.
room_full = La sala está llena: caben { $people } personas, entre quienes juegan y quienes miran.
table_full = La mesa está llena: tiene { SPELL($seats, "spellout-cardinal-masculine") } asientos.
name_taken = El nombre { $name } ya está en uso. Añade una inicial, o pide tu asiento.
no_such_seat = No hay ningún asiento con ese nombre. Entra con uno nuevo.
seat_asked_for = Otro teléfono pidió ese asiento. Antes hay que responderle.
no_passing = Con los ojos cerrados no se puede pasar un teléfono. Pide uno prestado para esta partida.
no_turn = Ese turno ya terminó.
not_shared = Este teléfono no se está compartiendo.
no_such_player = Esa persona no está en la mesa.
not_on_that_seat = Ahora no se puede hacer eso con ese asiento.
picture_taken = Esa imagen no está libre.
empty_setup = Hace falta un juego, o una clave y un valor.
no_such_setting = Ese ajuste no existe. Elige entre { $keys }.
setting_takes = El ajuste { $key } admite { $values }.
hints_off = Las pistas están desactivadas.
no_hint = Para eso no hay pista.
unknown_message = No conozco ese tipo de mensaje.
bad_field = El campo "{ $field }" de ese mensaje está mal: { $problem }.
one_at_a_time = Vamos por partes.
no_setting_time = A esto no le puedo poner reloj.
time_range = Puedo contar desde { $least } hasta { $most }.
no_such_role = Ese personaje no viene en esta caja.
no_such_preset = No conozco ese juego.
role_not_in = En la próxima partida no hay { $role }.
no_nominating = Las nominaciones no están abiertas.
not_nominable = Ahora no se puede nominar a { $name }.
may_not_nominate = Ahora { $by } no puede nominar a { $name }.
choose_from = Elige entre { $values }.
no_floor = Ahora mismo no puedo dar la palabra.
no_speaker = Nadie tiene la palabra.
just_begun = Este turno acaba de empezar.
confirm_first = Antes confirma la nominación en el teléfono, o cancélala.
no_fouls = En esta partida no hay faltas.
no_foul_now = No se pueden señalar faltas hasta que termine este anuncio.
being_told = Ya es tarde para deshacerlo.
people_still_in = Eso es para cuando solo quedan bots.
no_statement = Ahora no puedes decirles eso a los bots.
