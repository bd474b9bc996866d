from django.apps import AppConfig


class InjuriesConfig(AppConfig):
    name = "injuries"

    def ready(self) -> None:
        from campaigns.rulesets import register_store
        from injuries.home import HOME
        from injuries.stores import HealingEffectStore, TableStore
        from rulebook.homes import register_home

        register_store(TableStore())
        register_store(HealingEffectStore())
        register_home(HOME)
