shall_start = Раздать карты и начать игру?
shall_pause = Поставить игру на паузу?
shall_resume = Продолжить игру?
shall_next = Закончить эту часть и идти дальше?
shall_skip = Пропустить то, что я говорю?
shall_vote = Закончить обсуждение и перейти к голосованию?
shall_done = Говорит { $name }. Закончить эту речь?
shall_end_game = Закончить эту игру?
shall_redeal = Раздать заново?
shall_afresh = Начать с чистого листа: освободить все места, а недоигранную игру сохранить?
shall_old_game = Вернуться к игре прошлой компании вместо этого стола?
shall_switch_off = Мне выключиться?
shall_cancel = Отменить то, что сейчас произойдёт?
shall_undo = { $button }?
shall_more_time = Добавить { FORM($time, "acc") }?
shall_less_time = Убавить { FORM($time, "acc") }?
shall_set_time = Поставить на таймер { FORM($time, "acc") }?
shall_name = Выставлена кандидатура: { $name }?
shall_nominate = { $by } выставляет кандидатуру: { $name }?
shall_withdraw = Снять кандидатуру «{ $name }», которую { put_up } { $by }?
shall_floor = { $name } получает слово на { FORM($time, "acc") }?
shall_foul = { $name } получает { fouls }?
shall_unfoul = { $name }: снять { fouls }?
shall_disqualify = { $name } получает дисквалификацию?
shall_ask_bot = Пусть { $name } выскажется?
shall_leave = { $name } уходит?
shall_make_host = Хозяином стола становится { $name }?
shall_add_bot = Добавить { bots }?
shall_remove_bot = Убрать { bots }?
shall_preset = В следующий раз играем в «{ $preset }»?
shall_add_role = { shall_set_role }
shall_remove_role = { shall_set_role }
shall_set_role = { CAPITAL($role) }: в следующей игре таких карт будет { $count }?
shall_set_option = { $change } Сделать так в следующей игре?
shall_set_setting = { $change } Сделать так?
put_up = { $by_count ->
    [1] выставляет
   *[other] выставляют
}
fouls = { $count ->
    [one] фол
   *[other] { $count } фола
}
bots = { $count ->
    [1] компьютерного игрока
   *[other] компьютерных игроков: { $count }
}

did_start = Карты розданы, игра началась.
did_next = Эта часть закончена, идём дальше.
did_skip = Пропускаю то, что говорил.
did_vote = Обсуждение закончено, переходим к голосованию.
did_done = { $name }: речь окончена.
did_undo = { $undone }
did_less_time = Убавляю { FORM($time, "acc") }.
did_nominate = { $by } выставляет кандидатуру: { $name }.
did_withdraw = Снята кандидатура «{ $name }», которую { put_up } { $by }.
did_floor = { $name } получает слово на { FORM($time, "acc") }.
did_foul = { $night ->
    [true] { $name } получает { fouls }, объявлю об этом утром.
   *[false] { $name } получает { fouls }, теперь всего { $total }.
}
did_unfoul = { $night ->
    [true] { $name }: ночной фол снят.
   *[false] { $name }: снимаю { fouls }, { $total ->
        [0] фолов не осталось
       *[other] остаётся { $total }
    }.
}
did_leave = { $name } покидает стол.
did_make_host = Теперь хозяин стола — { $name }.
did_ask_bot = Сейчас ответит { $name }.
did_set_setting = { $change }
from_next_game = Так будет в следующей игре.
already_so = В следующей игре уже так.
bots_added = К нам присоединяются компьютерные игроки: { $names }.
bots_removed = Стол { $names_count ->
    [1] покидает
   *[other] покидают
} { $names }.

pending_less_time = Сейчас я убавлю { FORM($time, "acc") }. Если это ошибка, отмените.
awaits_withdraw = Слышу, что { $by } снимает кандидатуру «{ $name }». Подтвердите в телефоне.
awaits_leave = Прежде чем { $name } выйдет из игры, хозяин стола должен подтвердить это в телефоне.
confirm_leave = { $computer ->
    [true] { $name } уходит? Место займёт компьютер.
   *[false] { $name } покидает стол?
}

unchanged = Хорошо. Всё остаётся как было.
rest_left = Поэтому остальное я тоже не меняю.
follows_nothing = Не понимаю, к чему это относится. Скажите просьбу целиком.
no_less_time = Здесь убавить время нельзя.
too_little_time = На таймере всего { $time }. Можно сказать мне идти дальше.
no_such_nomination = Такую кандидатуру сегодня не выставляли.
trial_begun = Суд зашёл слишком далеко, чтобы снять обвинение. Можно отменить его последний шаг.
already_left = { $name } уже не за столом.
cannot_host = { $name } — компьютерный игрок и хозяином стола быть не может.
too_few_bots = { $count ->
    [0] За столом ни одного компьютерного игрока.
   *[other] Компьютерных игроков всего { $count }.
}
takes = { $what }: можно выбрать { $choices }. Скажите, что именно.
takes_span = { $what }: самое меньшее — { $least }, самое большее — { $most }. Скажите, сколько.

questions_only = Здесь я только отвечаю на вопросы и ничего не меняю. Распоряжения даёт хозяин стола, или их говорят вслух.
ask_by_day = С вопросами подождите до утра.
own_role_on_card = Что делает ваша роль, написано на вашей карте: удерживайте её, чтобы прочесть.
help_in_private = Спросите о правилах, о роли, о голосовании, о выбывших или о том, что сейчас делать. Ответ увидите только вы.

joined = { $first } { $second }
