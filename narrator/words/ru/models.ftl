purpose =
    { $job ->
        [kokoro] лучшие голоса, свой у каждого персонажа, для английского и испанского
        [voice] живые голоса
        [whisper] слышит просьбы своими словами, даже в шуме
        [encoder] понимает больше формулировок
       *[recogniser] слушает, если Whisper нет или он не успевает
    }
downloaded = загружена
missing = нет
megabytes = { $size } МБ
unusable = { $purpose } (чтобы пользоваться, установите mafia-narrator с дополнением `neural`)
kept = Модели хранятся в { $folder }. Загрузить: `narrator models get ИМЯ`.
downloading = Загружаю { $name }
found = Модель { $name } лежит в { $folder }
failed = Модель { $name } не загружена: { $cause }.
skipped = Модель { $name } не загружена: { $cause }. { $loss } Загрузить: `narrator models get { $model }`.
offline = Сети нет, поэтому модель { $name } не загружена. { $loss } Загрузить: `narrator models get { $model }`.
without =
    { $job ->
        [kokoro] Говорить будет голос попроще.
        [voice] Говорить будет системный голос.
        [whisper] Команды будут слышны хуже.
        [encoder] Необычные формулировки будут пониматься хуже.
       *[recogniser] Слушать будет Whisper.
    }
without_any_recogniser = Пока нет распознавателя, подавайте команды кнопками или текстом.
