"""The serious injury, healing effect and sawbones tables: their rows, and the pages for them."""
