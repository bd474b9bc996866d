from django.apps import AppConfig
from django.db.models.signals import post_migrate


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        from campaigns.built_in import install_on_migrate

        post_migrate.connect(install_on_migrate, sender=self)
