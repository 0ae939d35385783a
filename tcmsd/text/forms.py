"""Filled-in forms: 发热：无, 盗汗（否）, □咯血 ☑咳嗽, 口干0分, 发烧吗？没有.

Each answer is rewritten as a mark that the reader of clauses knows. The text keeps its length.
"""

import re

# Folding removes control characters, so a record cannot hold these.
ANSWERED_NO, UNTICKED, NOTHING, ANOTHER = "\x01", "\x02", "\x03", "\x04"
PLAIN = str.maketrans({ANSWERED_NO: ":无", UNTICKED: "无", NOTHING: "", ANOTHER: ""})

_EMPTY, _TICKED = "□☐◻○◯", "☑☒■◼●✓✔√✅⊠"
_BOX = _EMPTY + _TICKED
_NO = "(?:没有|否认|[无不]明显|从[不无未]|暂无|未(?:出现|见|诉|[闻触]及)|阴性|不[是会]?|无|否|没|no|n|[×✗✘])"
_YES = r"(?:有的|是的|有|是|阳性|yes|y|[√✓✔]|\+{1,4})"
_SAYS_NO = (
    "(?:这个?|那个?)?(?:倒是?|也|都|从来?|一直|好像|暂时|目前)?"
    "(?:没有?|不(?![知清记确太少停轻行好断止对大一]))(?:怎么)?[一-鿿]{0,2}"
)
_SAYS_YES = "有[一点些过时候]{1,2}|偶尔有?|经常|嗯|对|会"
_HINT = re.compile(
    f"[{_BOX}×✗✘?|:(\\[ 0-]"  # one class first, which `re` finds fast
    "(?:(?<![:(\\[ 0-])|(?<=[:(\\[ ]) ?[没否未阴不无从暂有是ny0x+\\]-]|(?<=0)[分级](?!钟)|(?<=-)[,。;\n ])"
)
_CHECKED = re.compile(r"\[[x√✓ ]\]")
_YES_OR_NO = re.compile(
    rf"[: ]{{0,3}}(?:(?P<box>[{_BOX}]) ?(?P<word>[有是无否]) {{0,4}}[{_BOX}] ?[有是无否]"
    rf"|(?P<word2>[有是无否]) ?(?P<box2>[{_BOX}]) {{0,4}}[有是无否] ?[{_BOX}])(?![一-鿿])"
)
_BOXES = re.compile(rf"(?:[^{_BOX}\n。]{{0,24}}[{_BOX}])+[^{_BOX}\n。,;]{{0,24}}")
_ITEM_ENDS = r"(?=$|[,。;、!|\n]|\.(?!\d)| (?![一-鿿](?: |$))|[一-鿿]{2,5}:)"
_ANSWER = re.compile(
    rf"(?<=[一-鿿])(?: {{0,3}}[:|] {{0,3}}(?:(?P<no>{_NO}|0[分级次]?|-)|{_YES}){_ITEM_ENDS}"
    rf"|(?:[吗么呢啊呀]|没有?|不)?\?[ \n|]{{0,6}}(?:[一-鿿a-z]{{1,3}}: ?)?"
    rf"(?:(?P<no6>{_NO}|{_SAYS_NO})|{_YES}|{_SAYS_YES})[的了啊呀哦]?{_ITEM_ENDS}"
    rf"|(?<![ \n][一-鿿]) {{1,4}}(?:(?P<no2>[无否×✗✘])|[有是√])"
    rf"(?=$|[,。;\n]| [一-鿿]{{2,5}} [无否有是](?![一-鿿]))"
    rf"| {{1,4}}(?P<no5>0)(?=$|[,。;\n]| [一-鿿]{{2,5}} \d)"
    rf"| ?[(\[] ?(?:(?P<no3>{_NO}|0[分级]?|[-x])|{_YES}) ?[)\]]"
    rf"|(?:评分|积分)?[: ]?(?P<no4>0[分级](?!钟)|[×✗✘-](?=$|[,。;\n ])))"
)
_QUESTION = re.compile("是否有?|有无|有没有|是不是|会不会|(?P<verb>[一-鿿])不(?=(?P=verb))")
_CLAUSE_START = re.compile(r"[^,。;!?\n]*$")
_LONGEST_ITEM = 24


def mark_answers(text: str) -> str:
    if not _HINT.search(text):
        return text
    text = _CHECKED.sub(lambda box: ("□" if box[0] == "[ ]" else "☑") + 2 * NOTHING, text)
    if any(box in text for box in _BOX):
        text = _BOXES.sub(_mark_boxes, _YES_OR_NO.sub(_ticked_answer, text))
    pieces, position = [], 0
    for answer in _ANSWER.finditer(text):
        item = _CLAUSE_START.search(text, max(position, answer.start() - _LONGEST_ITEM), answer.start())
        assert item
        # Once it is answered, 有无咯血 is no longer a question.
        asked = _QUESTION.sub(lambda words: NOTHING * len(words[0]), item[0])
        mark = (ANSWERED_NO if answer.lastgroup else "") + ","
        pieces += [text[position : item.start()], asked, mark.ljust(len(answer[0]), ",")[: len(answer[0])]]
        position = answer.end()
    return "".join(pieces) + text[position:]


def _ticked_answer(pair: re.Match[str]) -> str:
    """Rewrite yes/no boxes as an answer: 发热 □有 ☑无 becomes 发热:无, as it does if neither is ticked."""
    first_ticked = (pair["box"] or pair["box2"]) in _TICKED
    any_ticked = any(box in pair[0] for box in _TICKED)
    yes = any_ticked and first_ticked == ((pair["word"] or pair["word2"]) in "有是")
    return (":有" if yes else ":无").ljust(len(pair[0]), ",")


def _mark_boxes(row: re.Match[str]) -> str:
    """Rewrite a row's tick boxes as marks. They follow their words if the row ends with one, else lead."""
    text = row[0]
    if text.strip(" " + NOTHING)[-1] in _BOX:
        text = re.sub(f" ?[{_EMPTY}]", lambda box: ANSWERED_NO.ljust(len(box[0]), ","), text)
    else:
        text = re.sub(f"[{_EMPTY}] ?", lambda box: UNTICKED.rjust(len(box[0]), ","), text)
    return re.sub(f"(?<![(:])[{_TICKED}]", ",", text)
