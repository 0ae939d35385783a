import json

import numpy as np
import pytest
from transformers import AutoTokenizer, BertTokenizer

from tcmsd.errors import TcmsdError
from tcmsd.pretraining.cleaning import chapters
from tcmsd.pretraining.corpus import prepare
from tcmsd.pretraining.sources import find_sources, read_chapters
from tcmsd.tables.options import ReadOptions

BOOK = "# 一\n肝主疏泄，脾主运化，肾主藏精，肺主宣降。\n# 二\n阴虚则五心烦热，阳虚则畏寒而肢冷。\n"


def text_of(*corpus):
    options = ReadOptions()
    found = [one for source in find_sources(corpus, options) for one in read_chapters(source, options)]
    return "".join(paragraph for chapter in found for paragraph in chapter.paragraphs)


def spelled(rows, tokenizer):
    return tokenizer.decode(rows["token"].ravel().tolist(), skip_special_tokens=True).replace(" ", "")


def test_a_classic_loses_its_headers_and_its_wrapped_lines_are_mended():
    lines = ["<篇名>某书", "书名：某书", "作者：某人", "<目录>卷一", "<篇名>咳嗽"]
    lines += ["属性：凡咳嗽之来，或由外感，或由内伤，当先辨其寒", "热虚实。", "<篇名>喘", "内容：喘有虚实。"]
    assert list(chapters(lines)) == [["凡咳嗽之来，或由外感，或由内伤，当先辨其寒热虚实。"], ["喘有虚实。"]]


def test_markdown_loses_its_markup():
    lines = ["# 标题", "- **肝**主[疏泄](a.md)。![图](b.png)", "```", "print(1)", "```", "---"]
    assert list(chapters(lines)) == [["肝主疏泄。"]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_a_book_in_any_encoding(tmp_path, encoding):
    (tmp_path / "plain.md").write_text(BOOK, encoding="utf-8")
    (tmp_path / "书 1.txt").write_text(BOOK, encoding=encoding, newline="\r\n")
    assert text_of(tmp_path / "书 1.txt") == text_of(tmp_path / "plain.md") != ""


def test_of_splits_only_the_training_text_is_read_and_never_a_label(tmp_path):
    for name, text in {
        "train": "咳嗽痰黄。辨证：痰热壅肺证",
        "dev": "头晕",
        "test": "腰酸",
        "normalized": "腰酸",
    }.items():
        row = {"现病史": text, "证型": "肾虚证", "处方": "四物汤"}
        (tmp_path / f"{name}.jsonl").write_text(json.dumps(row), encoding="utf-8")
    assert text_of(tmp_path) == "咳嗽痰黄。"


def test_a_table_named_txt_is_not_read_as_a_book(tmp_path):
    (tmp_path / "导出.txt").write_text("现病史\t证型\n咳嗽痰黄\t痰热壅肺证\n", encoding="utf-16")
    assert text_of(tmp_path) == "咳嗽痰黄"


@pytest.mark.parametrize("name", ["scan.txt", "scan.pdf", "scan"])
def test_a_binary_file_among_the_books_is_skipped_and_refused_if_named(tmp_path, caplog, name):
    (tmp_path / "book.md").write_text(BOOK, encoding="utf-8")
    (tmp_path / name).write_bytes(bytes(range(256)) + bytes(64))
    assert text_of(tmp_path) == text_of(tmp_path / "book.md")
    assert name in caplog.text
    with pytest.raises(TcmsdError, match="not plain text"):
        text_of(tmp_path / name)


@pytest.mark.parametrize("content", [None, "", "# 只有标题\n"])
def test_an_empty_corpus(tmp_path, content):
    if content is not None:
        (tmp_path / "book.md").write_text(content, encoding="utf-8")
    with pytest.raises(TcmsdError, match="There is no text"):
        prepare([tmp_path], BertTokenizer(), 32)


def test_repeats_are_dropped_and_a_held_out_chapter_is_whole(tmp_path, encoder, corpus_text):
    sentences = [line[:40] + "。" for line in corpus_text.splitlines() if len(line) > 60][:30]
    book = "".join(f"# 章\n{sentence}\n" for sentence in sentences)
    (tmp_path / "a.md").write_text(book, encoding="utf-8")
    (tmp_path / "b.md").write_text(book.replace("，", ","), encoding="utf-8")
    tokenizer = AutoTokenizer.from_pretrained(encoder)
    corpus = prepare([tmp_path], tokenizer, 64)
    assert corpus.summary.repeated_characters >= corpus.summary.characters
    train, held_out = spelled(corpus.train, tokenizer), spelled(corpus.held_out, tokenizer)
    sides = [(text[:10] in held_out, text[-12:-1] in held_out, text[:30] in train) for text in sentences]
    assert (True, True, False) in sides and not any(start and kept for start, _, kept in sides)


def test_rows_are_full_and_rare_characters_join_the_vocabulary(encoder):
    tokenizer = AutoTokenizer.from_pretrained(encoder)
    before = tokenizer.get_vocab()
    corpus = prepare(["example"], tokenizer, 64)
    assert (corpus.train["token"] != tokenizer.pad_token_id).mean() > 0.95
    assert corpus.summary.added_tokens == ["脾"] and tokenizer.tokenize("脾虚") == ["脾", "虚"]
    assert corpus.summary.unknown_rate < corpus.summary.unknown_rate_before
    assert before.items() <= tokenizer.get_vocab().items()


def test_a_dictionarys_term_is_one_word(tmp_path, encoder):
    book, terms = tmp_path / "book.md", tmp_path / "terms.txt"
    book.write_text(BOOK, encoding="utf-8")
    terms.write_text("肾主藏精 100 n\n", encoding="gbk")

    def words(*dictionaries):
        corpus = prepare([book], AutoTokenizer.from_pretrained(encoder), 32, dictionaries)
        return sum(int(np.sum(rows["begins_word"])) for rows in (corpus.train, corpus.held_out))

    assert words(terms) < words()


def test_a_real_classic_keeps_no_markup(real_data):
    text = text_of(real_data("classics/457-伤寒论.txt"))
    assert len(text) > 25_000 and not any(mark in text for mark in ("<篇名>", "属性：", "书名：", "KT"))
