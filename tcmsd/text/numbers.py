"""Numbers as records write them: 39.5, 四, 三十二, 两, 一百零一, and the span 三四."""

_SPELLED = "[一二两三]百[零一二三四五六七八九十]{0,3}|[一二两三四五六七八九十]{1,3}"
NUMBER = rf"(?:(?<![\d.])\d{{1,3}}(?:\.\d{{1,2}})?(?!\d)|{_SPELLED})"
_DIGITS = dict(zip("一二三四五六七八九", range(1, 10), strict=True)) | {"两": 2}


def number(text: str) -> float | None:
    """The value, or the lower end of a span; None for what is no number."""
    if text.replace(".", "", 1).isdecimal():
        return float(text)
    if "点" in text:
        return (number(text[:-2]) or 0) + _DIGITS[text[-1]] / 10
    if text[1:2] == "百":
        rest = text[2] + "十" if text[2:3] in _DIGITS and "十" not in text else text[2:]  # 一百六 is 160
        return 100 * _DIGITS.get(text[0], 1) + (number(rest.lstrip("零")) or 0)
    tens, ten, ones = text.partition("十")
    if not ten:
        return _DIGITS.get(text[:1])
    return 10 * _DIGITS.get(tens[:1], 1) + _DIGITS.get(ones[:1], 0)
