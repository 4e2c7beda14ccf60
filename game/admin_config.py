from django.contrib.admin.apps import AdminConfig


class DeskConfig(AdminConfig):
    """Django's admin, with the curator's desk as its site."""

    default_site = "game.admin.site.DeskSite"
