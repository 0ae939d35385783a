"""Made-up histories that are unrelated, or retold, for the tests of splitting and auditing."""

import json
import random

from tcmsd.records.record import Record

EXAM = (
    "神志清楚，精神尚好，形体中等，语言清楚，口唇色红；皮肤正常，无斑疹。头颅大小如常，白睛不黄，耳轮润泽；"
    "颈部对称，无瘿瘤，胸部对称，虚里按之应手，腹部平软，爪甲淡红，双下肢无水肿，舌淡红，苔薄白。"
)
_CHARACTERS = "头晕咳嗽痰黄白胸闷气短心悸失眠多梦腹胀纳差便溏口干苦腰酸膝软耳鸣盗汗畏寒肢冷乏力加重天周月年"


def story(rng, length=200):
    return "".join(rng.choices(_CHARACTERS, k=length))


def retold(text, rng, changes=4):
    characters = list(text)
    for position in rng.sample(range(len(text)), changes):
        characters[position] = rng.choice(_CHARACTERS)
    return "".join(characters)


def hospital(seed, count=200, labels=("气虚证", "血虚证", "痰湿证", "肾虚证")):
    """Records of which some are one patient's, and some are twins. `columns["family"]` says which."""
    rng, records = random.Random(seed), []
    for number in range(count):
        label = rng.choices(labels, range(1, len(labels) + 1))[0]
        patient, history, family = f"p{number}", story(rng), number
        if records and rng.random() < 0.25:
            relative = rng.choice(records)
            family = relative.columns["family"]
            if rng.random() < 0.5:
                patient = relative.patient
            else:
                history, label = retold(relative.history, rng), relative.syndrome
        fields = {"id": f"r{number}", "patient": patient, "history": history, "exam": EXAM, "syndrome": label}
        records.append(Record(**fields, columns={**fields, "family": family}))
    return records


def write_lines(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")
    return path


def read_lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]
