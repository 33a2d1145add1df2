shall_start = ¿Reparto y empiezo la partida?
shall_pause = ¿Pongo la partida en pausa?
shall_resume = ¿Reanudo la partida?
shall_next = ¿Termino esta parte y seguimos?
shall_skip = ¿Me salto lo que estoy diciendo?
shall_vote = ¿Termino el debate y pasamos a votar?
shall_done = ¿Termino el turno de { $name }?
shall_end_game = ¿Termino esta partida?
shall_redeal = ¿Reparto de nuevo?
shall_afresh = ¿Empiezo de cero con la mesa vacía, y guardo la partida si está a medias?
shall_old_game = ¿Vuelvo a la partida del grupo anterior, en lugar de esta mesa?
shall_switch_off = ¿Me apago?
shall_cancel = ¿Cancelo lo que está a punto de pasar?
shall_undo = ¿{ $button }?
shall_more_time = ¿Añado { $time } al reloj?
shall_less_time = ¿Le quito { $time } al reloj?
shall_set_time = ¿Pongo el reloj en { $time }?
shall_name = ¿Alguien nomina a { $name }?
shall_nominate = ¿{ $by } nomina a { $name }?
shall_withdraw = ¿Retiro la nominación de { $by } contra { $name }?
shall_floor = ¿Le doy la palabra a { $name } durante { $time }?
shall_foul = ¿Le pongo { fouls } a { $name }?
shall_unfoul = ¿Le quito { fouls } a { $name }?
shall_disqualify = ¿Descalifico a { $name }?
shall_ask_bot = ¿Le pido a { $name } que hable?
shall_leave = ¿Se va { $name }?
shall_make_host = ¿Pasa a dirigir { $name }?
shall_add_bot = ¿Añado { bots }?
shall_remove_bot = ¿Quito { bots }?
shall_preset = ¿Jugamos la próxima a { $preset }?
shall_add_role = { shall_set_role }
shall_remove_role = { shall_set_role }
shall_set_role = { CAPITAL($role) }: ¿pongo { $count } en la próxima partida?
shall_set_option = { $change } ¿Lo dejo así para la próxima partida?
shall_set_setting = { $change } ¿Lo dejo así?
fouls = { $count ->
    [one] una falta
   *[other] { $count } faltas
}
bots = { $count ->
    [one] un bot
   *[other] { $count } bots
}

did_start = Las cartas están repartidas, y la partida ha empezado.
did_next = Esa parte terminó, y seguimos.
did_skip = Me salto lo que estaba diciendo.
did_vote = El debate terminó, y pasamos a votar.
did_done = El turno de { $name } terminó.
did_undo = { $undone }
did_less_time = Le quito { $time } al reloj.
did_nominate = { $by } nomina a { $name }.
did_withdraw = Queda retirada la nominación de { $by } contra { $name }.
did_floor = { $name } tiene la palabra durante { $time }.
did_foul = { $night ->
    [true] { $name } recibe { fouls }, y lo anunciaré por la mañana.
   *[false] { $name } recibe { fouls }, y ya lleva { SPELL($total, "spellout-cardinal-feminine") }.
}
did_unfoul = { $night ->
    [true] Retiro la falta de esta noche de { $name }.
   *[false] Le quito { fouls } a { $name }, y { $total ->
        [0] ya no tiene ninguna
        [one] le queda una
       *[other] le quedan { $total }
    }.
}
did_leave = { $name } deja la mesa.
did_make_host = Ahora dirige { $name }.
did_ask_bot = Ahora responde { $name }.
did_set_setting = { $change }
from_next_game = Queda así para la próxima partida.
already_so = La próxima partida ya es así.
bots_added = Se suman como bots { $names }.
bots_removed = { $names } { $names_count ->
    [1] deja
   *[other] dejan
} la mesa.

pending_less_time = Voy a quitarle { $time } al reloj. Si es un error, cancelen ahora.
awaits_withdraw = Oí que { $by } retira su nominación contra { $name }. Hay que confirmarlo en el teléfono.
awaits_leave = Antes de que { $name } deje la partida, quien dirige debe confirmarlo en su teléfono.
confirm_leave = { $computer ->
    [true] ¿Se va { $name }? Un bot ocupará su asiento.
   *[false] ¿{ $name } deja la mesa?
}

unchanged = De acuerdo. Todo sigue igual.
rest_left = Así que dejo lo demás como estaba.
follows_nothing = Eso no sé a qué se refiere. Dime la petición entera.
no_less_time = A esto no le puedo quitar tiempo.
too_little_time = Al reloj solo le queda esto: { $time }. Puedes pedirme que pase a lo siguiente.
no_such_nomination = Hoy no hay ninguna nominación así.
trial_begun = Ese juicio ya está muy avanzado para retirarlo. Puedes pedirme que deshaga su último paso.
already_left = { $name } ya se fue.
cannot_host = { $name } es un bot, y no puede dirigir.
too_few_bots = { $count ->
    [0] En la mesa no hay ningún bot.
    [one] Solo hay un bot.
   *[other] Solo hay { $count } bots.
}
takes = { $what }: puede ser { $choices }. Dime cuál.
takes_span = { $what }: puede ir de { $least } a { $most }. Dime cuánto.

questions_only = Aquí solo respondo preguntas, sin cambiar nada. Las órdenes las da quien dirige, o se dicen en voz alta.
ask_by_day = Las preguntas esperan a la mañana.
own_role_on_card = Tu carta dice qué hace tu personaje: mantenla pulsada para leerla.
help_in_private = Pregúntame por las reglas, un personaje, las votaciones, quién está fuera o qué hacer ahora. Solo tú ves la respuesta.

joined = { $first } { $second }
