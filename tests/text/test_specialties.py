"""Each specialty's wordings are read in its own text, and state nothing in another's."""

import pytest

from tcmsd.knowledge.base import load_knowledge
from tcmsd.records.record import Record

# A text, the findings that it states, and after ! those that it does not.
CASES = """
    小便涩痛，尿色红，夹有血块 尿中血块 !经血有块
    月经量多，色暗，夹有血块 经血有块 !尿血
    产后恶露不尽，色暗有块 恶露色暗 恶露有块 !经血有块
    吐血色紫暗有块 呕血 !经色暗
    经血非时而下，血色淡，质清稀 经色淡 经质稀 !出血色淡
    鼻衄，血色淡 出血色淡 !经色淡
    咯血鲜红 咯血 出血鲜红
    便血，血色鲜红，点滴而下 便血鲜红 便时滴血 !小便不利
    大便日一行，质软 !肿块
    大便三日一行，质硬 大便干结 !肿块
    颈部肿块，质硬，表面光滑 肿块坚硬 肿块光滑
    子宫形态正常，表面光滑 !肿块
    右肩关节活动度尚可 !肿块
    带下量多，赤白相兼 赤带 !脓血便
    黏膜红白相间 !脓血便 !赤带
    小便频，夹有泡沫 泡沫尿 !泡沫便
    大便清稀，夹有泡沫 泡沫便 !泡沫尿
    尿蛋白阴性 !泡沫尿
    尿蛋白2+ 泡沫尿
    肛内肿物脱出伴肿痛 肛门肿物脱出 肛周肿痛
    阴道肿物脱出 子宫脱垂 !肛门肿物脱出
    肛周瘙痒感明显 肛门瘙痒
    肛门疼痛，坐卧不宁 坐卧不宁 !焦虑 !失眠
    胃痛，灼热 !皮肤灼热
    局部红肿，灼热 皮肤灼热
    小便短赤，灼热 尿道灼热 !皮肤灼热
    伤口愈合缓慢 久不收口 !骨折
    骨折愈合缓慢 骨折迟愈 !久不收口
    注意力不集中 注意力不集中 !神志恍惚
    溃疡色白 !口疮
    牛皮癣 神经性皮炎 !银屑病
    淋病 !淋证
    颈动脉混合型斑块 !皮疹
    造瘘口在位 !窦道
    全身麻醉 !肢体麻木
    右肺膨胀不全 !腹胀
    甲状腺结节 瘿病 !颈前肿大
    服药后出现泄泻 腹泻 !用药后起疹
    偶感手足凉 肢冷 !外感
    轻压痛 压痛 !拒按
    彻夜难眠 失眠 !静息痛
    有点迷糊 !神昏
    跌扑损伤 外伤 !晕厥
    脑梗死后 脑梗死 中风后遗
    双膝、双踝关节肿痛 膝痛 踝痛 关节肿胀
    大便次数增多 腹泻
    咳脓黄痰 脓痰 痰黄 !化脓
    活动后气短 气短 活动加重 !气喘
    午后低热 潮热 低热
    绝经后阴道出血，色淡 绝经 经断复来 经色淡
    尿短，尿赤 尿少 尿黄
    经色淡，质稀 经色淡 经质稀
    带色黄，带质稠 带下色黄 带下黏稠
    苔黄，或腻 苔黄 苔腻
    舌苔多薄白，脉多弦滑 苔薄 苔白 脉弦 脉滑
    指纹淡紫 指纹紫
    虽经多方治疗 !经量多
    独自操持家务 !语无伦次
    射血分数正常 !便血
    头痛，有抽掣感 掣痛 !抽搐
    烦热口渴 心烦 发热 !五心烦热
    发热轻微 低热 !恶寒重发热轻
    起病后头晕 !热病后
    多食后腹胀 食后加重 !多食易饥
    痰吐白沫 泡沫痰 !口吐涎沫
    苔薄少津 苔薄 苔燥 !少苔
    张口受限，斑疹密布 张口困难 斑疹显露
"""


@pytest.mark.parametrize("case", CASES.split("\n    ")[1:], ids=lambda case: case.split()[0])
def test_reading(case):
    text, *names = case.split()
    knowledge = load_knowledge()
    assert {name.lstrip("!") for name in names} <= set(knowledge.lexicon.findings)
    found = knowledge.read(Record(history=text)).findings
    present = {name for name, mention in found.items() if mention.state == "present"}
    assert [name for name in names if (name.lstrip("!") in present) == name.startswith("!")] == []


def test_a_narrower_finding_keeps_the_sex_of_the_broader():
    findings = load_knowledge().lexicon.findings
    pairs = [(one, findings[name]) for one in findings.values() for name in one.implies]
    assert [one.name for one, broader in pairs if broader.sex not in ("", one.sex)] == []
