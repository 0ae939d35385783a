import ast
import ctypes
import re
import sys
from string import Formatter
from types import SimpleNamespace

import pytest

from tcmsd import language, parallel
from tcmsd.answers import cautions
from tests.messages import PACKAGE, messages

UPDATE = "run `python -m tests.messages`, and translate in tcmsd/locale/zh.po"
VARIABLES = ("TCMSD_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def placeholders(message):
    return {part[1:] for part in Formatter().parse(message) if part[1] is not None} | set(
        re.findall(r"%\(\w+\)s", message)
    )


def test_the_catalogue_translates_every_message_and_nothing_else():
    assert {message for message, _ in messages()} == set(language.chinese()), UPDATE


def test_a_translation_has_its_messages_placeholders():
    for message, chinese in language.chinese().items():
        is_its_first_half = message.startswith(chinese)  # of a warning in both languages
        assert is_its_first_half or placeholders(chinese) == placeholders(message), message


@pytest.mark.parametrize(
    ("variables", "asked", "spoken"),
    [
        ({}, None, "en"),
        ({"LANG": "zh_CN.UTF-8"}, None, "zh"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, None, "en"),
        ({"LANG": "fr_FR.UTF-8"}, None, "en"),
        ({"LANG": "zh_CN.UTF-8", "TCMSD_LANG": "en"}, None, "en"),
        ({"LANG": "en_US.UTF-8", "TCMSD_LANG": "zh"}, None, "zh"),
        ({"TCMSD_LANG": "zh"}, "en", "en"),
        ({"TCMSD_LANG": "en"}, "zh", "zh"),
    ],
)
def test_the_request_comes_first_then_the_variable_then_the_system(monkeypatch, variables, asked, spoken):
    monkeypatch.setattr(sys, "platform", "linux")
    for name in VARIABLES:
        monkeypatch.setenv(name, variables.get(name, ""))
    with language.speaking(asked):
        assert language.current() == spoken


@pytest.mark.parametrize(("identifier", "spoken"), [(0x0804, "zh"), (0x0404, "zh"), (0x0409, "en")])
def test_windows_is_asked_for_its_display_language(monkeypatch, identifier, spoken):
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: identifier)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert language.current() == spoken


def test_a_practitioners_warning_has_both_languages_unless_chinese_is_spoken():
    (both,) = cautions.doubt(1, 0.5)
    with language.speaking("zh"):
        (chinese,) = cautions.doubt(1, 0.5)
    assert both == chinese + "Too little to go on: add symptoms, tongue and pulse."


def test_the_language_reaches_spawned_workers(monkeypatch):
    monkeypatch.setattr(parallel, "_workers", lambda: 2)
    monkeypatch.setattr(parallel, "batches", iter)
    with language.speaking("zh"):
        answers = set(parallel.map_batches(language.tr, ["Count"] * parallel.WORTH_SPREADING))
    assert answers == {"数量"}


def untranslated(node):
    """The English sentences in an expression, outside calls of `tr`."""
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "tr":
        return []
    if isinstance(node, ast.Call) and re.fullmatch(
        r"TcmsdError|inform|warn|tracked|BadCase|.*\.mistake", ast.unparse(node.func)
    ):
        parts = node.keywords if isinstance(node.args[0], ast.Constant) else node.args
        return [found for part in parts for found in untranslated(part)]
    if isinstance(node, ast.Constant):
        return re.findall(r"[A-Za-z]{2,} [a-z]{2,}.*", str(node.value))
    return [found for child in ast.iter_child_nodes(node) for found in untranslated(child)]


def test_no_refusal_notice_or_printed_text_goes_past_the_catalogue():
    speaks = re.compile(
        r"TcmsdError|inform|warn|log\.\w+|print_text|print_table|progress|Problem|Note|.*\.(mistake|reject)"
    )
    found = [
        (path.name, sentence)
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and speaks.fullmatch(ast.unparse(node.func))
        for sentence in untranslated(node)
    ]
    assert found == []
