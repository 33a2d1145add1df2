language_name = Русский
language = Язык
title = Ведущий «Мафии»
game_name =
    { $theme ->
        [werewolf] Оборотни
        [gentle] Домовята
       *[mafia] Мафия
    }
paused = Пауза
players = Игроки
watchers = Смотрят: { $names }
sitting_out = Без места в следующей игре: { $names }
out_of_game = Вне игры:
between_names = { ", " }
progress = { $label }: { $count } из { $of }
score = { $score } из { $of }
role_count = { $name } ×{ $count }
role_pool = В игре только часть этих ролей.
spares_set_aside = { $count ->
    [one] { $count } карта уходит в прикуп и никому не достаётся.
    [few] { $count } карты уходят в прикуп и никому не достаются.
   *[other] { $count } карт уходят в прикуп и никому не достаются.
}
odds_side = { $side } { $chance }
evening_wins = Победы за вечер
league = Рейтинг
league_games = Игры
league_wins = Поб.
league_points = Баллы
whole_league = Весь рейтинг
as_dealt = При раздаче
spare_cards = Прикуп
awards = Награды
award = { $title }: { $name }
timeline = Как всё было
predictions = Верные прогнозы
room_code = Код комнаты
room_code_spelt = Код комнаты: { $letters }
wifi_qr = QR-код для Wi-Fi
wifi_first = Сначала подключитесь к Wi-Fi { $name }
wifi_with_host = QR-код этой сети — на телефоне хозяина стола, в разделе «Позвать».
wifi_ask = Чтобы QR-код появился здесь, хозяин стола нажимает «Позвать» и выбирает экран { $screen }.
wifi_on_screen = Показать на экране { $screen }
join_qr = QR-код для входа в игру
join_at = Отсканируйте код или откройте { $address }
stale = Данные на экране устарели. Подключаюсь…
unreachable = Нет связи с ведущим. Телефон в той же сети Wi-Fi?
link_unreachable = Ведущий не отвечает. Проверьте, что он запущен, и подключитесь к той же сети Wi-Fi: не к гостевой и не к мобильной.
link_blocked = Страница открылась, но соединение заблокировано. Выключите VPN и «Частный узел iCloud» или попробуйте другой браузер.
badge_winner = победа
badge_speaking = говорит
badge_voted = голос есть
badge_ready = готово
badge_nominated = кандидат
badge_silenced = молчит
badge_cursed = метка
badge_out = вне игры
badge_offline = нет связи
badge_host = хозяин
badge_bot = бот
table_show = Показать стол
table_finding = Ищу ведущего…
table_details = Подробнее
sound_play = Включить звук здесь
sound_stop = Выключить звук здесь
most_wins = Больше всех побед
in_this_game = В этой игре
so_far = Ход игры
welcome = Ведущий вас ждёт.
your_name = Ваше имя
their_name = Имя игрока
seat_name = Чьё это место
join = Войти в игру
joining = Входим…
i_am = Я { $name }: вернуть моё место
leave_the_scanner = Сканировали из Пункта управления? Сначала нажмите на компас, чтобы открыть Safari. Сканер забудет ваше место, как только вы из него выйдете.
join_as_new = Войти как новый игрок
take_my_seat = Вернуть моё место
take_their_seat = Вернуть место игроку
ask_my_seat = Попросить моё место
ask_their_seat = Попросить это место
finding_seat = Ищу ваше место…
claim_sent = Ждём согласия хозяина стола.
claim_refused = Это место вам не отдали.
never_mind = Не надо
sending = Отправляю…
sent = Принято
sent_changeable = Принято. Нажмите ещё раз, чтобы отменить.
sent_may_add = Принято. Можно добавить ещё { $count }.
unsent = Ещё не отправлено
no_connection = Не отправлено: нет связи.
connection_dropped = Связь прервалась. Последнее нажатие могло не дойти.
not_counted = Не засчитано. { $reason }
not_saved = Засчитано, но не сохранено. После перезапуска ход пропадёт.
not_confirmed = Поздно: выбор «{ $answer }» не подтверждён и не отправлен.
menu = Меню
back = Назад
invite = Позвать
my_look = Мой образ
joined =
    { $count } { $count ->
        [one] игрок
        [few] игрока
       *[other] игроков
    }
