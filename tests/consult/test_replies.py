import pytest

from tcmsd.consult.replies import state_meant


@pytest.mark.parametrize(
    ("asked", "replies", "state"),
    [
        ("嘴里发苦吗？", "苦 有点苦 很苦 苦得很 是的 有一点 偶尔 嗯 有时候会 好像有点", "present"),
        ("嘴里发苦吗？", "不苦 不太苦 一点也不苦 不怎么苦 没有啊 从来没有 还好 不苦了吧", "denied"),
        ("嘴里发苦吗？", "不清楚 不太清楚 没注意 记不清了 说不好", "unknown"),
        ("嘴里发苦吗？", "以前有 以前有过 以前苦 以前有，现在没有了 已经好了 现在不苦了", "past"),
        ("嘴里发苦吗？", "头晕 天气不错 吗 以前没有", None),
        ("胃口不好吗？", "不好 不太好 是", "present"),
        ("胃口不好吗？", "好 挺好的 还行 正常", "denied"),
        ("觉得浑身没力气吗？", "没力气 没有力气", "present"),
        ("觉得浑身没力气吗？", "有力气", "denied"),
        ("有没有抽搐？", "没有抽搐 不抽", "denied"),
        ("肚子疼吗？", "不痛", "denied"),
    ],
)
def test_natural_replies(asked, replies, state):
    assert {reply: state_meant(reply, asked) for reply in replies.split()} == dict.fromkeys(
        replies.split(), state
    )
