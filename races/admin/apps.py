from django.contrib.admin.apps import AdminConfig


class RacesAdminConfig(AdminConfig):
    """Makes the project's admin site the one that `django.contrib.admin.site` names."""

    default_site = "races.admin.site.RacesAdminSite"
