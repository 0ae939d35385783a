"""A chapter as a Word document on A4, with numbered headings, three-line tables (三线表) and figures."""

import io
import re
from collections.abc import Callable, Mapping, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

import docx
from docx.enum.section import WD_ORIENT
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Cm, Pt

# Each style's Chinese font, size, and space before and after, in points.
_STYLES = {
    "Normal": ("宋体", 12, 0, 0),
    "Body Text": ("宋体", 12, 6, 0),
    "Title": ("黑体", 16, 0, 12),
    "Heading 1": ("黑体", 14, 14, 6),
    "Heading 2": ("黑体", 12, 12, 4),
    "Caption": ("黑体", 10.5, 8, 4),
    "表格": ("宋体", 9, 1, 1),
    "表注": ("宋体", 9, 3, 8),
}
_SYMBOL = re.compile(r"(?<![A-Za-z])(P[27]5|df|[PqntFHUZM])(?=[ <>=＝≥(),/])")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_SHORT, _LONG, _MARGIN = 21, 29.7, 2.5  # centimetres
_LETTER, _PADDING = 0.165, 0.22  # centimetres, in a table
_LONGEST = 22  # letters in a cell that is centred and never wrapped
_LONGEST_HEADING = 10  # letters, beyond which a heading is wrapped where room is short
_ROWS_KEPT_TOGETHER = {False: 40, True: 25}  # on an upright page, and on a wide one


class Heading(NamedTuple):
    text: str
    level: int


class Table(NamedTuple):
    lead: str  # the text before it, to which the reference is added
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Any]]
    note: str


class Figure(NamedTuple):
    name: str  # of its files
    title: str
    draw: Callable[[], Any]


class Marked(NamedTuple):
    """A cell with a superscript that the table's note explains."""

    text: str
    mark: str


Block = Heading | Table | Figure | str


def short_title(block: Table | Figure) -> str:
    return re.split("[（［]", block.title)[0]


def document(title: str, blocks: Sequence[Block], pictures: Mapping[str, bytes]) -> bytes:
    """The bytes of a .docx file. `pictures` has the PNG of each figure, by its name."""
    word = _blank()
    word.add_paragraph(title, "Title").alignment = WD_ALIGN_PARAGRAPH.CENTER
    part = section = tables = figures = 0
    for block in blocks:
        if not isinstance(block, Table):
            _turn(word, is_wide=False)
        if isinstance(block, Heading):
            part, section = (part + 1, 0) if block.level == 1 else (part, section + 1)
            word.add_heading(f"{part}{f'.{section}' * bool(section)}　{block.text}", block.level)
        elif isinstance(block, Table):
            tables += 1
            _add_table(word, block, tables)
        elif isinstance(block, Figure):
            figures += 1
            _paragraph(word, f"{short_title(block)}见图 {figures}。", "Body Text", keep=True)
            _paragraph(word, "", "Caption", keep=True).add_run().add_picture(io.BytesIO(pictures[block.name]))
            _paragraph(word, f"图 {figures}　{block.title}", "Caption")
        else:
            _paragraph(word, block, "Body Text")
    word.save(file := io.BytesIO())
    return file.getvalue()


def _blank() -> Any:
    word: Any = docx.Document()
    word.core_properties.author = word.core_properties.comments = ""
    for name, (chinese, size, before, after) in _STYLES.items():
        style = word.styles[name] if name in word.styles else word.styles.add_style(name, 1)
        style.element.remove(style.element.get_or_add_pPr())
        style.element.get_or_add_rPr().clear()  # the theme's fonts would win over ours
        style.font.name, style.font.size = "Times New Roman", Pt(size)
        style.font.bold = name.startswith(("Title", "Heading"))
        style.element.rPr.rFonts.set(qn("w:eastAsia"), chinese)
        style.element.rPr.append(_xml('lang w:eastAsia="zh-CN"'))
        layout = style.paragraph_format
        layout.space_before, layout.space_after, layout.line_spacing = Pt(before), Pt(after), 1
        if name.startswith("Heading"):
            layout.keep_with_next = True
            style.element.pPr.append(_xml(f'outlineLvl w:val="{int(name[-1]) - 1}"'))
    body = word.styles["Body Text"].paragraph_format
    body.first_line_indent, body.line_spacing, body.alignment = Pt(24), Pt(20), WD_ALIGN_PARAGRAPH.JUSTIFY
    word.styles["表格"].paragraph_format.line_spacing = Pt(12)  # or digits stand higher than Chinese
    word.styles["Caption"].paragraph_format.alignment = WD_ALIGN_PARAGRAPH.CENTER
    _lay_out(word.sections[0], _SHORT, _LONG)
    footer = word.sections[0].footer.paragraphs[0]
    footer.style, footer.alignment = "表格", WD_ALIGN_PARAGRAPH.CENTER
    footer._p.append(_xml('fldSimple w:instr="PAGE"'))
    return word


