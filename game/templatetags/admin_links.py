from typing import cast

from django import template

from game.admin import pages
from game.admin.request import AdminRequest

register = template.Library()


@register.simple_tag(takes_context=True)
def admin_url(context: template.RequestContext, name: str, *args: object) -> str:
    return pages.admin_url(cast(AdminRequest, context.request), name, *args)
