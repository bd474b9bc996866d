from django.apps import AppConfig
from django.db.models.signals import post_migrate


class RulebookConfig(AppConfig):
    name = "rulebook"

    def ready(self) -> None:
        from rulebook.built_in import install_on_migrate

        post_migrate.connect(install_on_migrate, sender=self)
