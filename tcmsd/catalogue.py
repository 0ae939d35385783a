"""The public data that tcmsd can download: where each file is, its checksum, its terms and its credit."""
# ruff: noqa: E501  (a checksum stays on its file's line)

from dataclasses import dataclass

from tcmsd.language import marked


@dataclass(frozen=True)
class File:
    name: str
    size: int
    sha256: str
    archive: str | None = None  # the zip file that holds it, if it is not published by itself


@dataclass(frozen=True)
class Resource:
    name: str
    description: str
    licence: str
    credit: str
    location: str  # repository/commit/folder on the host
    files: tuple[File, ...]


def _files(*lines: str, archive: str | None = None) -> tuple[File, ...]:
    """Each line is a file's SHA-256, size and name."""
    return tuple(File(name, int(size), digest, archive) for digest, size, name in map(str.split, lines))


_DIAFORMER = "jymChen/Diaformer/45491f33145003290278d0eacdc87a1d1d786b2d"
_ONTOLOGY = "nxx07/tch-ontology-demo/49cf3f89a0e7893224f568d3cb39c1ab2e7f656f/data/data_temp_ids"
_ALL = (
    Resource(
        "tcm-sd",
        marked("54,152 hospital records, the expert label table and 1,027 syndrome descriptions"),
        marked("CC BY-NC-SA 4.0 (non-commercial)"),
        marked("Ren et al. 2022"),
        "Borororo/ZY-BERT/72a89518392ec28f5dc1c8ed252a6c127ca2145b",
        _files(
            "92d5170ecf48460f1ec7883d8b23341bffdf40859d5afa4bccacfe623cdf621f 17335 syndrome.txt",
            "63ee108754d90914a3833328abda7e04130f200617ca79033a66d22e47c45c83 2462 syndrome_vocab.txt",
            archive="TCM Code.zip",
        )
        + _files(
            "c98b830f4d13c44b106f3bc2d40571c6070f9da7228e8c264cb41e8f8ec3bd9e 1230148 syndrome_knowledge.json",
            "d29d3be5eccc82a1a2654f06f3aa09f5aff8dbecbb29515980a272b1c39663eb 57187960 train.json",
            "34e0e85f03d2d3e4fab93856c32dc99c71e8f76b74dc5f9b92123127669b1540 7577225 dev.json",
            archive="TCM_SD_train_dev.zip",
        )
        + _files("cfcd6f20e74c6658e4677cbaed93622a90eceb35a62bad792ba443549af31ea9 7398155 test.json"),
    ),
    Resource(
        "dxy",
        marked("Diagnosis cases from online consultations"),
        marked("none stated"),
        marked("Xu et al. 2019"),
        f"{_DIAFORMER}/data/dxy_dataset",
        _files("f315ed2638b19c25a920f04a3740b9f923147189c02121b153c12d40f5f2539b 406001 goal_set.p"),
    ),
    Resource(
        "muzhi",
        marked("Paediatric diagnosis cases from online consultations"),
        marked("none stated"),
        marked("Wei et al. 2018"),
        f"{_DIAFORMER}/data/muzhi_dataset",
        _files("3a9a0ebdc0656e42f63534ce739a28669f9c873067f959c653cf7b64976fbd63 253183 goal_set.p"),
    ),
    Resource(
        "synthetic",
        marked("Simulated diagnosis cases"),
        marked("none stated"),
        marked("Liao et al. 2020"),
        f"{_DIAFORMER}/data/synthetic_dataset",
        _files("5b68c178a81c53d0118bad9e19bb5f7204d83d95684cdc2ebf65041222b8f8e7 2576034 goal_set.p"),
    ),
    Resource(
        "mz10",
        marked("Paediatric diagnosis cases over ten diseases"),
        "MIT",
        "lemuria-wchen/DxFormer",
        "lemuria-wchen/DxFormer/0e56c10518fe62aed38c96c2e67b9564d8269e70/data/mz10",
        _files(
            "ddc43001cedb11e3b7fcf2becb2f22ac9ebc4704807e0256e69893226c983403 978744 train_set.json",
            "58f1bb9010920fabbb30998645b77955e09eabd8e5cbabe34dcb4af1aa6f1bc4 239970 test_set.json",
        ),
    ),
    Resource(
        "gbt",
        marked("A third party's transcription of the syndrome terms of GB/T 16751.2"),
        marked("offered as CC0"),
        "nxx07/tch-ontology-demo",
        _ONTOLOGY,
        _files(
            "a6c10151dd222232d8b4458c68c39db1a047e29750e73383b8025755dffa9925 1104316 pattern_data_temp_ids.csv"
        ),
    ),
    Resource(
        "gbt-diseases",
        marked("A third party's transcription of the disease terms of GB/T 16751.1"),
        marked("offered as CC0"),
        "nxx07/tch-ontology-demo",
        _ONTOLOGY,
        _files(
            "167e6981a57c8093d81b0f7a2f7947b01a2ccd01988a6b7d8914114807daf6ad 559657 disease_data_temp_ids.csv"
        ),
    ),
    Resource(
        "gbt-codes",
        marked("A third party's copy of the code tables of GB/T 15657, with the codes of 2021 and of 1995"),
        "MIT",
        "keviness/Open-source-data-for-Traditional-Chinese-medicine",
        "keviness/Open-source-data-for-Traditional-Chinese-medicine/4e00b750619cc6d711fd009edb59dcc2b723c2d8/中医标准化相关",
        _files("556d7402d8b693e443269e0c7ffb69d8ae3f8765aab17e12e9f8117e6a9beded 310599 中医证候对照表.xlsx"),
    ),
    Resource(
        "classics",
        marked("Twenty pre-modern and early Republican medical books"),
        marked("none stated"),
        "xiaopangxia/TCM-Ancient-Books",
        "xiaopangxia/TCM-Ancient-Books/db0155dc7c42b9c6b3736896661f317c7110038f",
        _files(
            "20584892ae00b5d97c8a5648564de28a6c794d5bea8687633cc091088eac61cc 231111 209-血证论.txt",
            "af36bd0713199d72416bb3070ae54d3f854b8dd80516ce8c14723007007fe861 324629 257-症因脉治.txt",
            "b18b4b7a6f6a01d07386934ecf1d36919f2028c5b4e792aec693ff9867f9e2ce 371830 289-证治汇补.txt",
            "34b8fac2aeb4776f2084a978cb73f527ca40d14d8335698157157c95412b33eb 285540 361-吴鞠通医案.txt",
            "d40ba20b21f3fd00b9cbefbe9de3e3df945d11903ddd5eb668ecff80bf65637e 643155 367-临证指南医案.txt",
            "1e9baadf612232b64dbd5288d79884434b6d16a19821e437166b0470f581d5d1 272343 373-丁甘仁医案.txt",
            "5f36e43b4f1104367fea494b73c8e376a309f50821a6037b1f1c54d95c26d80d 216219 419-王旭高临证医案.txt",
            "ea3c93b19f3af1d4f3eb77d3bf5abc3b0a4677ecbf36e31971cc86846f3e7472 233845 437-黄帝内经素问.txt",
            "ef2fdfa298f1367b9e7501e7c868c6bcdfe8a3acd7c4991c9262857c606bf462 70931 457-伤寒论.txt",
            "617250f7522da17132a97d7fe6afd9b128f442e3980163dfae836c1c98663f7c 83502 499-金匮要略方论.txt",
            "fefa111a221a21f20cde532f5d2511b6e2eac3733d4f11e9542637c78a2303ad 188133 504-脉经.txt",
            "d145a20c53260b33c37bbc6aa43e2d6c5bac555296910bb063c506b65fd2aff5 96546 507-诊家正眼.txt",
            "95388d24c9f401349252d4d69f9fd3809a39470035af4553f4a410f94b954e1e 30706 516-临症验舌法.txt",
            "4fb9a7df36f7a1da7aaad0b26ceb212c6c3de9994bdc2cc8f5335062b8d17940 156469 517-望诊遵经.txt",
            "a5117824bd6f1efaec3a861a0e2b716da2154ead370b4e4c3d885f1cfc4f0ff4 241350 526-温病条辨.txt",
            "4a473dac37b3ee6715fcd7fd69948e21ad9aa058368081b94e1a0f4e015b11ff 543109 571-诸病源候论.txt",
            "ab39a338d1c266163e956f56e5d8a4f7a341398c6afee5f7073dea42b04aaeea 753107 593-辨证录.txt",
            "52e8cdba3eee0201f2c2285d1de3d09b92987e437513a06c01abdd4fd0a89480 305070 601-医学心悟.txt",
            "c830fb84b05acf1ded02a5198b46bc4ad900a589e8e61ea12211a761e8c0acc8 775209 602-类证治裁.txt",
            "d5fbfc7501e7e373db1e77ea31f5dee3bcfae480495117a547e90ead3d04c2d0 90885 614-脾胃论.txt",
        ),
    ),
)
RESOURCES = {resource.name: resource for resource in _ALL}