about_roles = О ролях
you_won = Вы победили
to_share = Поделиться
play_again = Сыграть ещё
you_watch = В этой игре вы зритель.
you_sit_out = Следующую игру вы пропускаете.
you_are_out = Вы вне игры. Не подавайте виду.
wear_headphones = Наденьте наушники: экранный диктор произносит вашу карту и ваш выбор вслух.
screen_reader_notice = Пользуетесь экранным диктором? Наденьте наушники, иначе все услышат вашу карту и ваш выбор. Нажмите здесь, чтобы попросить больше времени.
needs = Слух и время
needs_about = Никто не узнает, кто попросил. Перемена начнётся со следующей ночи и продлится самое меньшее до конца этой игры.
need_no_calls = Я не слышу, кого будят
need_no_calls_about = Все выбирают одновременно, с открытыми глазами. Слова ведущего написаны у вас на экране.
need_more_time = Мне нужно больше времени
need_more_time_about = На каждый выбор и голосование всем даётся по меньшей мере вдвое больше времени.
hold_card = Удерживайте: ваша карта
hold_note = Удерживайте: ваша записка
hold_peek = Держите и смотрите
your_predictions = Ваши прогнозы
tap_to_choose = Нажмите, чтобы выбрать
pick_several = Выберите: { $count }
pick_up_to = Выберите до { $count }
pick_more = Выберите ещё { $count }
pick_for_me = Выбрать за меня
get_hint = Подсказка
hint_ready = Удерживайте поле внизу, чтобы прочесть подсказку.
stop_tapping = Можно не постукивать.
practice_quiet = Включите «Не беспокоить»
practice_dim = Убавьте яркость
practice_lock = Отложите автоблокировку
nobody = Никого
spares = Две карты прикупа
undo = Отменить: { $answer }
more = Ещё
hold_read = Держите и читайте
hold_check = Держите, чтобы проверить
night_stale = Нет связи. Выбор пока не отправлен.
slide_name_first = Нажмите имя и сдвиньте
slide_choice_first = Выберите и сдвиньте
slide_choice = Сдвиньте: { $answer }
slide_pick = Сдвиньте: { $answer }
slide_optional_first = По желанию: нажмите имя, сдвиньте
slide_optional = По желанию сдвиньте: { $answer }
slide_next_name = Нажмите следующее имя и сдвиньте
slide_wait = Секунду…
unnamed_power = Другой ход, если он у вас есть
no_such_power = Этот ползунок не для вас
slide_made = Проверьте на кнопке выше
cannot_pick = { $answer }: этот выбор недоступен.
pick_too_late = Ваш последний выбор опоздал и не засчитан.
secrets = Ваши тайны
asleep = Сейчас делать нечего. Сдвиньте палец вверх, чтобы увидеть карту.
no_card = У вас нет карты.
with_you = С вами
with_nobody = Вы никого не знаете
slide_more = Нажмите и сдвиньте ещё: { $count }.
final = Изменить будет нельзя.
drop_help = Доведите палец до нужного и отпустите
drop_then_hold = Доведите палец до нужного, отпустите и удержите снова
confirm_answer = Подтвердить: { $answer }
power_take_back = Чтобы отменить, нажмите «Никого» и сдвиньте.
power_unused = Не использовано. Отпустите, нажмите имя и сдвиньте нужный ползунок.
sharers = Игроки на этом телефоне
who_needs_phone = Кому нужен телефон?
tap_your_name = Нажмите своё имя, чтобы сделать ход.
hand_to = Телефон берёт { $name }
slide_if_you = Сдвиньте, если вы { $name }
slide_if_away = Сдвиньте, если { $name } не здесь
turn_of = Ходит { $name }
skip_turn = Пропустить ход
pass_phone = Передайте телефон
phone_down = Положите телефон и ждите.
roles_and_rules = Роли и правила
roles = Роли
story_so_far = Что уже было
invite_someone = Позвать игрока
look_and_name = Мой образ и имя
look_locked = Это можно изменить между играми.
trade = Ваша профессия
trade_about = Она появится в историях.
past_games = Шутки о ваших прошлых играх
past_games_about = Ведущий помнит серии побед и старые счёты. Выбор сохранится и на другие вечера.
past_games_mention = Можно
past_games_never = Без меня
gender = Как о вас говорить
gender_about = От этого зависят окончания слов.
gender_other = Без «он» и «она»
gender_female = «Она»
gender_male = «Он»
spoken = Как звучит ваше имя
spoken_spell = Напишите, как слышится
spoken_save = Сохранить и послушать
add_sharer = Добавить игрока на телефон
share = Один телефон на всех
share_about = Для тех, у кого нет своего. Телефон передают по кругу, и время на ход у всех одинаковое.
leave_game = Выйти из игры
leave_as = { $name }, выйти из игры?
leave = Выйти
are_you_sure = Вы уверены?
no_undo = Отменить будет нельзя.
go_back = Вернуться
avatar =
    { $id ->
        [fox] лиса
        [owl] сова
        [cat] кошка
        [dog] собака
        [bear] медведь
        [frog] лягушка
        [fish] рыба
        [bee] пчела
        [rabbit] кролик
        [pig] свинка
        [lion] лев
        [mouse] мышь
        [duck] утка
        [whale] кит
        [snail] улитка
        [crab] краб
        [moon] луна
        [star] звезда
        [sun] солнце
        [tree] дерево
        [apple] яблоко
        [boat] лодка
        [key] ключ
       *[crown] корона
    }
