"""The admin site, with the pages of packages that do not know of each other."""

from races.admin.site import RacesAdminSite
from spelling.admin import views as spelling


class WordleAdminSite(RacesAdminSite):
    urlpatterns = [*spelling.urlpatterns, *RacesAdminSite.urlpatterns]
