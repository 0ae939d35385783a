"""A study's files: the document, the workbook and the figures."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from tcmsd.documents.fonts import drawn, font_families
from tcmsd.documents.word import Figure, Marked, Table, document, short_title
from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike
from tcmsd.language import marked, speaking
from tcmsd.notices import warn
from tcmsd.records.manifest import FileSet
from tcmsd.studies.chapter import Chapter
from tcmsd.studies.comparisons import TESTS
from tcmsd.studies.extraction import read_all
from tcmsd.studies.readings import kind_of
from tcmsd.studies.study import Study
from tcmsd.tables.cells import Heading
from tcmsd.tables.targets import InMemory
from tcmsd.tables.xlsx_writer import WRAPPED, Book, workbook_writer
from tcmsd.text.doc import joined

_CHECKED, _LONGEST_TEXT = 30, 10_000
_NO_FONT = marked("No font here has the characters of some figures ({names}); name one that has with --font.")


def save(study: Study, out: PathLike, font: PathLike | None = None, source: PathLike = "-") -> None:
    files, folder = contents(study, font), FileSet(Path(out), "study")
    with folder.writing(source, list(files)):
        others = {f"figures/{path.name}" for path in Path(out).glob("figures/*")} - set(files)
        outdated = list(filter(folder.may_replace, others))
        for name, content in files.items():
            for path in (Path(out, name), staged := folder.stage(name)):
                path.parent.mkdir(exist_ok=True)
            staged.write_bytes(content)
    for name in outdated:
        Path(out, name).unlink()


def contents(study: Study, font: PathLike | None = None) -> dict[str, bytes]:
    """Each file's bytes, by its path in the study's folder, made without touching the disk."""
    families, blocks = font_families(font), Chapter(study).blocks
    with speaking("zh"):  # as the document is
        figures = {one.name: drawn(one.draw, families) for one in blocks if isinstance(one, Figure)}
    if names := ", ".join(name for name in figures if not figures[name]):
        if font:
            raise TcmsdError("{font} lacks characters that the figures need; give --font another.", font=font)
        warn(_NO_FONT, names=names)
    for place, block in enumerate(blocks):
        if isinstance(block, Figure) and not figures[block.name]:
            blocks[place] = f"（没有找到合适的中文字体，未绘制“{short_title(block)}”图。）"
    files = {f"figures/{name}.{suffix}": own[suffix] for name, own in figures.items() for suffix in own}
    pictures = {name: own["png"] for name, own in figures.items() if own}
    workbook = _workbook(study, [block for block in blocks if isinstance(block, Table)])
    return {"study.xlsx": workbook, "study.docx": document("中医证候分布研究", blocks, pictures)} | files


def _workbook(study: Study, tables: list[Table]) -> bytes:
    with workbook_writer(target := InMemory(".xlsx")) as book:
        _add_matrix(book, study)  # first, since SPSS opens the first sheet
        layout = {"widths": {"1": 90, "2": 40}, "formats": {"1": WRAPPED, "2": WRAPPED}}
        header = ["原表行号", "病历文本", "程序读到的条目", "误读", "漏读"]
        _sheet(book, "抽样核对", header, _checks(study), **layout)
        for number, table in enumerate(tables, 1):
            rows = [*(list(map(_value, row)) for row in table.rows), [], [table.title], [table.note]]
            _sheet(book, f"表{number} " + re.sub(r"\W", "", short_title(table))[:20], table.header, rows)
        tests = (
            [x.variable.replace("syndrome", "证型"), x.by.title, TESTS[x.test][0], x.statistic, x.p, x.q]
            for x in study.comparisons
        )
        _sheet(book, "全部检验", ["证型或证素", "分组变量", "方法", "统计量", "P", "q"], tests)
        measures = ("count", "support", "confidence", "lift")
        rules = (["＋".join(one["if"]), *one["then"], *map(one.get, measures)] for one in study.rules)
        _sheet(book, "全部规则", ["前项", "后项", "例数", "支持度", "置信度", "提升度"], rules)
        groups = {"全部": study.matrix.cells} | study.cells_by_syndrome
        counts = np.column_stack([cells.sum(axis=0) for cells in groups.values()]).tolist()
        findings = ([x.name, kind_of(x), *own] for x, own in zip(study.matrix.findings, counts, strict=True))
        _sheet(book, "全部条目", ["条目", "类别", *(f"{x}（n＝{len(groups[x])}）" for x in groups)], findings)
    return target.stream.getvalue()


def _sheet(book: Book, title: str, header: Sequence[str], rows: Iterable[Any], **layout: Any) -> None:
    keys = list(map(str, range(len(header))))  # two columns may have one heading
    sheet = book.sheet(title, keys, heading=Heading(lambda key: header[int(key)].replace("\n", "")), **layout)
    for row in rows:
        sheet.write(dict(zip(keys, row, strict=False)))


def _value(cell: Any) -> Any:
    text = "".join(cell).rstrip("*") if isinstance(cell, Marked) else cell
    return float(text) if isinstance(text, str) and re.fullmatch(r"-?\d+\.\d+", text) else text


def _add_matrix(book: Book, study: Study) -> None:
    """Add the data matrix as numbers under names that SPSS accepts, and a sheet that explains the codes."""
    findings = np.full((len(study.visits), len(study.common)), np.nan)
    findings[study.has_text] = study.matrix.cells[:, study.common]
    columns: list[tuple[str, Any, Sequence[str]]] = [
        ("原表行号", [visit.record.row or place for place, visit in enumerate(study.visits, 1)], ()),
        *((one.title, one.values + bool(one.levels), one.levels) for one in study.variables),
        ("证型", np.argmax(list(study.syndromes.values()), axis=0) + 1, list(study.syndromes)),
        *((f"证素_{name}", has, ()) for name, has in study.elements.items()),
        *((study.matrix.findings[i].name, findings[:, place], ()) for place, i in enumerate(study.common)),
    ]
    codes: dict[str, Sequence[str]] = {}
    for title, _, levels in columns:
        name = re.sub(r"^(?=\d|$)", "v", re.sub(r"\W+", "_", title)[:18].strip("_"))
        codes[f"{name}_{len(codes) + 1}" if name in codes else name] = levels
    table = np.column_stack([values for _, values, _ in columns]).astype(float)
    _sheet(book, "数据矩阵", list(codes), np.where(np.isnan(table), np.array(None), table).tolist())
    rows = [[name, *code] for name, levels in codes.items() for code in enumerate(levels, 1)]
    rows += [["证素、四诊", 1, "有"], ["证素、四诊", 0, "无或未记录"]]
    _sheet(book, "变量编码", ["变量", "取值", "含义"], rows)


def _checks(study: Study) -> Iterator[list[Any]]:
    """Rows for a spot check: random records without their identifiers, and the findings read in them."""
    for row in sorted(np.random.default_rng(study.seed).permutation(study.has_text.nonzero()[0])[:_CHECKED]):
        [doc] = read_all(study.knowledge, [study.visits[row].record])
        text = re.sub(" +", " ", joined(doc.texts))[:_LONGEST_TEXT]
        yield [doc.record.row or int(row) + 1, text, "、".join(sorted(study.readings[row].written))]
