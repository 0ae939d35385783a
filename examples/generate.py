"""Write examples/raw.jsonl: generated records with untidy labels, so that every command runs offline.

No record describes a real patient, and a score on them means nothing. The wording is this file's own, so
editing the knowledge base does not change the example.

    python examples/generate.py
"""

import json
import random
from pathlib import Path

# Each syndrome: its diseases, leading complaints, other symptoms, tongues and pulses. Commonest first.
SYNDROMES = {
    "气虚血瘀证": (
        "胸痹 中风病",
        "胸闷 胸痛 肢体麻木",
        "神疲乏力 气短 动则加重 自汗 心悸 面色晦暗 痛如针刺 口唇紫暗 少气懒言",
        "舌淡暗，苔薄白 舌质紫暗，有瘀斑，苔白 舌暗，苔白",
        "脉细涩 脉沉细 脉涩无力",
    ),
    "气滞血瘀证": (
        "腰痛 腹痛 胁痛",
        "腰痛 腹痛 胁肋胀痛",
        "痛如针刺 痛处固定 疼痛拒按 夜间痛甚 急躁易怒 胸闷 腹胀 活动受限 面色晦暗",
        "舌紫暗，苔薄白 舌暗红，边有瘀点，苔薄 舌质暗，苔白",
        "脉弦涩 脉弦 脉涩",
    ),
    "湿热下注证": (
        "痔病 淋证",
        "肛门肿痛 尿频尿急 便血",
        "小便短赤 肛门灼热 大便黏滞 口苦 口黏 肛门坠胀 尿痛 身体困重 小腹胀满",
        "舌红，苔黄腻 舌质红，苔黄厚腻 舌红，苔薄黄腻",
        "脉滑数 脉濡数 脉弦滑",
    ),
    "肝肾阴虚证": (
        "眩晕 腰痛",
        "头晕 腰膝酸软 耳鸣",
        "两目干涩 五心烦热 盗汗 口干咽燥 失眠多梦 健忘 视物模糊 胁肋隐痛 颧红",
        "舌红少苔 舌质红，少津，苔少 舌红，有裂纹，苔薄",
        "脉细数 脉弦细 脉沉细数",
    ),
    "痰热壅肺证": (
        "咳嗽 喘证",
        "咳嗽 咳嗽咳痰 气喘",
        "痰黄 痰黏难咯 发热 胸闷 口渴 大便干结 小便黄 喉中痰鸣 胸痛 痰多",
        "舌红，苔黄腻 舌质红，苔黄 舌红，苔黄厚",
        "脉滑数 脉数 脉弦滑数",
    ),
    "气阴两虚证": (
        "消渴 心悸",
        "口干多饮 乏力 心悸",
        "神疲乏力 气短 自汗 盗汗 手足心热 形体消瘦 咽干 大便干 头晕",
        "舌红少苔 舌淡红，少津，苔少 舌嫩红，边有齿痕，苔少",
        "脉细弱 脉细数 脉细",
    ),
    "脾胃虚寒证": (
        "胃痛 泄泻",
        "胃脘隐痛 胃痛 腹泻",
        "喜温喜按 得温则缓 泛吐清水 纳差 大便溏薄 手足不温 神疲乏力 空腹痛甚 口淡不渴",
        "舌淡，苔白 舌淡胖，边有齿痕，苔白滑 舌质淡，苔薄白",
        "脉沉迟 脉虚弱 脉沉细",
    ),
    "肝阳上亢证": (
        "眩晕 头痛",
        "头晕 头胀痛 眩晕",
        "急躁易怒 面红目赤 耳鸣 失眠多梦 口苦 头重脚轻 腰膝酸软 恼怒后加重 心烦",
        "舌红，苔黄 舌质红，苔薄黄 舌红少津",
        "脉弦 脉弦有力 脉弦细数",
    ),
    "肝胃不和证": (
        "胃痛 痞满",
        "胃脘胀痛 胃胀 反酸",
        "嗳气 胁肋胀痛 善太息 情绪不畅时加重 纳差 烧心 恶心 呃逆 烦躁易怒",
        "舌淡红，苔薄白 舌红，苔薄黄 舌边红，苔薄",
        "脉弦 脉弦细 脉弦滑",
    ),
    "痰湿蕴肺证": (
        "咳嗽 肺胀",
        "咳嗽 咳嗽咳痰 气喘",
        "痰多 痰白 咳声重浊 胸闷 脘腹胀满 纳差 大便溏 身体困重 晨起咳甚",
        "舌淡，苔白腻 舌胖，苔白厚腻 舌淡红，苔白腻",
        "脉滑 脉濡滑 脉弦滑",
    ),
    "心脾两虚证": (
        "不寐 心悸",
        "失眠 心悸 多梦易醒",
        "健忘 神疲乏力 纳差 腹胀 大便溏 面色萎黄 头晕 气短 多梦",
        "舌淡，苔薄白 舌淡嫩，苔薄 舌质淡，边有齿痕，苔白",
        "脉细弱 脉细 脉弱",
    ),
    "脾肾阳虚证": (
        "水肿 泄泻",
        "双下肢水肿 腹泻 五更泄泻",
        "畏寒肢冷 腰膝酸冷 完谷不化 面色㿠白 小便不利 腹部冷痛 神疲乏力 夜尿多 纳差",
        "舌淡胖，苔白滑 舌淡，边有齿痕，苔白 舌质淡，苔白",
        "脉沉迟无力 脉沉细 脉沉弱",
    ),
    "风寒袭肺证": (
        "咳嗽 感冒",
        "咳嗽 咳嗽咽痒 咳喘",
        "痰白清稀 恶寒 鼻塞 流清涕 无汗 头痛 周身酸痛 咽痒 打喷嚏",
        "舌淡红，苔薄白 舌淡，苔白",
        "脉浮紧 脉浮",
    ),
    "风热犯肺证": (
        "咳嗽 感冒",
        "咳嗽 咳嗽咽痛 发热咳嗽",
        "痰黄 咽痛 发热 微恶风 流黄涕 口渴 头痛 声音嘶哑 鼻塞",
        "舌尖红，苔薄黄 舌红，苔薄黄",
        "脉浮数 脉数",
    ),
    "肝郁气滞证": (
        "郁证 胁痛",
        "情绪低落 胁肋胀痛 胸闷",
        "善太息 嗳气 咽中异物感 情绪不畅时加重 少腹胀痛 烦躁易怒 失眠 纳差 痛无定处",
        "舌淡红，苔薄白 舌淡红，苔薄",
        "脉弦 脉弦细",
    ),
    "肾阳虚证": (
        "腰痛 虚劳",
        "腰膝酸冷 腰痛 夜尿多",
        "畏寒肢冷 小便清长 精神萎靡 面色㿠白 性欲减退 耳鸣 腰膝酸软 乏力 喜温",
        "舌淡胖，苔白 舌淡，苔薄白",
        "脉沉细无力 脉沉迟 脉沉，尺弱",
    ),
    "肝胆湿热证": (
        "胁痛 黄疸",
        "右胁胀痛 身目发黄 胁痛",
        "口苦 恶心 厌油腻 小便黄赤 腹胀 纳差 发热 大便黏滞 身体困重",
        "舌红，苔黄腻 舌质红，苔黄厚腻",
        "脉弦滑数 脉弦数 脉弦滑",
    ),
    "心肾不交证": (
        "不寐 心悸",
        "失眠 心烦不寐 入睡困难",
        "心烦 心悸 多梦 腰膝酸软 耳鸣 潮热盗汗 五心烦热 健忘 口干咽燥",
        "舌红少苔 舌尖红，苔少",
        "脉细数 脉细",
    ),
    "风热外袭证": (
        "感冒 喉痹",
        "发热 咽痛 发热头痛",
        "微恶风 咽喉红肿 头胀痛 口渴 汗出 鼻塞 流黄涕 目赤 咽干",
        "舌边尖红，苔薄黄 舌红，苔薄黄",
        "脉浮数 脉浮",
    ),
    "血虚风燥证": (
        "风瘙痒 湿疮",
        "皮肤瘙痒 皮疹伴瘙痒",
        "皮肤干燥 脱屑 夜间痒甚 皮肤粗糙肥厚 面色无华 头晕 失眠 口干 大便干",
        "舌淡，苔薄白 舌淡，苔少",
        "脉细 脉弦细",
    ),
}

