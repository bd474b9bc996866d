"""The game's rules as plain Python: frozen values in, frozen values out."""

import importlib
import pkgutil

# Stored JSON names effects, guards, perks and actions by kind, and a kind is known only once
# its class has been defined.
for _module in pkgutil.walk_packages(__path__, f"{__name__}."):
    importlib.import_module(_module.name)
