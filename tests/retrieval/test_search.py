import pytest

from tcmsd.knowledge.base import load_knowledge
from tcmsd.records.record import Record
from tcmsd.retrieval.search import Searcher, search
from tests.neural_cases import cases, write_cases

TEMPLATE = (
    "神志清晰，精神尚可，形体适中，语言清晰，口唇红润；皮肤正常，无斑疹。胸部对称，腹部平坦，舌淡红，苔白。"
)


def names(hits):
    return [hit.syndrome for hit in hits]


@pytest.mark.parametrize("method", ["bm25", "tfidf"])
def test_findings_find_their_syndrome(method):
    assert "膀胱湿热证" in names(search("尿频尿急，尿道灼痛，小便黄，苔黄腻，脉滑数", method=method, top_k=3))


@pytest.mark.parametrize("query", ["气虚血瘀", "氣虛血瘀證"])
def test_a_name_finds_its_own_entry_first(query):
    assert search(query)[0].syndrome == "气虚血瘀证"


@pytest.mark.parametrize("query", ["肝气郁结", "B03.01.03.06.02", "脾胃虚寒", "肾阴亏虚"])
def test_an_alias_or_a_code_comes_first(query):
    hits = search(query)
    assert hits[0].syndrome == load_knowledge().find(query).name
    assert hits[0].score == max(hit.score for hit in hits)


def test_a_disease_gives_its_syndromes_and_a_picture_its_own():
    knowledge = load_knowledge()
    first = [knowledge.find(one.name).name for one in knowledge.diseases["泄泻"].presentations[:3]]
    assert names(search("泄泻", top_k=3)) == first
    assert "湿热泻证" in names(search("蛋花样便，大便臭秽"))


def test_a_denied_finding_counts_against_a_syndrome():
    def score(query):
        return {hit.syndrome: hit.score for hit in search(query, top_k=2000)}["肾阴虚证"]

    assert score("腰膝酸软，耳鸣，五心烦热，无盗汗") < score("腰膝酸软，耳鸣，五心烦热")


def test_denied_findings_match_on_neither_side():
    searcher = Searcher(
        records=[
            Record(id="has", history="咳嗽，头晕，惧怕登高"),
            Record(id="denies", history="无咳嗽，无惧怕登高，腹胀"),
        ]
    )
    assert [hit.id for hit in searcher.search("咳嗽")] == ["has"]
    assert [hit.id for hit in searcher.search("惧怕登高")] == ["has"]
    assert [hit.id for hit in searcher.search("无咳嗽、头晕，无惧怕登高，腹胀")] == ["denies"]


def test_the_template_matches_nothing():
    searcher = Searcher(records=[Record(history="头晕", exam=TEMPLATE), Record(history="咳嗽。" + TEMPLATE)])
    assert searcher.search(TEMPLATE) == searcher.search(Record(exam=TEMPLATE)) == search(TEMPLATE) == []


def test_spellings_of_a_finding_match_each_other():
    (hit,) = search("食欲不振", records=[Record(id="1", history="纳差"), Record(id="2", history="咳嗽")])
    assert (hit.id, hit.matches) == ("1", ["纳差"])


@pytest.mark.parametrize(
    "content",
    [
        "名称,临床表现,治法\n甲证,咳嗽痰黄,清热\n乙证,头晕耳鸣,平肝\n",
        "甲证\t咳嗽痰黄\n乙证\t头晕耳鸣\n",
        '{"Name": "甲证", "Definition": "咳嗽痰黄", "id": 0}\n{"Name": "乙证", "Definition": "头晕"}\n',
    ],
)
def test_a_users_file_is_searched(cli, tmp_path, content):
    (tmp_path / "own.txt").write_text(content, encoding="gb18030")
    (hit,) = cli("search", "痰黄", "--knowledge", "own.txt", "--json").json
    assert (hit["syndrome"], hit["text"]) == ("甲证", "咳嗽痰黄")


def test_the_column_of_names_can_be_chosen(cli, tmp_path):
    (tmp_path / "own.csv").write_text("表现,条目\n咳嗽,甲\n头晕,乙\n", encoding="utf-8")
    assert "--column syndrome=NAME" in cli("search", "头晕", "--knowledge", "own.csv").error
    found = cli("search", "头晕", "--knowledge", "own.csv", "--column", "syndrome=条目", "--json").json
    assert [hit["syndrome"] for hit in found] == ["乙"]


@pytest.mark.parametrize(
    ("source", "file", "size"),
    [("tcm-sd", "tcm-sd/syndrome_knowledge.json", 1027), ("gbt", "gbt/pattern_data_temp_ids.csv", 2060)],
)
def test_the_published_collections(real_data, source, file, size):
    real_data(file)
    searcher = Searcher(source)
    assert len(searcher) == size
    assert searcher.search("风寒袭肺证")[0].syndrome == "风寒袭肺证"


def test_similar_cases_from_the_command_line(cli, tmp_path):
    write_cases(tmp_path / "cases.jsonl", cases(2))
    found = cli("search", "尿频尿急，尿痛", "--data", "cases.jsonl", "--top-k", 2, "--json").json
    assert [hit["syndrome"] for hit in found] == ["膀胱湿热证"] * 2
    assert found[0]["id"] in cli("search", "尿频尿急，尿痛", "--data", "cases.jsonl").out


def test_mistakes_name_their_remedy(cli):
    assert "either --knowledge or --data" in cli("search", "头晕", "--knowledge", "gbt", "--data", "x").error
    assert "builtin, tcm-sd, gbt" in cli("search", "头晕", "--knowledge", "gtb").error
    assert "nothing to search for" in cli("search", " ").error
    assert "100,000" in cli("search", "晕" * 100_001).error
    assert "Nothing matches" in cli("search", "hello").err
