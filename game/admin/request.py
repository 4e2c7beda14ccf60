from django.contrib.auth.models import User
from django.http import HttpRequest

from game.models import Edition


class AdminRequest(HttpRequest):
    """For annotations: a request from signed-in staff, after `middleware.set_edition`."""

    user: User
    edition: Edition
