"""The group whose members can use every curator's page, and nothing else in the admin."""

from django.contrib.auth.models import Group, Permission

GROUP_NAME = "Curators"
PERMISSIONS = [
    *(f"{verb}_{model}" for model in ("word", "target") for verb in ("view", "add", "change")),
    *(f"{verb}_puzzle" for verb in ("view", "add", "change", "delete")),
    "view_tally",
    "view_refusedguess",
    "delete_refusedguess",
]


def ensure_group() -> Group:
    """Create the group or top it up. Permissions that an operator added to it stay."""
    group, _ = Group.objects.get_or_create(name=GROUP_NAME)
    needed = Permission.objects.filter(content_type__app_label="game", codename__in=PERMISSIONS)
    group.permissions.add(*needed)
    return group
