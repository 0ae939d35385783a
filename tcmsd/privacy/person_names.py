"""Chinese personal names in folded text: after 患者, before 医师, after 姓名, or before a sex and an age.

Many surnames also begin a finding or an everyday word (黄疸, 高热, 常年), so the more ordinary a surname is,
the more the rest must look like a name.
"""

import re
from collections.abc import Iterator

from tcmsd.text.folding import fold

_DOUBLE_SURNAMES = "|".join(
    fold(
        "欧阳 司马 上官 诸葛 东方 皇甫 尉迟 公孙 慕容 司徒 令狐 夏侯 长孙 宇文 轩辕 端木 南宫 独孤 闻人 澹台 "
        "淳于 申屠 濮阳 西门 司空 呼延 赫连 钟离 拓跋 万俟 太史 百里 东郭 鲜于 闾丘 完颜 第五"
    ).split()
)
_SURNAMES = fold(
    "萧王李张刘陈杨赵吴徐孙朱何郭林罗郑梁谢宋唐许韩冯邓曹彭肖田董袁潘蒋蔡杜叶程魏吕丁姚卢姜崔钟谭陆汪范廖贾"
    "韦付傅邹孟熊秦邱江尹薛闫阎段侯陶黎贺顾郝龚邵覃武戴孔赖庞樊兰殷施洪翟倪芦俞章鲁葛伍申尤毕聂邢岳莫柳涂"
    "耿祝靳欧詹霍裴苗翁冉骆蓝辛柯蒙鲍华喻祁蒲滕屈饶牟艾穆卓吉缪娄窦戚岑党费卜晏席柏宗瞿桂佟臧闵苟邬卞姬仇"
    "栾隋刁沙荣巫寇桑郎甄丛仲虞敖巩佘池苑迟邝匡鞠荆冀胥南班储栗燕楚鄢谌奚粟冼蔺邸逄郜尚褚蒯郗宓禹狄邰鄂殳"
    "亓仝逯麦籍芮扈晁阙浦戎伊雍辜濮乜夔庾湛訾诸嵇酆璩昝钮茅缑厍郦雒阚荀慕蔚万龙钱乔文康阮季"
)
# These also begin everyday words, so the given name must be a likely one.
_ORDINARY_SURNAMES = fold(
    "黄周马胡高沈苏任金石夏白雷史毛严汤温安颜牛易齐庄焦左关包宁舒阳盛纪梅童凌单成谷曲管游房解符车项景宫冷"
    "卫米柴古简边商师麻明原劳皮甘闻满花乐云平山水"
)
# These begin most sentences that are about time, so only a sex or a title shows that they are surnames.
_GRAMMATICAL_SURNAMES = "于曾时常应向连来和全余方"
_LIKELY = frozenset(
    fold(
        "伟芳娜秀英敏静丽强磊军洋勇艳杰娟涛明超兰霞平刚桂华建国文玉珍志海春梅红玲林飞鹏辉萍燕云凤荣金德成东"
        "永福庆忠祥生民兵波峰斌宏俊龙宇浩凯健亮鑫雪慧婷莉颖琳倩丹洁芬琴淑惠美翠菊莲香花爱月凤素贵富财宝根"
        "顺兴旺才学立新卫家振世光正义礼智信仁良善山江河泉松柏森彬毅锋钢铁柱栋梁晓小子思雨欣怡佳嘉涵轩梓"
        "诗雅晨阳博瑞泽睿航豪昊然一心天安宁康乐君吉哲喜和秋冬青清兆昌盛茂权贤传宗启胜利友元长大少水银巧"
        "芝蓉薇蕾露璐瑶琪琦瑾娥妹娣姣媛彩虹梦萌悦晶莹玮坤杭远达鸿鹤凡帆威武雄勤俭朝向红继承延广书培树维亚"
        "三四五六某腾育盈冰菲荷枫帅旭雯璇婉娇妮娅萱茜蓓静凝俐伶馨韵灵露霖沛浪潮源深清渊鸣啸骏驰逸"
    )
)
_NOT_IN_A_NAME = frozenset(
    "因于自诉述以在今昨近既无有出入来现系为是的了不未曾已及与或等之其此该本所被将把从到至经由对并而且但又"
    "再也都仍均较稍略很约前后上下左右内外时年日岁男女性患者病人医师院科诊治查检药服食饮睡眠寐纳便尿汗血热"
    "寒冷烧晕胀酸麻困乏闷悸渴泻秘涕泪带色身体头面眼耳鼻舌齿牙颈项手足指趾皮毛骨筋节神气干苦旧重轻急慢多否"
    "偶反突感觉发起始行走予给用求就住转回复随遂即每次数半两余初昏醒绝续持加减缓绀紫斑块龄压糖氏期间部处侧"
    "程度围况状态常果议见示说称知认怀疑虑烦躁怒惊恐悲郁酒烟油硬软黏稠稀浊湿燥虚弱衰产孕妊娠术伤折裂破肥"
)
# The characters with the radicals of illness, flesh, the mouth, the eye, bone and the foot.
_BODILY = re.compile("[疒-癵肉-臢口-囖目-矚骨-髗足-躪]")
# These are no part of a name, except in the middle of one: 张有福.
_IN_THE_MIDDLE = frozenset("有发来自之复于以如得若其")
# What often follows a name, and begins with a character that could end one.
_FOLLOWS_NAME = re.compile(
    "平[素时日卧车]|素[有体来]|[大小二]便|月[经前余]|一[般直向侧]|[一二三四五六七八九十][个天年月周日余小]|晨起|长期"
    "|新近|家[属人中]|心[情率电]|清[晨醒]|正常|少[量许]|继[而续]|安静|青年|精神|生[命气病]|受凉|夜间|目前|老年"
    "|陪[同护伴]|代[诉述]|签[字署]|同意|拒绝|要求|表示|建议|会诊|指示|接[诊受]"
)
_NOT_NAMES = re.compile(
    "(?:[凌清]晨|白天|[春夏秋冬][天季]|周[一三四五六]|黄[水豆]|高[兴大]|马兰|平[素安静卧]|安[静宁康]|明[天亮]"
    "|金[银黄]|花生|山东|云南|江[苏西南]|南[京方通昌宁]|武汉|沙哑|康健|文化|万[分一]|莫名|尚[可能好]"
    "|叶酸|罗音|付[款费]|季节|顾客|任[何教]|何种|申请|龙胆|华[东山]|吉林|成长|阳[明光]|水平|凌乱"
    "|黎明|许久|沉思|屈[伸曲]|鲁莽|洪大|尤甚|毕业|施工|蒙古|迟钝|粟粒|郑声|谢顶|冷清"
    "|方案|高凝|边界|白蛋白?|康复新?|华法林)"
)
_SEX_OR_AGE = r"[,、 (]{0,3}(?:[男女](?:性|孩|童|婴|[,、。 ;)\d]|$)|\d{1,3}周?岁|先生|女士)"
_HAN = "[㐀-鿿𠀀-𰀀]"
_TITLES = "医师|医生|主任|教授|大夫|护士|先生|女士|老师|院长"
_ROLES = "患者|患儿|患童|病人|病员|病者|产妇|孕妇|家属|其[子女夫妻父母]|儿子|女儿|丈夫|妻子|父亲|母亲|配偶"
_LABELS = "姓名|姓 {1,4}名|联系人|签名|签字|陈述者|记录者|名叫"
# Each alternative begins with a character of its own, which lets the search skip to the next candidate.
_CUE = re.compile("|".join([_ROLES, _TITLES, _LABELS, "男", "女", "岁"]))
_IS_TITLE, _IS_LABEL = re.compile(_TITLES), re.compile(_LABELS)
_GAP = re.compile(r"[ :()【】\[\]*]{0,6}")
_SURNAME = re.compile(f"{_DOUBLE_SURNAMES}|[{_SURNAMES}{_ORDINARY_SURNAMES}{_GRAMMATICAL_SURNAMES}]")
_LABELLED = re.compile(
    rf"({_HAN}{{1,8}}(?:·{_HAN}{{1,8}}){{1,2}}|[a-z]+(?: [a-z]+){{0,2}}"
    rf"|{_HAN}{{2,4}}?(?=性别|年龄|电话|住院|[男女]|(?!{_HAN})))"
)
_INTRODUCED = re.compile(rf"({_HAN}{{2,8}}·{_HAN}{{1,8}}?|{_HAN}{{2,4}}?)(?={_SEX_OR_AGE})")
_RANK = re.compile("(?:副?主任|主治|住院|主管|实习|副)?(?:中)?$")
_OPENING = re.compile(rf"(?<!{_HAN})({_HAN}{{2,4}})[,、 (]{{1,3}}\d{{0,3}}$")
_PLACEHOLDER = re.compile("某{1,2}|x{1,2}")
_ENDS_NAME = re.compile(rf"(?!{_HAN}|\d)|因|主[因诉]|自[诉述]|于\d|查房")
_NOBODY = re.compile("不详|未知|本人|患者|家属|配偶|[父母]亲|.*[中老青少幼成]年|.*[名位个例的]$")


