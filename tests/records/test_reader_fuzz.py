"""Whatever the bytes, the reader gives records that can be written again, or a TcmsdError."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from tcmsd.errors import TcmsdError
from tcmsd.records.reader import read_records
from tcmsd.records.record import Record
from tcmsd.records.writer import record_row
from tests.workbooks import rows_to_bytes

quick = settings(max_examples=100)

PIECES = [
    *",;\t|\n\r\"'{}[]:=- \0\ufeff1",
    *["id", "text", "证型", "舌象", "病案号", "norm_syndrome", "tcmsd_columns", "头晕", "合计", "sep=;\n"],
    *['{"text":', '{"id":', '"a"', "}\n", "NaN", "1e999", '"\\ud800"', '{"data":[', "id,text\n"],
    *["<table>", "</table>", "<tr>", "<td>", "<td rowspan=2 colspan=2>", "</td>", "<![", "<!--", "&#0;"],
]
files = st.builds(
    lambda pieces, encoding, noise: "".join(pieces).encode(encoding) + noise,
    st.lists(st.sampled_from(PIECES), min_size=3, max_size=40),
    st.sampled_from(["utf-8", "gb18030", "utf-16"]),
    st.binary(max_size=2),
)
# The reader unifies line ends, and drops the byte-order mark that joining two files leaves at a line's start.
texts = st.one_of(st.text(), st.lists(st.sampled_from(PIECES)).map("".join)).map(
    lambda text: text.replace("\r", "").replace("\ufeff", "").strip()
)


@quick
@given(files, st.booleans())
def test_any_file_is_read_or_refused(content, skip_bad):
    records = []
    with suppress(TcmsdError):
        records = read_records(content, skip_bad=skip_bad)
    if records:
        assert read_records(rows_to_bytes(map(record_row, records), ".jsonl")) == records


@quick
@given(st.lists(st.tuples(texts, texts), min_size=1, max_size=4), st.sampled_from([".csv", ".tsv", ".json"]))
def test_any_text_survives_writing(pairs, suffix):
    records = [
        Record(id=str(number), complaint=first + "咳", history=f"咳{second}。")
        for number, (first, second) in enumerate(pairs)
    ]
    assert read_records(rows_to_bytes(map(record_row, records), suffix)) == records
