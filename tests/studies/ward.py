"""An invented export, in which 肝阳上亢证 is commoner in men, and 肾精不足证 in the old."""

import random

PICTURES = {
    "肝阳上亢证": ("头痛 急躁易怒 口苦 面红 失眠", "舌红", "苔黄", "脉弦数"),
    "痰湿中阻证": ("头重 胸闷 恶心 纳差 嗜睡", "舌胖", "苔白腻", "脉滑"),
    "气血两虚证": ("乏力 心悸 气短 面色苍白 自汗", "舌淡", "苔薄白", "脉细弱"),
    "肾精不足证": ("耳鸣 腰膝酸软 健忘 盗汗", "舌红", "少苔", "脉沉细"),
    "瘀血阻络证": ("刺痛 唇紫 肢体麻木 健忘", "舌紫暗", "苔薄", "脉涩"),
}


def ward(count=300, seed=0):
    rng = random.Random(seed)
    symptoms = [name for picture in PICTURES.values() for name in picture[0].split()]
    rows = []
    for number in range(count):
        sex = rng.choice("男女")
        [label] = rng.choices(list(PICTURES), [9 if sex == "男" else 3, 5, 4, 3, 2])
        [other] = rng.choices(list(PICTURES))
        present = [name for name in PICTURES[label][0].split() if rng.random() < 0.7] + rng.sample(
            symptoms, 2
        )
        tongue, coating, pulse = (
            PICTURES[label if rng.random() < 0.7 else other][part] for part in (1, 2, 3)
        )
        rows.append(
            {
                "病案号": f"BA{number + 70000}",
                "姓名": "欧阳翀",
                "性别": sex,
                "年龄": round(rng.gauss(68 if label == "肾精不足证" else 55, 10)),
                "入院日期": f"2023-{rng.randint(1, 12)}-{rng.randint(1, 28)}",
                "分级": rng.choice(["轻度", "中度", "重度"]),
                "BMI": round(rng.lognormvariate(3.15, 0.2), 1),
                "主诉": f"头晕{rng.randint(1, 30)}{rng.choice('天月')}",
                "现病史": f"患者欧阳翀，电话13812345678。刻下：头晕，{'，'.join(present)}，无发热。",
                "四诊": f"{tongue}，{coating}，{pulse}。",
                "中医病名": "眩晕",
                "证型": label + ("、血瘀证" if label != "瘀血阻络证" and rng.random() < 0.15 else ""),
            }
        )
    return rows
