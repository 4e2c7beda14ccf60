"""A save's routes. The key comes as a bearer token, which no log or referrer holds."""

import functools
import json
from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.gzip import gzip_page
from django_stubs_ext import StrOrPromise
from drf_spectacular.utils import extend_schema
from rest_framework import serializers

from api.endpoints import ApiRequest, View, endpoint
from api.errors import error_response
from api.limits import Limit, Quota
from api.rendering import Response
from api.responses import or_error
from codes import issuing
from codes.api import ShownCode
from codes.models import CodeKind
from game.rules.lists.limits import MEGABYTE
from game.worker.queues import EditionQueues
from saves import entries, store
from saves.models import LONGEST_CHECKSUM, Save

# Well within the 1 MB that nginx allows by default.
MOST_SYNC_BYTES = 256 * 1024
DAY_SECONDS = 24 * 60 * 60
# What a new save counts for against its address, so that 200 can be made in a day.
NEW_SAVE_BYTES = 50_000
SMALL_WRITE_BYTES = 5000

# Apart from guesses, so that syncing cannot use up a school's.
_requests = Limit("save")
_codes = Limit("save-code", divisor=50)
# The bytes that one address may add. Play has its own, and goes on after a neighbour's uploads.
_uploads = Quota("save-uploads", most=10 * MEGABYTE, seconds=DAY_SECONDS)
_play = Quota("save-play", most=10 * MEGABYTE, seconds=DAY_SECONDS)
_turns = EditionQueues()


class TooMuchToday(Exception):
    pass


_REFUSALS: dict[type[Exception], tuple[int, str, StrOrPromise]] = {
    store.NoSave: (404, "no_save", gettext_lazy("That save has been deleted.")),
    store.Stale: (409, "out_of_step", gettext_lazy("Another device has changed the save.")),
    store.SiteFull: (403, "saves_full", gettext_lazy("This site has no room for more saves.")),
    store.SaveFull: (413, "save_full", gettext_lazy("A save can hold at most 5 MB of games.")),
    TooMuchToday: (
        429,
        "saved_too_much",
        gettext_lazy("Too much has been saved from your network today. Try again tomorrow."),
    ),
}


def _revision() -> serializers.IntegerField:
    return serializers.IntegerField(min_value=0, max_value=2**53)


class NewSave(serializers.Serializer[Any]):
    key = serializers.CharField()


class SyncRequest(serializers.Serializer[Any]):
    revision = _revision()
    changes = serializers.DictField(default=dict, help_text="By name. Null removes an entry.")
    checksum = serializers.RegexField(rf"\A[0-9a-z]{{1,{LONGEST_CHECKSUM}}}\Z", default="")

    def validate_changes(self, changes: dict[str, Any]) -> dict[str, Any]:
        if len(changes) > store.PAGE_ENTRIES:
            raise serializers.ValidationError(f"At most {store.PAGE_ENTRIES} at a time.")
        return changes


class SyncReply(serializers.Serializer[Any]):
    id = serializers.CharField()
    written = serializers.BooleanField(help_text="False if the request's revision was stale.")
    entries = serializers.DictField(help_text="Those after the request's revision.")
    more = serializers.BooleanField(help_text="Ask again from this revision.")
    revision = _revision()
    checksum = serializers.CharField(allow_blank=True)


class JoinSaveRequest(serializers.Serializer[Any]):
    key = serializers.RegexField(r"\A[A-Za-z0-9_-]{1,64}\Z")
    revision = _revision()


class Done(serializers.Serializer[Any]):
    pass


_sync_request = SyncRequest()


def _refusing(view: View) -> View:
    @functools.wraps(view)
    def guarded(request: ApiRequest) -> HttpResponse:
        if not settings.SAVES_MB:
            return error_response(403, "saves_off", _("This site does not link devices."))
        try:
            return view(request)
        except tuple(_REFUSALS) as refusal:
            return error_response(*_REFUSALS[type(refusal)])

    return guarded


def _key(request: ApiRequest) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def _own_save(request: ApiRequest) -> Save:
    return store.find(_key(request), request.edition)


@extend_schema(request=None, responses=or_error(NewSave))
@endpoint("POST", _requests)
@_refusing
def create_save(request: ApiRequest) -> Response:
    """Start an empty save."""
    if _uploads.is_reached(request):
        raise TooMuchToday
    with _turns.turn(request.edition):
        key = store.create(request.edition)
    _uploads.count(request, NEW_SAVE_BYTES)
    return Response({"key": key})


def _write(request: ApiRequest, save: Save, changes: dict[str, str], checksum: str) -> None:
    allowance = _play if sum(map(len, changes.values())) < SMALL_WRITE_BYTES else _uploads
    if allowance.is_reached(request):
        raise TooMuchToday
    allowance.count(request, max(0, store.write(save, changes, checksum)))


@extend_schema(request=SyncRequest, responses=or_error(SyncReply))
@endpoint("POST", _requests, most_bytes=MOST_SYNC_BYTES)
@_refusing
def sync(request: ApiRequest) -> Response:
    """Write the changes if the revision is the latest, or else give the entries that follow it."""
    body = _sync_request.run_validation(request.data)
    texts = {name: entries.to_text(name, value) for name, value in body["changes"].items()}
    changes = {name: text for name, text in texts.items() if text}
    if refused := [name for name in texts if name not in changes]:
        message = _("Some games could not be saved.")
        return error_response(400, "invalid_entries", message, names=refused)
    with _turns.turn(request.edition):
        save = _own_save(request)
        written = bool(changes) and save.revision == body["revision"]
        if written:
            try:
                _write(request, save, changes, body["checksum"])
            except store.Stale:
                save, written = _own_save(request), False
        page = [] if written else store.read(save, body["revision"])
    more = len(page) == store.PAGE_ENTRIES
    return Response(
        {
            "id": save.public_id,
            "written": written,
            "entries": {name: json.loads(text) for name, text, _revision in page},
            "more": more,
            "revision": page[-1][2] if more else save.revision,
            "checksum": save.checksum,
        }
    )


@extend_schema(request=None, responses=or_error(ShownCode))
@endpoint("POST", _codes)
@_refusing
def code(request: ApiRequest) -> Response:
    """A code that gives this save's key to one other device."""
    with _turns.turn(request.edition):
        _own_save(request)
        issued = issuing.for_device(request.edition, CodeKind.SAVE, _key(request))
    return Response(issuing.shown(request, issued))


@extend_schema(request=JoinSaveRequest, responses=or_error(Done))
@endpoint("POST", _requests)
@_refusing
def join(request: ApiRequest) -> Response:
    """Delete another save whose games have been copied here, and have its key open this one."""
    body = JoinSaveRequest().run_validation(request.data)
    with _turns.turn(request.edition):
        store.join(_own_save(request), store.find(body["key"], request.edition), body["revision"])
    return Response({})


@extend_schema(request=None, responses=or_error(Done))
@endpoint("POST", _requests)
@_refusing
def delete(request: ApiRequest) -> Response:
    """Delete the save, for every device."""
    with _turns.turn(request.edition):
        store.delete(_own_save(request))
        issuing.cancel(_key(request))
    return Response({})


routes = [
    path("api/save", create_save, name="create_save"),
    path("api/save/sync", gzip_page(sync), name="sync_save"),
    path("api/save/code", code, name="save_code"),
    path("api/save/join", join, name="join_save"),
    path("api/save/delete", delete, name="delete_save"),
]
