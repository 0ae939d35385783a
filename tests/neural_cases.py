"""A few made-up records that a tiny network can learn, and a tiny encoder that knows their characters."""

import json
import random

from tcmsd.files import bundled
from tcmsd.records.record import Record
from tests.tiny import tiny_encoder

SIGNS = {
    "风寒袭肺证": "咳嗽 痰白 恶寒 鼻塞 无汗 流清涕 脉浮紧",
    "肝阳上亢证": "头晕 头胀 耳鸣 易怒 面红 失眠 脉弦",
    "脾胃虚寒证": "胃痛 喜温 便溏 纳差 肢冷 喜按 脉沉迟",
    "气虚血瘀证": "乏力 气短 自汗 懒言 胸痛 神疲 脉细涩",
    "血瘀证": "刺痛 拒按 唇紫 肌肤甲错 舌紫 痛处固定 脉涩",
    "膀胱湿热证": "尿频 尿急 尿痛 尿黄 发热 苔黄腻 脉滑数",
    "肾阳虚证": "腰酸 畏寒 夜尿多 水肿 阳痿 舌淡 脉沉",
}


def cases(each, seed=0):
    rng = random.Random(seed)
    records = []
    for label, signs in SIGNS.items():
        for _ in range(each):
            first, *rest = rng.sample(signs.split(), 5)
            complaint = f"{first}{rng.randrange(2, 60)}天"
            records.append(
                Record(
                    id=f"{seed}-{len(records)}", complaint=complaint, history="，".join(rest), syndrome=label
                )
            )
    return records


def write_cases(path, records):
    keys = ("id", "complaint", "history", "syndrome")
    names = dict(zip(keys, ("id", "chief_complaint", "description", "syndrome"), strict=True))
    lines = [json.dumps({names[key]: getattr(record, key) for key in keys}) + "\n" for record in records]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(lines), encoding="utf-8")
    return path


def encoder_in(tmp_path_factory):
    """Built once for the whole run."""
    folder = tmp_path_factory.getbasetemp() / "neural-encoder"
    if not folder.exists():
        text = "".join(file.read_text(encoding="utf-8") for file in bundled("knowledge").rglob("*.yaml"))
        tiny_encoder(folder, text, width=16)
    return folder
