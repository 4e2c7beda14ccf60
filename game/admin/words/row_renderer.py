"""Renders the inputs of a list's rows. Django's templates for 250 widgets were half of the page."""

from typing import Any

from django.forms.renderers import DjangoTemplates
from django.forms.utils import flatatt
from django.utils.html import format_html, format_html_join


class RowRenderer(DjangoTemplates):
    def render(self, template_name: str, context: dict[str, Any], request: Any = None) -> str:
        if "widget" not in context:
            return super().render(template_name, context, request)
        widget = context["widget"]
        attributes = flatatt({"name": widget["name"], **widget["attrs"]})
        if "optgroups" in widget:
            options = (
                (option["value"], flatatt(option["attrs"]), option["label"])
                for _, group, _ in widget["optgroups"]
                for option in group
            )
            choices = format_html_join("", '<option value="{}"{}>{}</option>', options)
            return format_html("<select{}>{}</select>", attributes, choices)
        value = widget["value"] or ""
        if "type" in widget:
            return format_html('<input type="{}" value="{}"{}>', widget["type"], value, attributes)
        # A browser drops a textarea's first line break, so one is given.
        return format_html("<textarea{}>\n{}</textarea>", attributes, value)
