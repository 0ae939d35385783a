"""Clean a book's lines into chapters of plain paragraphs: no markup or headers, wrapped lines joined."""

import html
import re
from collections.abc import Iterable, Iterator

# A longer chapter is divided, or a file with no headings would fill memory and hold nothing out.
MAX_CHAPTER_CHARACTERS = 50_000
# A shorter line was broken on purpose, as in a list of herbs, so no word runs on from it.
_SHORTEST_WRAPPED_LINE = 16

_HEADING = re.compile(
    r"<篇名>|<目录>|#{1,6}\s"
    r"|(?:第[\d一二三四五六七八九十百]{1,5}[章节節篇卷]|卷[之第]?[一二三四五六七八九十上中下]{1,3})(?:\s[^。，]{0,30})?$"
)
_HEADER = re.compile(r"(?:书名|作者|朝代|年份)[：:].{0,40}$|(?:title|author|date):")
_RULE = re.compile(r"[-=*_|:\s]+$")
_FENCE = ("```", "~~~")
_LINE_MARK = re.compile(r"(?:属性：|内容：|[-*+]\s|>\s?|\d{1,3}(?:[．、]|[.)]\s))+")
_LINK = re.compile(r"(?<!!)\[([^\[\]]{1,200})\]\([^()]{0,500}\)")
_MARKUP = re.compile(
    r"!\[[^\[\]]{0,200}\]\([^()]{0,500}\)|</?[A-Za-z][A-Za-z\d]*(?:\s[ -;=?-~]{0,500})?/?>|<!--.{0,500}?-->"
    r"|https?://[!-~]+|\\p\w{1,20}\.bmp|\\[xr]|\*\*|__|`"
    r"|[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff]"
)
_ENDS_SENTENCE = re.compile(r"[。！？!?][”’」』）)]*$")


def chapters(lines: Iterable[str]) -> Iterator[list[str]]:
    """Each chapter's paragraphs. Headings themselves are left out."""
    chapter: list[str] = []
    size = 0
    for paragraph in _paragraphs(lines):
        if paragraph:
            chapter.append(paragraph)
            size += len(paragraph)
        if chapter and (paragraph is None or size >= MAX_CHAPTER_CHARACTERS):
            yield chapter
            chapter, size = [], 0
    if chapter:
        yield chapter


def _paragraphs(lines: Iterable[str]) -> Iterator[str | None]:
    """Paragraphs, some of them empty, and None at each heading."""
    paragraph = ""
    in_code = is_classic = False
    for raw in lines:
        line = raw.strip()
        in_code ^= line.startswith(_FENCE)
        is_classic |= line.startswith("<篇名>")
        if in_code or line.startswith(_FENCE) or _HEADER.match(line) or _RULE.match(line):
            line = ""
        heading, mark = _HEADING.match(line), _LINE_MARK.match(line)
        if heading or mark or not line:
            yield paragraph.strip()
            paragraph = ""
        if heading:
            yield None
            continue
        text = _plain(line[mark.end() :] if mark else line)
        if is_classic:
            # Their transcribers typed KT for a character that they lacked, and a ratio sign for a colon.
            text = text.replace("KT", " ").replace("∶", "：")
        between_latin = (paragraph[-1:] + text[:1]).isascii()
        paragraph += (
            (" " if between_latin else "") + text + (" " if len(line) < _SHORTEST_WRAPPED_LINE else "")
        )
        if _ENDS_SENTENCE.search(text) or len(paragraph) >= MAX_CHAPTER_CHARACTERS:
            yield paragraph.strip()
            paragraph = ""
    yield paragraph.strip()


def _plain(line: str) -> str:
    return " ".join(html.unescape(_MARKUP.sub("", _LINK.sub(r"\1", line))).replace("|", " ").split())
