from datetime import date

from django.urls import path, register_converter

from game.admin.calendar import day_views, holiday_views, month_views, range_views, today_views
from game.admin.sets import new_list


class DayConverter:
    regex = r"2[0-9]{3}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date) -> str:
        return value.isoformat()


class MonthConverter:
    regex = r"2[0-9]{3}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(f"{value}-01")

    def to_url(self, value: date) -> str:
        return f"{value:%Y-%m}"


register_converter(DayConverter, "day")
register_converter(MonthConverter, "month")

urlpatterns = [
    path("calendar/", month_views.month_view, name="game_calendar"),
    path("calendar/<month:month>/", month_views.month_view, name="game_month"),
    path("calendar/<month:month>/fill/", range_views.fill_view, name="game_fill"),
    path("calendar/<month:month>/clear/", range_views.clear_view, name="game_clear"),
    path("calendar/<month:month>/list/", new_list.from_calendar_view, name="game_days_to_list"),
    path("calendar/<day:day>/", day_views.day_view, name="game_day"),
    path("calendar/<day:day>/start/", today_views.start_view, name="game_day_start"),
    path("calendar/<day:day>/preview/", day_views.preview_view, name="game_day_preview"),
    path("settings/holidays/", holiday_views.holidays_view, name="game_holidays"),
]
