language_name = Español
language = Idioma
title = Narrador de Mafia
game_name = { $theme ->
    [werewolf] Hombres lobo
    [gentle] Duendes
   *[mafia] Mafia
}
paused = En pausa
players = En la mesa
watchers = Mirando: { $names }
sitting_out = Sin sitio en la próxima partida: { $names }
out_of_game = Fuera:
between_names = { ", " }
progress = { $label }: { $count } de { $of }
score = { $score } de { $of }
role_count = { $name } ×{ $count }
role_pool = Solo se reparten algunos de estos personajes.
spares_set_aside = { $count ->
    [one] Una de estas cartas sobra y no se reparte.
   *[other] De estas cartas sobran { $count }, que no se reparten.
}
odds_side = { $side } { $chance }
evening_wins = Victorias de hoy
league = Liga
league_games = PJ
league_wins = PG
league_points = Puntos
whole_league = Toda la liga
as_dealt = Reparto inicial
spare_cards = Cartas sobrantes
awards = Premios
award = { $title }: { $name }
timeline = Lo que pasó de verdad
predictions = Predicciones acertadas
room_code = Código de sala
room_code_spelt = Código de sala { $letters }
wifi_qr = Código QR del wifi
wifi_first = Conéctate antes al wifi { $name }
wifi_with_host = Su código QR está en el teléfono del anfitrión, en «Invitar».
wifi_ask = Para ver aquí su código QR, el anfitrión toca «Invitar» y elige la pantalla { $screen }.
wifi_on_screen = Mostrarlo en la pantalla { $screen }
join_qr = Código QR para entrar en la partida
join_at = Escanea para entrar, o abre { $address }
stale = Esta pantalla no está al día. Reconectando…
unreachable = No hay conexión con el narrador. ¿Está este teléfono en el mismo wifi?
link_unreachable = El narrador no responde. Comprueba que esté en marcha y usa el mismo wifi, no una red de invitados ni datos móviles.
link_blocked = La página carga, pero su conexión está bloqueada. Apaga la VPN o el relay privado de iCloud, o prueba otro navegador.

badge_winner = gana
badge_speaking = habla
badge_voted = votó
badge_ready = ya está
badge_nominated = a votación
badge_silenced = sin voz
badge_cursed = +2 votos
badge_out = fuera
badge_offline = sin red
badge_host = dirige
badge_bot = bot

table_show = Mostrar la mesa
table_finding = Buscando al narrador…
table_details = Detalles
sound_play = Que suene aquí
sound_stop = Que no suene aquí
most_wins = Más victorias
in_this_game = En esta partida
so_far = Hasta ahora

welcome = El narrador te está esperando.
your_name = Tu nombre
their_name = Su nombre
seat_name = El nombre de ese asiento
join = Entrar a jugar
joining = Entrando…
i_am = Soy { $name }: pedir mi asiento
leave_the_scanner = ¿Has escaneado desde el centro de control? Toca la brújula para abrir Safari antes de entrar. El escáner olvida tu asiento en cuanto sales de él.
join_as_new = Entrar con otro asiento
take_my_seat = Recuperar mi asiento
take_their_seat = Recuperar su asiento
ask_my_seat = Pedir mi asiento
ask_their_seat = Pedir su asiento
finding_seat = Buscando tu asiento…
claim_sent = Falta que acepte quien dirige.
claim_refused = No te dieron ese asiento.
never_mind = Déjalo

sending = Enviando…
sent = Enviado
sent_changeable = Enviado. Toca otra vez para retirarlo.
sent_may_add = Enviado. Puedes añadir { $count } más.
unsent = Aún sin enviar
no_connection = No se envió: no hay conexión.
connection_dropped = Se cortó la conexión. Quizá tu último toque no contó.
not_counted = No contó. { $reason }
not_saved = Cuenta, pero el narrador no puede guardarlo. Se perdería al reiniciar.
not_confirmed = Tarde: no confirmaste «{ $answer }», así que no se envió.

menu = Menú
back = Atrás
invite = Invitar
my_look = Mi perfil
joined = { $count ->
    [one] { $count } persona
   *[other] { $count } personas
}
about_roles = Los personajes
you_won = Ganaste
to_share = Para compartir
play_again = Otra partida
you_watch = Estás mirando esta partida.
you_sit_out = En la próxima partida te toca descansar.
you_are_out = Estás fuera. Pon cara de póker.
wear_headphones = Usa auriculares: el lector de pantalla dice en voz alta tu carta y lo que eliges.
screen_reader_notice = ¿Usas un lector de pantalla? Ponte auriculares, o la sala oirá tu carta y lo que eliges. Pulsa aquí para pedir más tiempo.
needs = Oído y tiempo
needs_about = Nadie sabrá quién lo pidió. El cambio empieza la próxima noche, y dura al menos hasta el final de esa partida.
need_no_calls = No oigo las llamadas
need_no_calls_about = Todo el mundo elige a la vez, con los ojos abiertos. Lo que dice el narrador aparece escrito en tu pantalla.
need_more_time = Necesito más tiempo
need_more_time_about = Todo el mundo tiene al menos el doble de tiempo para elegir y para votar.
hold_card = Mantén para ver tu carta
hold_note = Mantén para leer tu nota
hold_peek = Mantén para mirar
your_predictions = Tus predicciones
tap_to_choose = Toca para elegir
pick_several = Elige { $count }
pick_up_to = Elige hasta { $count }
pick_more = Elige { $count } más
pick_for_me = Elige por mí
get_hint = Una pista
hint_ready = Mantén el dedo abajo para leer la pista.
stop_tapping = Ya puedes dejar de tocar.

