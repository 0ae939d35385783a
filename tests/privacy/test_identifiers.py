"""In each text, what stands in braces identifies somebody, and nothing else does."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fitting.names import sources_digest
from tcmsd.knowledge.base import load_knowledge, mentions_in
from tcmsd.privacy.identifiers import mask_text
from tcmsd.privacy.tagger import tagger

TEXTS = """
患者{王建国}，男，56岁，因头晕入院
患者{张伟}因头晕入院，{张伟}自述口苦
患者{李娜}头晕3天
患者{黄志强}咳嗽3天
患者{高翀}，咳嗽
患者{欧阳铁柱}自诉胃痛
患者{逄翀}于昨日入院
患者{曾小梅}，女，30岁
患者{于洋}，男
患者{沈丽华}，因腹痛入院
患者：{周敏} 女 40岁
患者（{赵德柱}）胸闷
患儿{刘梓涵}发热2天
患者{张伟}心悸，患者{李娜}健忘
患者{陳美玲}，頭暈
患者{买买提·艾力}，男，40岁
患者{郗蘅芷}诉口干
患者{张有福}，咳嗽
患者{袁隆平}头晕，患者{李娜}平素怕冷
{吴美玲}，45岁，头晕
{马文博}，男，45岁。胁痛
{李某}，女，32岁
姓名：{佴云}性别：男
姓  名：{和珅珅}  年龄：50岁
【姓名】{白天明} 主诉：头痛
联系人：{钱多多}，电话：{010-66668888}
其子{孙大海}代诉
经{陈立新}医师诊治
{王}医生建议住院
今日{诸葛明远}副主任医师查房
主治医师{林晓峰}查房
医师签名：{吴桂芬}
就诊于{刘}主任门诊
{赵}女士，失眠
电话{13812345678}，头晕
手机 {138 1234 5678}
联系方式：{１３９００００１１１１}
座机{0571-88886666}
身份证号{11010519491231002X}。
住院号：{ZY20240012}，门诊号{778899}
病案号为{A-00123}
邮箱{li.na@example.com}，乏力
出生日期：{1970年3月5日}，
家住{江苏省徐州市云龙区和平路88号}，头晕
住址：{北京朝阳幸福里3-201}。咳嗽
在{中山北路120号3单元}摔倒
{吴敏}自诉胃痛，由同事{马文才}送至我院，请心内科{朱晓红}会诊
我家{浩浩}昨晚发烧
3床{胡斌}今晨发热
姓名：{李 四}，主治医师：{热合曼}
患儿{次仁央宗}，咳嗽
{买买提•测试提}，男
身份证：{110101199003074514} 单位：{某厂}
男/{110101199003074514}/汉族
证件{110101 1990 0307 4514}已核对
留了{138.0000.0000}和{（0571）8888 1234}
电话{一三八 零零零零 一二三四}，打{0571/8888/1234}，证件{110101,19900307,4514}
血压130/80，145/100，体温37.2、38.5、39.1、37.8
生于{1968-03-14}，住{阳光花园12栋3单元401}，微信号{zhang_san88}
患者现住{广东省深圳市南山区科技园南区8栋B座1203}
从{李家坳村四组}送来
患者{1975年腊月初八}出生，住院号好像是{882031}，病理{S24-10293}，微信名叫{岁月静好}
籍贯{河北保定易县}，住在{恒大名都}，就职于{红光纺织有限公司}
现住址：{杭州 余杭 良渚文化村 12-1-302}，送药到{锦绣华庭6号楼二单元1801}
地址:{Room 502, No. 18 Huaihai Road}。从{建设路与人民路交叉口}接回
男性，{1955年2月9日}，汉族。患者（{1963-09-27}）胸闷，我是{85年3月12号}的
患儿{2022-03-09}顺产，出生时间为{2024年1月5日08时32分}
登录名{chenxi1987}，号码是{hello_lin}，邮箱 {zhangsan(at)qq.com}
检验单{L88213}，受试者{S-017}，住院{582135}，住院号{五八二一三}，病历{M240318-07}
住在阴冷潮湿处，搬到南方后好转，曾就诊于北京协和医院，医生于2021年5月调药
患者于2021年6月3日顺产一女，住院2019-2021，住院20240305，NT-proBNP12000，微信上说HbA1c偏高
患者曾于2017年手术，曾因晕厥住院，余无不适，胃里难受，肝区痛，长期生活在农村
CA125 35000U/ml，WBC12000，出生体重3200g，出生后3天出现黄疸
黄芪30g，何首乌，徐长卿，夏枯草，温胆汤
女，苗族，农民，新农合，尿量2000-3000ml，2019-2021年
患者头晕，患者黄疸，患者高热，患者白带多，患者周身痛
患者项强，患者张口困难，患者杨梅疹，患者高血压10年
患者于凌晨3点发病，患者曾咯血，患者常年咳嗽，患者白天嗜睡
患者马上就诊，患者陈述不清，患者苏醒，患者高龄，患者严重失眠
患者老年男性，患者中年女性，患者为青年男性，患者，女，30岁
当地医生予药，值班医师查看，上级医师指示，皮肤科医生会诊
20191203入院，2019-12-03复查，血小板1000000/ul，血压130/80mmHg，体温38.5
PLT150000，RBC4500000，HBV-DNA2000000，CK12000，BI_RADS4，肿块135x120x100mm
血压150 160 170 140，2019.12.03-2019.12.10，20191203-20191210，2018-10-17行化疗
医保{D58203746}，卡面是{4417.026.3391.58}和{3310 7726 0945}，请拨{0571 8888 1234 分机 12}
{白玛曲珍}的舌苔白腻，药送到{临江市青石路27号 望湖雅苑 C2-803}
居住环境潮湿，现住院治疗，2号方，3月5号发热
"""


@pytest.mark.parametrize("marked", TEXTS.strip().splitlines())
def test_identifiers_and_nothing_else_are_masked(marked):
    text = re.sub("[{}]", "", marked)
    assert mask_text(text) == re.sub("{(.*?)}", lambda found: "*" * len(found[1]), marked)


@pytest.mark.parametrize("before", ["患者", "患者张伟"])
def test_no_finding_is_taken_for_a_name(before):
    def read(text):
        return [one.name for one in mentions_in(text) if not one.learned]

    texts = [f"{before}{name}，" for name in load_knowledge().lexicon.findings]
    assert [text for text in texts if read(mask_text(text)) != read(text)] == []


@given(
    st.lists(st.sampled_from(["患者", "医师", "姓名", "欧阳", "住址", "1381", *"：，男王某伟号@·\u200b𠀀"]))
)
def test_any_text_keeps_its_length(words):
    text = "".join(words)
    assert len(mask_text(text)) == len(text)


def test_the_tagger_was_fitted_to_the_examples_as_they_are():

    assert tagger().facts["sources"] == sources_digest(), "Run python -m fitting.names"


def test_a_finding_in_the_middle_of_an_address_stays():
    assert "头晕" in mask_text("我住在乡下最近头晕心里难受")