STRAY = "头晕 乏力 口干 失眠 纳差 胸闷 腰酸 便秘 腹胀 咳嗽 心慌 口苦"
DENIED = "发热 恶寒 恶心 呕吐 胸痛 头痛 腹痛 腹泻 咯血 心慌 盗汗 黑便"
ONSETS = "无明显诱因 劳累后 受凉后 饮食不慎后 情绪波动后"
COURSES = (
    "未予重视，症状时轻时重 自行服药（具体不详），效果欠佳 曾在当地医院治疗，好转后出院 "
    "休息后稍有缓解，此后反复发作 给予对症处理，未见明显减轻"
)
TEMPLATES = (
    "神志清楚，形体适中，语言清晰，口唇红润，皮肤正常，无斑疹。头颅无畸形，颈部对称，爪甲润泽",
    "神志清，精神尚可，步入病房，语声正常，呼吸平稳，未闻及异常气味",
    "神清，查体合作，对答切题",
)
# Other names that a hospital may use for a label.
OTHER_NAMES = {
    "风热外袭证": "风热证",
    "脾肾阳虚证": "脾肾阳衰证",
    "气虚血瘀证": "气虚血瘀证(B03.01.03.06.02)",
    "气滞血瘀证": "氣滯血瘀證",
    "肝阳上亢证": "眩晕（肝阳上亢证）",
    "肝郁气滞证": "肝气郁滞证",
    "痰湿蕴肺证": "痰湿壅肺证",
    "肾阳虚证": "腎陽虛證",
}
# Too broad, unknown to any rule, and missing.
UNUSABLE = ("风寒证", "本虚标实待辨证", "", "待查", "风寒证", "-", "三焦气化欠利证", "无")


