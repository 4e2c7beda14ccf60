"""The API of a members' edition: the members' routes, with races added."""

from game.models import Kind
from members.api import players, schema
from members.api import urls as members
from races.api import urls as races
from races.api import views as race_views
from races.attempts import RaceAttempt

players.ATTEMPTS[Kind.RACE] = RaceAttempt
schema.ROUTES.extend(race_views.routes)

urlpatterns = [*races.urlpatterns, *members.urlpatterns]
