from django.contrib.admin.apps import AdminConfig


class MembersAdminConfig(AdminConfig):
    """Makes the project's admin site the one that `django.contrib.admin.site` names."""

    default_site = "members.admin.site.MembersAdminSite"
