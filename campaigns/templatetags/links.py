from django import template
from django.utils.safestring import SafeString, mark_safe

from campaigns.addresses import on_this_machine

register = template.Library()
register.filter(on_this_machine)


@register.filter
def qr_code(text: str) -> SafeString:
    """Draw `text` as an inline SVG, which holds only the code's squares."""
    import segno

    return mark_safe(segno.make_qr(text).svg_inline(omitsize=True, border=4))
