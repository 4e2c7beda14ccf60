from django.apps import AppConfig


class SavesConfig(AppConfig):
    name = "saves"

    def ready(self) -> None:
        from game.worker import backlog
        from saves import store

        backlog.hourly.append(store.delete_unused)