def find_names(text: str) -> Iterator[tuple[int, int, bool]]:
    """Each name's start and end, and whether its surroundings leave no doubt."""
    for cue in _CUE.finditer(text):
        word = cue[0]
        if word in "男女岁":
            yield from _before_sex_or_age(text, cue.start())
            continue
        if _IS_TITLE.match(word):
            yield from _before_title(text, cue.start())
        start = _end_of(_GAP, text, cue.end())
        sure = _LABELLED.match(text, start) if _IS_LABEL.match(word) else _INTRODUCED.match(text, start)
        if sure and not _NOBODY.match(sure[1]) and (_is_labelled(text, cue) or _could_be_name(sure[1])):
            yield *sure.span(1), True
        elif sure and _has_surname(sure[1]) and not _NOBODY.match(sure[1]):
            yield *sure.span(1), False
        elif end := _name_end(text, start):
            yield start, end, False


def _end_of(pattern: re.Pattern[str], text: str, start: int) -> int:
    found = pattern.match(text, start)
    return found.end() if found else 0


def _is_labelled(text: str, cue: re.Match[str]) -> bool:
    return bool(_IS_LABEL.match(cue[0])) and ":" in text[cue.end() : _end_of(_GAP, text, cue.end())]


def _is_possible(character: str) -> bool:
    is_han = "㐀" <= character <= "鿿" or character >= "𠀀"
    return character in _LIKELY or (
        is_han and character not in _NOT_IN_A_NAME and not _BODILY.match(character)
    )


