import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tcmsd.text.folding import fold
from tcmsd.text.markup import fold_plain
from tcmsd.text.sections import fold_field


@pytest.mark.parametrize(
    ("note", "kept"),
    [
        ("主诉：头晕。家族史：父亲中风。母亲健在。舌象：红", "主诉：头晕。舌象：红"),
        ("头晕\n辨 证 依 据：肝阳上亢。\n处方：天麻", "头晕"),
        ("【主诉】头晕【中医诊断】眩晕【查体】舌红", "【主诉】头晕【查体】舌红"),
        ("头晕\n治法 平肝潜阳\n补充：耳鸣", "头晕补充：耳鸣"),
        ("頭暈。辨證：肝陽上亢。處方：天麻", "頭暈。"),
        ("头\x7f晕，证属肝阳上亢，治以平肝。仍耳鸣", "头\x7f晕，。仍耳鸣"),
        ("外院诊断：胃炎。此后胃痛", "外院。此后胃痛"),
        ("头晕\n诊断：眩晕。\n肝阳上亢证", "头晕"),
        ("家族史：无。刻下头晕", "刻下头晕"),
        ("头晕。家族病史：中风。", "头晕。"),
        ("否认家族史，经中医辨证治疗后好转", "否认家族史，经中医辨证治疗后好转"),
    ],
)
def test_what_gives_the_label_away_is_blanked(note, kept):
    assert "".join(fold_field(note).folded.split()) == fold(kept)


@settings(max_examples=100)
@given(
    st.lists(st.sampled_from(["辨证：", "主诉：", "诊断:", "\n", "。", "\x7f"]) | st.text(max_size=3)).map(
        "".join
    )
)
def test_blanking_moves_nothing(text):
    assert all(
        new in (old, " ") for old, new in zip(fold_plain(text)[0], fold_field(text).folded, strict=True)
    )
