from django.apps import AppConfig


class InjuriesConfig(AppConfig):
    name = "injuries"

    def ready(self) -> None:
        from campaigns.rulesets import register_store
        from injuries.stores import HealingEffectStore, TableStore

        register_store(TableStore())
        register_store(HealingEffectStore())