host = Хозяин
host_controls = Управление
you_are_host = Вы хозяин стола
change_game = Изменить игру
explain_rules = Объяснить правила
try_practice = Пробная ночь
pass_host = Сменить хозяина стола
add_bot = Добавить бота
hold_to_talk = Держите и говорите
just_heard = Услышано: { $words }
or_say = Или скажите «{ $wake }» и команду.
command_words = «{ $words }»
request = Спросить ведущего
request_example = Например: кто в игре?
request_reply = Введите ответ
request_send = Отправить
request_waiting = Думаю…
ask_privately = Спросить лично
ask_about = Спросите о правилах, роли или голосовании на языке ведущего. Ответ увидите только вы, а за столом никто не узнает.
players_and_seats = Игроки и места
players_about = Нажмите на игрока, чтобы переименовать, пересадить или убрать.
player = Игрок
seat_number = Место { $seat } из { $seats }
name = Имя
rename = Переименовать
confirm_action = { $action }: { $name }?
new_host = Новый хозяин стола
new_host_about = Хозяин стола начинает игру и задаёт темп, но чужих тайн не видит.
nobody_else = Больше пока никого нет.
settings_and_wifi = Настройки и Wi-Fi
settings = Настройки
wifi = QR-код для Wi-Fi
wifi_about = Он появится на вашем телефоне в разделе «Позвать», откуда его можно вывести и на общий экран. Он действует только в этот вечер и только в этой сети.
wifi_name = Имя сети
wifi_password = Пароль
wifi_unchanged = Прежний
wifi_hidden = Скрытая сеть
wifi_show = Показать код Wi-Fi
wifi_remove = Убрать
setup = Расклад
setup_locked = Игру можно будет изменить, когда закончится эта.
reset = Сбросить изменения
reset_question = Сбросить все изменения в игре «{ $preset }»?
tab_presets = Игры
tab_roles = Роли
tab_options = Правила
one_fewer = Меньше: { $what }
one_more = Больше: { $what }
choose = Выбрать
seat_range = { $least }–{ $most }
with_changes = С вашими изменениями
search_roles = Найти роль
search_options = Найти правило
nothing_found = Ничего не нашлось.
all_roles = Все
saved_setups = Ваши расклады
setup_name = Название расклада
save_setup = Сохранить расклад
saved = Сохранено на будущее.
replace = Заменить
replace_question = Заменить расклад «{ $name }»?
load = Загрузить
load_question = Загрузить расклад «{ $name }»? Несохранённые изменения в игре «{ $preset }» пропадут.
delete = Удалить
delete_named = Удалить «{ $name }»
delete_question = Удалить «{ $name }»?
make_role = Создать роль
edit_role = Изменить роль
new_role = Новая роль
description = Что она делает
choose_picture = Выберите картинку
power_number = Способность { $number }
add_power = Добавить способность
remove_power = Убрать способность { $number }
traits = Свойства
save_role = Сохранить
save_and_deal = Сохранить и взять в игру
delete_role = Удалить роль
discard_role = Не сохранять
discard_question = Не сохранять новую роль?
discard_edits = Не сохранять
discard_edits_question = Отменить изменения в роли «{ $name }»?
unsaved_role = Роль «{ $name }»: изменения не сохранены
as_house_rules = Поделиться правилами
house_rules = Домашние правила
house_rules_about = Отправьте этот файл другому хозяину стола. В первой строке сказано, как с ним играть.
download = Скачать файл
up_next = Далее
fouls =
    { $count } { $count ->
        [one] фол
        [few] фола
       *[other] фолов
    }
give_foul = Дать фол
foul_for = фол: { $name }
give_floor = Дать слово
give_disqualify = Дисквалифицировать
bonuses = Баллы от судьи
bonuses_about = Прибавляются к баллам игрока за эту игру или снимаются.
end_speech = Закончить речь: { $name }
go_brisk = Играть в быстром темпе
go_brisk_about = Ночи короче, ведущий говорит меньше
tell_computers = Сказать ботам
tell_about = Ведущий произнесёт это вслух. Говорить правду не обязательно.
only_computers = Остались одни боты
skip_to_result = Сразу к итогу
watch_with_cards = Смотреть в открытую

## Стол другой компании

afresh = Начать с чистого листа
afresh_offer = Здесь остался стол прошлой компании, и за ним никого нет. Вы новая компания?
afresh_sure = Начать с чистого листа и освободить все места?
afresh_keeps = Недоигранная игра сохранится, и её игроки смогут к ней вернуться.
old_game = Вернуться к прежней игре
old_game_offer = Вашу недоигранную игру отложили ради другой компании.
old_game_sure = Вернуть вашу игру вместо нынешнего стола?
group_changing = Ведущий предупреждает остальных. Если никто не против, через несколько секунд всё будет готово.
switch_off = Выключить приставку
