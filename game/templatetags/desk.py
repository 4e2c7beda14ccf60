from django import template

from game.admin import pages

register = template.Library()


@register.simple_tag(takes_context=True)
def desk_url(context: template.RequestContext, name: str, *args: object) -> str:
    return pages.address(context.request, name, *args)
