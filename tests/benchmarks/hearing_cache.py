"""Keeps synthetic speech, so that runs hear the same sound and need not wait for it."""

import pickle
import sqlite3


class Cache:
    def __init__(self, path):
        self._store = sqlite3.connect(path, timeout=60, isolation_level=None)
        self._store.executescript(
            "pragma synchronous=off; pragma journal_mode=wal;"
            "create table if not exists results(key primary key, value)"
        )

    def remembered(self, work, label):
        def remembered(*arguments):
            key = f"{label} {list(arguments)}"
            if row := self._store.execute("select value from results where key = ?", [key]).fetchone():
                return pickle.loads(row[0])
            value = work(*arguments)
            self._store.execute("insert or replace into results values (?, ?)", [key, pickle.dumps(value)])
            return value

        return remembered