def _xml(tag: str, inner: str = "") -> Any:
    return parse_xml(f"<w:{tag} {nsdecls('w')}>{inner}</w:{tag.split()[0]}>")


def _turn(word: Any, is_wide: bool) -> None:
    """Start a landscape or portrait section, unless the page already has that orientation."""
    if is_wide != (word.sections[-1].orientation == WD_ORIENT.LANDSCAPE):
        _lay_out(word.add_section(), *((_LONG, _SHORT) if is_wide else (_SHORT, _LONG)))


def _lay_out(section: Any, width: float, height: float) -> None:
    section.orientation = WD_ORIENT.LANDSCAPE if width > height else WD_ORIENT.PORTRAIT
    section.page_width, section.page_height = Cm(width), Cm(height)
    section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Cm(_MARGIN)


def _paragraph(word: Any, text: str, style: str, keep: bool = False) -> Any:
    return _fill(word.add_paragraph(style=style), text, keep)


def _fill(paragraph: Any, content: Any, keep: bool) -> Any:
    """Write into a paragraph, with statistical symbols in italics and a quartile's rank as a subscript."""
    text, mark = content if isinstance(content, Marked) else (str(content), "")
    for place, piece in enumerate(_SYMBOL.split(_NOT_XML.sub("", text))):
        is_quartile = place % 2 and piece[-1] == "5"
        paragraph.add_run(piece[0] if is_quartile else piece).italic = bool(place % 2) or None
        if is_quartile:
            paragraph.add_run(piece[1:]).font.subscript = True
    if mark:
        paragraph.add_run(mark).font.superscript = True
    paragraph.paragraph_format.keep_with_next = keep
    return paragraph


def _width(cell: Any) -> int:
    """A cell's width in letters. A Chinese character is as wide as two, and takes two bytes in GB18030."""
    text = "".join(cell) if isinstance(cell, Marked) else str(cell)
    return max(len(line.encode("gb18030", "replace")) for line in text.split("\n"))


def _add_table(word: Any, block: Table, number: int) -> None:
    rows = [block.header, *block.rows]
    columns = zip_longest(*rows, fillvalue="")
    needs = [
        max([min(_width(heading), _LONGEST_HEADING), *map(_width, cells)]) for heading, *cells in columns
    ]
    widths = [_LETTER * min(need, _LONGEST + need / 8) + _PADDING for need in needs]
    is_wide = sum(widths) > _SHORT - 2 * _MARGIN and len(widths) > 6
    room, style = (_LONG if is_wide else _SHORT) - 2 * _MARGIN, word.styles["表格"].style_id
    _turn(word, is_wide)
    _paragraph(word, f"{block.lead or short_title(block)}见表 {number}。", "Body Text", keep=is_wide)
    _paragraph(word, f"表 {number}　{block.title}", "Caption", keep=True)
    table = word.add_table(len(rows), len(widths))
    table.autofit = False
    margins = '<w:left w:w="40" w:type="dxa"/><w:right w:w="40" w:type="dxa"/>'
    table._tbl.tblPr.find(qn("w:tblLayout")).addnext(_xml("tblCellMar", margins))
    for column, width in zip(table.columns, widths, strict=True):
        column.width = Cm(width * room / sum(widths))
    for place, (row, values) in enumerate(zip(table.rows, rows, strict=True)):
        row._tr.get_or_add_trPr().extend([_xml("cantSplit"), *[_xml("tblHeader")] * (not place)])
        is_last, has_lines = place == len(rows) - 1, place and any("\n" in str(one) for one in values)
        lines = {"top": 12, "bottom": 6} if not place else {"bottom": 12} if is_last else {}
        keep = bool(block.note) if is_last else len(rows) <= _ROWS_KEPT_TOGETHER[is_wide] or place < 2
        for column, cell in enumerate(row.cells):
            cell.width = Cm(widths[column] * room / sum(widths))
            borders = "".join(f'<w:{side} w:val="single" w:sz="{size}"/>' for side, size in lines.items())
            cell._tc.tcPr.extend(
                [_xml("tcBorders", borders), _xml(f'vAlign w:val="{"top" if has_lines else "center"}"')]
            )
            paragraph = _fill(cell.paragraphs[0], values[column] if column < len(values) else "", keep)
            paragraph._p.style = style
            if has_lines:  # or such rows would run together
                paragraph.paragraph_format.space_after = Pt(8)
            paragraph.alignment = (
                None if not column or needs[column] > _LONGEST else WD_ALIGN_PARAGRAPH.CENTER
            )
    if block.note:
        _paragraph(word, f"注：{block.note}", "表注")