practice_quiet = Activa No molestar
practice_dim = Baja el brillo
practice_lock = Retrasa el bloqueo
nobody = Nadie
spares = Dos sobrantes
undo = Deshacer: { $answer }
more = Más
hold_read = Mantén para leer
hold_check = Mantén para comprobarlo
night_stale = Sin conexión. Lo que elijas aún no se envía.
slide_name_first = Toca un nombre y desliza
slide_choice_first = Toca una opción y desliza
slide_choice = Desliza: { $answer }
slide_pick = Desliza y elige: { $answer }
slide_optional_first = Si quieres: toca un nombre y desliza
slide_optional = Si quieres, desliza: { $answer }
slide_next_name = Toca el siguiente nombre y desliza
slide_wait = Un momento…
unnamed_power = Otro poder, si lo tienes
no_such_power = Esa barra no hace nada para ti
slide_made = Compruébalo en el recuadro de arriba
cannot_pick = No puedes elegir: { $answer }.
pick_too_late = Tu última elección llegó tarde y no contó.

secrets = Tus secretos
asleep = Nada que hacer ahora. Sube el pulgar para ver tu carta.
no_card = No tienes carta.
with_you = Contigo
with_nobody = Nadie, que tú sepas
slide_more = Toca y desliza { $count } más.
final = No se podrá cambiar.
drop_help = Lleva el pulgar a una opción y suelta
drop_then_hold = Lleva el pulgar a una opción, suelta y mantén otra vez
confirm_answer = Confirmar: { $answer }
power_take_back = Para retirarlo, toca Nadie y desliza.
power_unused = Sin usar. Para usarlo, suelta, toca un nombre y desliza su barra.

sharers = Juegan en este teléfono
who_needs_phone = ¿Quién necesita el teléfono?
tap_your_name = Toca tu nombre para usarlo.
hand_to = Pásaselo a { $name }
slide_if_you = Desliza si eres { $name }
slide_if_away = Desliza si { $name } no está
turn_of = Turno de { $name }
skip_turn = Saltar este turno
pass_phone = Pasa el teléfono
phone_down = Deja el teléfono y espera.

roles_and_rules = Personajes y reglas
roles = Personajes
story_so_far = La historia hasta ahora
invite_someone = Invitar a alguien
look_and_name = Mi imagen y mi nombre
look_locked = Puedes cambiarlo entre partidas.
trade = Tu oficio
trade_about = Saldrá en las historias.
past_games = Bromas sobre tus partidas
past_games_about = El narrador recuerda rachas y viejas rencillas. Tu elección se guarda para otras noches.
past_games_mention = Adelante
past_games_never = Conmigo no
gender = Cómo se habla de ti
gender_about = El narrador adapta sus palabras.
gender_other = Sin género
gender_female = En femenino
gender_male = En masculino
spoken = Cómo se dice tu nombre
spoken_spell = Escríbelo como suena
spoken_save = Guardar y oírlo
add_sharer = Sumar a alguien aquí
share = Compartir este teléfono
share_about = Para quien no tenga teléfono. Se pasa de mano en mano, y todos los turnos duran lo mismo.
leave_game = Dejar la partida
leave_as = ¿Dejar la partida como { $name }?
leave = Salir
are_you_sure = ¿De verdad?
no_undo = No se puede deshacer.
go_back = Volver
avatar = { $id ->
    [fox] zorro
    [owl] búho
    [cat] gato
    [dog] perro
    [bear] oso
    [frog] rana
    [fish] pez
    [bee] abeja
    [rabbit] conejo
    [pig] cerdo
    [lion] león
    [mouse] ratón
    [duck] pato
    [whale] ballena
    [snail] caracol
    [crab] cangrejo
    [moon] luna
    [star] estrella
    [sun] sol
    [tree] árbol
    [apple] manzana
    [boat] barco
    [key] llave
   *[crown] corona
}

