from django.contrib.admin.apps import AdminConfig


class WordleAdminConfig(AdminConfig):
    """Makes the project's admin site the one that `django.contrib.admin.site` names."""

    default_site = "wordle_site.admin_site.WordleAdminSite"