def _is_likely(character: str) -> bool:
    """A favourite of names, or too rare for an everyday word: outside the first level of GB 2312."""
    is_rare = not b"\xb0" <= character.encode("gb2312", "ignore") < b"\xd8"
    return character in _LIKELY or (is_rare and _is_possible(character))


def _has_surname(words: str) -> bool:
    surname = _end_of(_SURNAME, words, 0)
    return surname > 0 and 0 < len(words) - surname <= 2


def _could_be_name(words: str) -> bool:
    """For words that stand where a name is expected, so that even an unknown surname will do."""
    if "·" in words:
        return True
    if _has_surname(words):
        return all(map(_is_possible, words[_end_of(_SURNAME, words, 0) :]))
    return len(words) <= 3 and all(map(_is_possible, words)) and any(map(_is_likely, words[1:]))


def _is_name(words: str, stands_alone: bool) -> bool:
    """Whether these words are a surname and a given name. Standing alone, they need less to show for it."""
    if not _has_surname(words) or _NOT_NAMES.fullmatch(words):
        return False
    surname = words[: _end_of(_SURNAME, words, 0)]
    given = words[len(surname) :]
    is_plain = len(surname) == 2 or surname in _SURNAMES
    if len(given) == 2 and given[0] in _IN_THE_MIDDLE:
        return is_plain and _is_likely(given[1])
    if not all(map(_is_possible, given)):
        return False
    if surname in _GRAMMATICAL_SURNAMES:
        return (
            stands_alone and not _NOT_NAMES.match(given) and (surname != "于" or all(map(_is_likely, given)))
        )
    return is_plain or stands_alone or any(map(_is_likely, given))


def _name_end(text: str, start: int) -> int:
    """Where a name that begins here ends, or 0 if none does."""
    if not (given := _end_of(_SURNAME, text, start)) or _FOLLOWS_NAME.match(text, start):
        return 0
    if (end := _end_of(_PLACEHOLDER, text, given)) and text[start] != "于":
        return end
    for end in (given + 2, given + 1):
        if end > len(text) or _FOLLOWS_NAME.match(text, end - 1):
            continue
        stands_alone = bool(_ENDS_NAME.match(text, end))
        # Where the text runs on, an unlikely last character may be the start of the next word.
        runs_on = not stands_alone and _is_possible(text[end]) and not _FOLLOWS_NAME.match(text, end)
        is_doubtful = not _is_likely(text[end - 1]) and (end > given + 1 or text[start] not in _SURNAMES)
        if not (runs_on and is_doubtful) and _is_name(text[start:end], stands_alone):
            return end
    return 0


def _before_title(text: str, title: int) -> Iterator[tuple[int, int, bool]]:
    first = max(title - 10, 0)
    before = _RANK.sub("", text[first:title]).rstrip(" ")
    for length in range(min(4, len(before)), 0, -1):
        words, lead = before[-length:], before[:-length][-1:]
        begins_word = not lead or not _is_possible(lead) or lead in "请找嘱告托"
        if length == 1:  # 王医师, but not 值班医师
            is_name = begins_word and words in _SURNAMES + _ORDINARY_SURNAMES
        else:  # in 于王医师 the first character is a preposition
            is_grammar = words[0] in _GRAMMATICAL_SURNAMES and _is_name(words[1:] + "某", False)
            is_name = _is_name(words, begins_word) and not is_grammar
        if is_name:
            yield first + len(before) - length, first + len(before), False
            return


def _before_sex_or_age(text: str, cue: int) -> Iterator[tuple[int, int, bool]]:
    """A case often opens 王建国，男，45岁, with nothing before the name."""
    opening = _OPENING.search(text, max(cue - 11, 0), cue)
    if not opening or _NOBODY.match(words := opening[1]) or not _INTRODUCED.match(text, opening.start()):
        return
    if _could_be_name(words) or _is_name(words, True):
        yield *opening.span(1), False