host = Dirigir
host_controls = Controles
you_are_host = Tú diriges
change_game = Cambiar el juego
explain_rules = Explicar las reglas
try_practice = Ensayar una noche
pass_host = Ceder el mando
add_bot = Añadir un bot
hold_to_talk = Mantén para hablar
just_heard = Se oyó: { $words }
or_say = O di «{ $wake }» y luego la orden.
command_words = «{ $words }»
request = Pregunta al narrador
request_example = Prueba: ¿quién queda?
request_reply = Escribe tu respuesta
request_send = Enviar
request_waiting = Pensando…
ask_privately = Preguntar en privado
ask_about = Pregunta por las reglas, un personaje o las votaciones, en el idioma del narrador. Solo tú ves la respuesta, y la sala no se entera.
players_and_seats = Personas y asientos
players_about = Toca un nombre para cambiarlo, moverlo o quitarlo.
player = Persona
seat_number = Asiento { $seat } de { $seats }
name = Nombre
rename = Cambiar
confirm_action = { $action }: ¿{ $name }?
new_host = Ceder el mando
new_host_about = Quien dirige empieza la partida y marca el ritmo. No ve ningún secreto.
nobody_else = Todavía no ha entrado nadie más.
settings_and_wifi = Ajustes y wifi
settings = Ajustes
wifi = Un código QR para el wifi
wifi_about = Tu teléfono lo muestra en «Invitar», desde donde también puedes ponerlo en una pantalla de mesa. Vale solo por esta velada y en esta red.
wifi_name = Nombre de la red
wifi_password = Contraseña
wifi_unchanged = Sin cambios
wifi_hidden = Red oculta
wifi_show = Mostrar el código
wifi_remove = Quitarlo
setup = Preparación
setup_locked = El juego se podrá cambiar cuando termine esta partida.
reset = Deshacer los cambios
reset_question = ¿Deshacer todos los cambios de { $preset }?
tab_presets = Juegos
tab_roles = Cartas
tab_options = Reglas
one_fewer = Menos: { $what }
one_more = Más: { $what }
choose = Elegir
seat_range = { $least }–{ $most }
with_changes = Con tus cambios
search_roles = Busca un personaje
search_options = Busca una regla
nothing_found = No hay coincidencias.
all_roles = Todos
saved_setups = Tus variantes
setup_name = Nombre de esta variante
save_setup = Guardar variante
saved = Guardada para otro día.
replace = Sustituirla
replace_question = ¿Sustituir la variante «{ $name }»?
load = Cargarla
load_question = ¿Cargar «{ $name }» y perder los cambios sin guardar de { $preset }?
delete = Borrar
delete_named = Borrar «{ $name }»
delete_question = ¿Borrar «{ $name }»?

make_role = Crear personaje
edit_role = Editar personaje
new_role = Personaje nuevo
description = Qué hace
choose_picture = Elige una imagen
power_number = Poder { $number }
add_power = Añadir poder nocturno
remove_power = Quitar el poder { $number }
traits = Rasgos
save_role = Guardar cambios
save_and_deal = Guardar y repartirlo
delete_role = Borrar personaje
discard_role = Descartarlo
discard_question = ¿Descartar este personaje nuevo?
discard_edits = Descartar cambios
discard_edits_question = ¿Descartar los cambios de «{ $name }»?
unsaved_role = «{ $name }» tiene cambios sin guardar
as_house_rules = Compartir las reglas
house_rules = Reglas de la casa
house_rules_about = Envía este archivo a quien dirija otra mesa. Su primera línea explica cómo usarlo.
download = Descargar el archivo

up_next = Sigue
fouls = { $count ->
    [one] { $count } falta
   *[other] { $count } faltas
}
give_foul = Marcar falta
foul_for = falta para { $name }
give_floor = Dar la palabra
give_disqualify = Descalificar
bonuses = Puntos del juez
bonuses_about = Se suman o se restan a los puntos de liga de esta partida.
end_speech = Cortar el turno de { $name }
go_brisk = Jugar a ritmo ágil
go_brisk_about = Noches más cortas, y un narrador que habla menos

tell_computers = Hablar a los bots
tell_about = El narrador lo dice en voz alta. No tiene por qué ser verdad.
only_computers = Solo quedan bots
skip_to_result = Saltar al resultado
watch_with_cards = Mirar con cartas a la vista

## La mesa de otro grupo

afresh = Empezar de cero
afresh_offer = Sigue aquí la mesa de un grupo anterior, y no hay nadie en ella. ¿Son un grupo nuevo?
afresh_sure = ¿Empezar de cero, con la mesa vacía?
afresh_keeps = Si hay una partida a medias se guarda, y quienes la jugaban pueden volver a ella.
old_game = Volver a la partida anterior
old_game_offer = Tu partida a medias se guardó para dejar sitio a otro grupo.
old_game_sure = ¿Recuperar tu partida, en lugar de la mesa de ahora?
group_changing = El narrador está avisando a la sala. Si nadie se opone, estará en un momento.
switch_off = Apagar la caja
