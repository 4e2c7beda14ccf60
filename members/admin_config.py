from game.admin_config import DeskConfig


class MembersDeskConfig(DeskConfig):
    """The desk, with the organiser's pages."""

    default_site = "members.admin.site.MembersDesk"
