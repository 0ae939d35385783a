"""Reports, model cards and other long texts, from the Jinja2 templates in `tcmsd/templates`."""

import html
import re
from functools import cache
from typing import Any

from tcmsd.language import current, tr


def render(template: str, /, **values: Any) -> str:
    """Render a template. In it `_` is `tr`, and an HTML template escapes all text."""
    return _templates().get_template(template).render(values)


@cache
def _templates() -> Any:
    import jinja2  # a prediction starts faster without it

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("tcmsd"),
        autoescape=jinja2.select_autoescape(),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        extensions=["jinja2.ext.i18n", "jinja2.ext.do"],
    )
    templates.globals |= {"gettext": tr, "language": current}
    templates.filters["markdown"] = _as_markdown
    templates.policies["ext.i18n.trimmed"] = True
    return templates


def _as_markdown(value: object) -> str:
    """A user's text, such as a label, made to show as it is in Markdown: no tag, link or new table cell."""
    return re.sub(r"[\\`*_\[\]|]", r"\\\g<0>", html.escape(" ".join(str(value).split()), quote=False))
