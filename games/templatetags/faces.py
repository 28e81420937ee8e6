from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from accounts.profile.avatars import Avatar

register = template.Library()


@register.simple_tag
def face(name: str) -> SafeString:
    """`static/js/cards.js` makes the same markup in the browser."""
    sprite = static("img/deck.svg")
    return format_html(
        '<svg class="face" aria-hidden="true"><use href="{}#face-{}"></use></svg>', sprite, name
    )


@register.simple_tag
def avatars() -> list[Avatar]:
    return list(Avatar)
