"""The desk's custom pages, under admin/game/."""

from collections.abc import Callable
from datetime import date
from typing import Any

from django.urls import register_converter

from game.admin import edits
from game.admin.calendar import day_page, holidays, month_page, ranges, today_page
from game.admin.editions import brand_page, closing, colleagues, edition_list, edition_settings
from game.admin.links import board, link_pages, set_pages, share_page
from game.admin.lists import exporting, importing
from game.admin.results import histograms, readership_page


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


register_converter(DayConverter, "desk_day")
register_converter(MonthConverter, "desk_month")

ROUTES: list[tuple[str, Callable[..., Any], str]] = [
    ("calendar/", month_page.month_view, "calendar"),
    ("calendar/<desk_month:month>/", month_page.month_view, "month"),
    ("calendar/<desk_month:month>/fill/", ranges.fill_view, "fill"),
    ("calendar/<desk_month:month>/clear/", ranges.clear_view, "clear"),
    ("calendar/<desk_day:day>/", day_page.day_view, "day"),
    ("calendar/<desk_day:day>/move/", day_page.move_view, "day_move"),
    ("calendar/<desk_day:day>/clear/", day_page.clear_view, "day_clear"),
    ("calendar/<desk_day:day>/start/", today_page.start_view, "day_start"),
    ("calendar/<desk_day:day>/preview/", day_page.preview_view, "day_preview"),
    ("board/", board.board_view, "board"),
    ("links/", link_pages.links_view, "links"),
    ("links/<int:public_id>/", link_pages.link_view, "link"),
    ("links/<int:public_id>/delete/", link_pages.delete_view, "link_delete"),
    ("sets/", set_pages.sets_view, "sets"),
    ("sets/<int:public_id>/", set_pages.set_view, "set"),
    ("sets/<int:public_id>/board/", set_pages.board_view, "set_board"),
    ("sets/<int:public_id>/preview/", set_pages.preview_view, "set_preview"),
    ("sets/<int:public_id>/delete/", set_pages.delete_view, "set_delete"),
    ("results/", histograms.results_view, "results"),
    ("readership/", readership_page.readership_view, "readership"),
    ("export/readership/", readership_page.export_view, "export_readership"),
    ("share/", share_page.share_view, "share"),
    ("brand/", brand_page.brand_view, "brand"),
    ("history/", edits.history_view, "history"),
    ("import/", importing.import_view, "import"),
    ("export/words/", exporting.export_words_view, "export_words"),
    ("export/schedule/", exporting.export_schedule_view, "export_schedule"),
    ("settings/", edition_settings.settings_view, "settings"),
    ("settings/holidays/", holidays.holidays_view, "holidays"),
    ("settings/colleagues/", colleagues.colleagues_view, "colleagues"),
    ("settings/close/", closing.close_view, "close"),
    ("settings/delete/", closing.delete_view, "edition_delete"),
    ("editions/", edition_list.editions_view, "editions"),
    ("editions/new/", edition_list.make_view, "edition_add"),
]
