"""Generated records of real length, for measuring time and memory. A score on them means nothing.

python benchmarks/generated.py records.jsonl 43180
"""

import argparse
import random
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

import orjson

from tcmsd.files import PathLike, writing
from tcmsd.knowledge.base import load_knowledge
from tcmsd.knowledge.syndrome import COMMONNESS

ONSETS = "无明显诱因 劳累后 受凉后 饮食不慎后 情绪波动后 熬夜后 活动时 晨起时 淋雨后 饮酒后"
PLACES = "当地医院 社区卫生服务中心 我院门诊 外院急诊 附近诊所 县中医院 市人民医院 乡镇卫生院"
TESTS = "血常规 心电图 胸部CT 头颅磁共振 腹部彩超 肝肾功能 胃镜 尿常规 颈部血管彩超 腰椎X线片 凝血功能"
RESULTS = "未见明显异常 结果不详 较前相仿 提示轻度改变 建议定期复查 报告未带来 部分指标偏高"
OUTCOMES = "症状稍有缓解 效果欠佳 好转后出院 此后时轻时重 停药后再发 未再系统诊治 病情尚平稳"
DEGREES = ("", "", "", "时有", "偶有", "自觉", "伴", "稍感")
TEMPLATES = (
    "神志清楚，精神尚可，形体适中，语言清晰，口唇红润，皮肤正常，无斑疹。头颅大小形态正常，"
    "无目窠浮肿，白睛无黄染，耳轮正常，颈部对称，无青筋暴露，胸部对称，腹部平坦，爪甲色泽红润",
    "神志清，表情自然，发育正常，营养中等，步入病房，查体合作，对答切题，语声正常，呼吸平稳，"
    "未闻及异常气味，毛发分布均匀，胸廓对称，脊柱四肢无畸形，肌肤温润",
)
# Drug names made of these give the long tail of rare n-grams that real records have.
DRUG_CHARACTERS = (
    "阿司匹林氨氯地平美托洛尔奥拉唑头孢克肟左氧沙星他汀格雷胍缬坦布芬甲钴胺瑞舒伐吡硝苯丹参芪苓桂芍"
    "归芎术草柴胡银翘连朴夏陈杞菊麦冬味仁桃膝仲续断灵仙独羌防荆芥蒲英藿佩砂蔻楂曲莱菔枳壳郁金延索"
)


def generated_rows(count: int, labels: int = 148, seed: int = 0) -> Iterator[dict[str, object]]:
    """Rows in TCM-SD's keys. As there, the commonest of 148 labels has about a fifth of the records."""
    rng = random.Random(seed)
    knowledge = load_knowledge()
    by_commonness = sorted(knowledge.general.values(), key=lambda entry: -COMMONNESS.index(entry.commonness))
    syndromes = by_commonness[:labels]
    weights = list(accumulate((rank + 1) ** -1.1 for rank in range(len(syndromes))))
    symptoms = [name for name, finding in knowledge.lexicon.findings.items() if finding.kind == "symptom"]
    drugs = [
        "".join(rng.choices(DRUG_CHARACTERS, k=rng.randint(3, 5)))
        + rng.choice(("片", "胶囊", "颗粒", "注射液"))
        for _ in range(5000)
    ]
    onsets, places, tests, results, outcomes = map(str.split, (ONSETS, PLACES, TESTS, RESULTS, OUTCOMES))

    def some(words: tuple[str, ...], chance: float) -> list[str]:
        return [word for word in words if rng.random() < chance]

    def visit() -> str:
        return (
            f"{rng.randint(2012, 2023)}年{rng.randint(1, 12)}月{rng.randint(1, 28)}日因{rng.choice(symptoms)}"
            f"至{rng.choice(places)}就诊，查{rng.choice(tests)}{rng.choice(results)}，"
            f"予{'、'.join(rng.choices(drugs, k=3))}等治疗，{rng.choice(outcomes)}。"
        )

    patient = 0
    for number in range(count):
        syndrome, other = rng.choices(syndromes, cum_weights=weights, k=2)
        if number < len(syndromes):  # so that every label occurs
            syndrome = syndromes[number]
        patient += number == 0 or rng.random() > 0.05
        complaint = rng.choice(syndrome.main)
        duration = f"{rng.randint(1, 20)}{rng.choice('天周月年')}"
        present = [*some(syndrome.main, 0.5), *some(syndrome.lesser, 0.3), *some(other.main, 0.3)]
        present += rng.choices(symptoms, k=3)
        rng.shuffle(present)
        denied = [name for name in rng.choices(symptoms, k=6) if name not in present]
        looks = syndrome if rng.random() < 0.7 else other
        tongue_and_pulse = [*(some(looks.tongue, 0.6) or ["舌淡红", "苔薄白"]), *some(looks.pulse, 0.6)]
        yield {
            "example_id": f"g{number}",
            "user_id": f"p{patient}",
            "lcd_name": rng.choice(syndrome.diseases or ("",)),
            "syndrome": syndrome.name,
            "chief_complaint": f"{complaint}{duration}，加重{rng.randint(1, 9)}天",
            "description": (
                f"患者{duration}前{rng.choice(onsets)}出现{complaint}。{visit()}{visit()}{visit()}"
                f"今为求进一步诊治收入院。刻下：{'，'.join(rng.choice(DEGREES) + name for name in present)}，"
                f"无{'、'.join(denied)}。"
            ),
            "detection": f"{rng.choice(TEMPLATES)}。{'，'.join(tongue_and_pulse)}。",
            "generated": True,
        }


def write_generated(path: PathLike, count: int, labels: int = 148, seed: int = 0) -> Path:
    """Write the rows as JSON Lines."""
    with writing(path) as temporary, temporary.open("wb") as file:
        file.writelines(orjson.dumps(row) + b"\n" for row in generated_rows(count, labels, seed))
    return Path(path)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path")
    parser.add_argument("count", type=int)
    parser.add_argument("--labels", type=int, default=148)
    parser.add_argument("--seed", type=int, default=0)
    write_generated(**vars(parser.parse_args()))
