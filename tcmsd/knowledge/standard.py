"""The terms of the national standard, GB/T 16751, with their GB/T 15657 codes."""

import csv
import re
from dataclasses import dataclass
from pathlib import Path

from tcmsd import resources

_CLAUSE = re.compile(r"Original code:\s*([\d.]+)")
# The transcriptions lost rare characters, and in some names what follows them.
_RESTORED = {"脉证": "蹻脉证", "脉空虚证": "蹻脉空虚证", "阴": "阴蹻脉证", "阳": "阳蹻脉证"}
_RESTORED_BY_CLAUSE = {
    **{
        "6.3": "卑惵",
        "8.6.3": "尪痹",
        "8.7.2": "痿躄",
        "8.7.5": "腲腿风",
        "9.1.7.4": "瘑疮",
        "9.1.15": "白疕",
    },
    **{"9.1.29": "痱癳", "9.2.4.6": "腓腨发", "9.2.5.2.6": "腓腨疽", "9.2.10": "臖核", "10.2.3.25": "子瘖"},
    **{"10.2.5.24": "产后瘖", "11.4.1.1": "百晬嗽", "12.1.1.12": "目劄", "13.7.2": "脓耳口眼㖞斜"},
    **{"15.5": "喉瘖", "15.5.1": "暴瘖", "15.5.2": "久瘖"},
}


@dataclass(frozen=True)
class Term:
    name: str
    code: str  # of 2021, without a category's final dot
    synonyms: tuple[str, ...] = ()
    parents: tuple[str, ...] = ()  # names; none for a chapter
    definition: str = ""
    old_code: str = ""  # of 1995
    old_name: str = ""
    is_category: bool = False

    @property
    def grade(self) -> int:
        """The term's depth in the standard: 1 for a chapter, up to 7 for the narrowest terms."""
        return self.code.count(".") + 1


def load_standard() -> list[Term]:
    """All 2,060 syndrome terms in the standard's order, from the `gbt` resource."""
    return _transcribed(resources.fetch("gbt", "pattern_data_temp_ids.csv"), "B", {})


def load_standard_diseases() -> list[Term]:
    """All 1,369 disease terms, from the `gbt-diseases` resource."""
    return _transcribed(
        resources.fetch("gbt-diseases", "disease_data_temp_ids.csv"), "A", _RESTORED_BY_CLAUSE
    )


def load_code_tables() -> tuple[list[Term], list[Term]]:
    """The diseases and the syndromes of the `gbt-codes` resource, which has the codes of 1995 too."""
    from python_calamine import CalamineWorkbook

    with CalamineWorkbook.from_path(resources.fetch("gbt-codes", "中医证候对照表.xlsx")) as workbook:
        diseases, syndromes = (
            [_coded_term(*row[1:]) for row in workbook.get_sheet_by_name(sheet).to_python()[1:]]  # type: ignore[arg-type]
            for sheet in ("中医疾病映射表", "中医证候映射表")
        )
    return diseases, syndromes


def _coded_term(code: str, _clause: str, name: str, others: str, old_code: str, old_name: str) -> Term:
    return Term(
        name.replace("\ue81f", "㖞"),  # GBK's private character for it
        code.rstrip("."),
        tuple(filter(None, re.split("；|(?<=证)，", others))),
        old_code=old_code,
        # 皮肤病(疥疮病) names its group first.
        old_name=re.split("[(（](?=.*病[)）]$)", old_name)[-1].rstrip(")）"),
        is_category=code.endswith("."),
    )


def _transcribed(path: Path, letter: str, restored: dict[str, str]) -> list[Term]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        # The file also holds terms from other sources, which have no clause.
        rows = [(row, found[1]) for row in csv.DictReader(file) if (found := _CLAUSE.search(row["notes"]))]
    names = {
        row["tch_id"]: restored.get(clause) or _RESTORED.get(row["label_zh"], row["label_zh"])
        for row, clause in rows
    }
    terms = []
    for row, clause in rows:
        name = names[row["tch_id"]]
        spellings = [*([] if clause in restored else [row["label_zh"]]), *row["has_synonym_zh"].split(",")]
        synonyms = tuple(filter(lambda spelling: spelling not in ("", name), map(str.strip, spellings)))
        parents = (names[row["parents"]],) if row["parents"] in names else ()
        terms.append(Term(name, letter + _digits(clause), synonyms, parents, row["definition_zh"]))
    return sorted(terms, key=lambda term: term.code)


def _digits(clause: str) -> str:
    """The digits of a code, from the standard's clause number: 4.1.3.6.2 gives 03.01.03.06.02."""
    chapter, *rest = map(int, clause.split("."))
    return ".".join(f"{part:02}" for part in (chapter - 1, *rest))
