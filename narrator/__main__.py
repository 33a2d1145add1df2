"""The entry point. Spawned workers import this module again, so it must stay light."""


def main() -> None:
    from narrator.cli.app import run

    run()


if __name__ == "__main__":
    main()
