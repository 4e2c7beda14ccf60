"""The context of admin/classroom/panel.html: a class's code, and who is in."""

from typing import Any

from codes import issuing
from game.admin import pages
from game.admin.request import AdminRequest
from members.classroom import lessons
from members.models import Member


def context(request: AdminRequest, place: str = "") -> dict[str, Any]:
    """For the code that leads to `place`, a path in the edition such as "set/123"."""
    edition, lesson = request.edition, lessons.latest(request.edition, place)
    address = pages.public_url(request, "home") + place
    panel: dict[str, Any] = {"place": place, "address": address}
    if code := lessons.live_code(lesson):
        panel |= {"code": code, "shown": issuing.shown(request, code)}
    if edition.admits_members_only:
        passes = lessons.passes(edition)
        current = [each for each in passes if lesson and each.lesson_id == lesson.pk]
        panel |= {
            "has_names": True,
            # With a list's address, a pupil could learn its words before it is raced.
            "hides_address": place.startswith("set/"),
            "size": Member.objects.of(edition).approved().count(),
            "current": current,
            "earlier": [each for each in passes if each not in current],
            "typed": [each.pk for each in current if each.typed],
            "takes_names": (
                lesson.takes_names if lesson and code else lessons.suggests_typing(edition, lesson)
            ),
        }
    elif not code:
        panel["qr_code"] = pages.qr_code(address)
    # With what an admin page has anyway, since the panel is also rendered without one.
    is_local = pages.is_local(request.build_absolute_uri())
    return {"classroom": panel, "edition": edition, "is_local": is_local}