def _some(rng: random.Random, words: str, least: int, most: int) -> list[str]:
    return rng.sample(words.split(), rng.randint(least, most))


def _one(rng: random.Random, words: str) -> str:
    return rng.choice(words.split())


def _untidy(rng: random.Random, name: str) -> str:
    if rng.random() < 0.7:
        return name
    if name in OTHER_NAMES and rng.random() < 0.6:
        return OTHER_NAMES[name]
    stem = name.removesuffix("证")
    return rng.choice(
        [stem, f"{stem}型", f"{stem}证候", f" {name}。", f"证型：{name}", f"{name}\u3000", f"{name}、痰湿证"]
    )


def _record(rng: random.Random, name: str, patient: int) -> dict[str, object]:
    diseases, complaints, symptoms, tongues, pulses = SYNDROMES[name]
    other = rng.choice(list(SYNDROMES.values()))
    complaint = _one(rng, complaints)
    duration = f"{rng.randint(2, 9)}{_one(rng, '天 周 月 年')}"
    present = [complaint, *_some(rng, symptoms, 2, 5), *_some(rng, other[2], 0, 2), *_some(rng, STRAY, 0, 2)]
    now = "，".join(dict.fromkeys(present))
    denied = [symptom for symptom in _some(rng, DENIED, 2, 4) if symptom not in now]

    history = f"患者{duration}前{_one(rng, ONSETS)}出现{complaint}，{_one(rng, COURSES)}。"
    if rng.random() < 0.25 and denied:
        history += f"病初曾有{denied.pop()}，现已缓解。"
    history += f"{_one(rng, '刻下 入院时 现症见')}：{now}"
    if denied:
        history += f"，无{'、'.join(denied)}"
    if not any(word in now for word in "纳眠寐梦睡"):
        history += "，纳可，寐安"
    if not any(word in now for word in "便尿泻"):
        history += "，二便调"

    # As in real records, the tongue and pulse are at times the template's, or fit another syndrome.
    tongue = rng.choices([_one(rng, tongues), _one(rng, other[3]), "舌淡红，苔薄白"], [7, 1, 2])[0]
    pulse = rng.choices([_one(rng, pulses), _one(rng, other[4])], [4, 1])[0]
    return {
        "user_id": f"{patient:05d}",
        "sex": _one(rng, "男 女"),
        "age": f"{rng.randint(22, 84)}岁",
        "lcd_name": _one(rng, diseases),
        "syndrome": _untidy(rng, name),
        "norm_syndrome": name,
        "chief_complaint": f"{complaint}{duration}{rng.choice(['', '，加重1天'])}",
        "description": f"{history}。",
        "detection": f"{rng.choice(TEMPLATES)}。{tongue}，{pulse}。",
        "generated": True,
    }


def generate(count: int = 400, syndromes: int = len(SYNDROMES), seed: int = 0) -> list[dict[str, object]]:
    """About `count` rows over the first `syndromes` syndromes, the first about three times the last."""
    rng = random.Random(seed)
    weights = {name: (rank + 2) ** -0.5 for rank, name in enumerate(list(SYNDROMES)[:syndromes])}
    scale = count / sum(weights.values())
    rows: list[dict[str, object]] = []
    for name, weight in weights.items():
        for visit in range(round(weight * scale)):
            row = _record(rng, name, patient=len(rows) + 1)
            if visit % 12 == 11:  # the last patient comes back
                row |= {key: rows[-1][key] for key in ("user_id", "sex", "age", "lcd_name")}
            rows.append(row)
    for cell in UNUSABLE[: count // 50]:
        name = "风寒袭肺证" if cell == "风寒证" else rng.choice(list(weights))
        rows.append(_record(rng, name, patient=len(rows) + 1) | {"syndrome": cell, "norm_syndrome": ""})
    rng.shuffle(rows)
    return [{"example_id": f"e{number:03d}", **row} for number, row in enumerate(rows, 1)]


if __name__ == "__main__":
    lines = [json.dumps(row, ensure_ascii=False) + "\n" for row in generate()]
    Path(__file__).with_name("raw.jsonl").write_text("".join(lines), encoding="utf-8", newline="\n")
