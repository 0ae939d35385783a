"""What a person's words mean as the reply to a question: 2, 是, 不苦, 有点苦, 以前有, 痰黄、痰稠."""

import re
from collections.abc import Mapping

from tcmsd.consult.questions import Option, Question
from tcmsd.text.folding import fold
from tcmsd.text.lexicon import Lexicon

_PARTICLES = re.compile(
    r"^(?:嗯+|哦|呃(?!逆)|我|他|她|孩子|好像|应该|感觉|觉得)+,?(?=.)|(?<=.)[的了啊呀吧呢哦啦。.!~ ]+$"
)
_UNKNOWN = re.compile(
    r"\?|unknown|skip|跳过|不详|未查|没查|没看|没量|忘|记不[清得住]|想不起来?|说不[清好准上]楚?来?"
    r"|不[太大很]?(?:知道|清楚|确定|记得|晓得|好说|想说)|没有?(?:太|怎么)?(?:注意|留意)过?"
)
_NO = re.compile(
    r"n|no|否|不|不是|不会|无|没|没有|未见|从来?(?:不|没有?)过?|都[没不][有是]?|[都均]无|不明显"
    r"|(?:都|很|挺|基本)?正常|还(?:好|行|可以)|[挺很]好|可以"
)
_YES = re.compile(r"y|yes|是|有|对|会|嗯|没错")
_DEGREE = (
    "有一?[点些]儿?|一点点?|稍微?|比较|[很挺蛮老总]是?|特别|非常|经常|常常|时常|有时候?|偶尔|一直|确实"
    "|[是有会]"
)
_AFFIRMED = re.compile(f"(?:{_DEGREE})*(.*?)(?:得很|得?厉害|一点)?")
_NEGATED = re.compile(
    "(?:一点儿?[也都]|从来?|并|也|基本)?(?:不|没有?|无)(?:太|怎么|大|是很|是|算|会|觉得)?(.+)"
)
_EARLIER = re.compile("(?:以前|之前|从前|过去|原来|原先|曾经?|小时候|去年|前几年|前些?天|前段时间)(.*?)过?")
_OVER = re.compile("(?:已经|现在|早就?)(?:已经)?(?:好|没有?|不.{1,2})")
_FRAMES = re.compile("有没有|是不是|是否|^.*[：:]")
_SEPARATORS = re.compile(r"[、,;+\s]+|和|还有")


def state_meant(reply: str, asked: str) -> str | None:
    """The state that a short reply gives to the finding that the words `asked` are about."""
    word, asked = _bare(reply), _FRAMES.sub("", fold(asked))
    if _UNKNOWN.fullmatch(word):
        return "unknown"
    if earlier := _EARLIER.fullmatch(word):
        then = state_meant(_OVER.sub("", earlier[1]).strip(","), asked)
        return "past" if then == "present" else None
    if _OVER.fullmatch(word):
        return "past"
    if _NO.fullmatch(word):
        return "denied"
    if not word or not (affirmed := _AFFIRMED.fullmatch(word)):
        return None
    if _YES.fullmatch(word) or not (core := affirmed[1]):
        return "present"
    # Asked 胃口不好吗, 不好 is a yes and 好 is a no.
    if negated := _NEGATED.fullmatch(core):
        return _echo(negated[1], asked, same="denied", opposite="present")
    return _echo(core, asked, same="present", opposite="denied")


def _bare(reply: str) -> str:
    return _PARTICLES.sub("", fold(reply).strip())


def _echo(core: str, asked: str, same: str, opposite: str) -> str | None:
    """`same` if the question has these words, and `opposite` if it has them negated."""
    core, asked = core.replace("痛", "疼"), asked.replace("痛", "疼")
    if re.search(f"[不没]{re.escape(core)}", asked):
        return opposite
    return same if core in asked and core.strip("?吗") else None


def chosen_option(question: Question, reply: str) -> Option | None:
    """The one option that a reply names by its label, its number or a word for "I don't know"."""
    word = fold(reply).strip()
    for number, option in enumerate(question.options, 1):
        numbered = word == str(number) and question.kind not in ("age", "open")
        if numbered or word == fold(option.label):
            return option
    # Every question's last option skips it.
    passes = _UNKNOWN.fullmatch(_bare(reply)) or (question.kind == "open" and _NO.fullmatch(_bare(reply)))
    return question.options[-1] if passes and question.options else None


def findings_meant(question: Question, reply: str, lexicon: Lexicon) -> Mapping[str, str] | None:
    """What a whole reply says of the question's findings. None if it is not such a reply."""
    if option := chosen_option(question, reply):
        return option.findings
    if question.finding:
        state = state_meant(reply, f"{question.text} {question.finding}")
        return {question.finding: state} if state else None
    if question.kind != "choice":
        return None
    offered = question.offered()
    if _bare(reply) in ("都有", "全都有", "都是"):
        return dict.fromkeys(offered, "present")
    if (state := state_meant(reply, "")) in ("denied", "past"):
        return dict.fromkeys(offered, "denied")  # whichever it was, it is not there now
    meant: dict[str, str] = {}
    for word in filter(None, _SEPARATORS.split(fold(reply))):
        if option := chosen_option(question, word):
            if option.label not in offered:
                return None
            meant |= option.findings
        elif state is None and (echoed := _one_echoed(word, offered, lexicon)):
            meant |= echoed
        else:
            return None
    return meant or None


def _one_echoed(word: str, offered: list[str], lexicon: Lexicon) -> dict[str, str]:
    """The one option whose words the reply repeats, with its state: 有点苦 is 口苦, and not 口干."""
    if state_meant(word, ""):
        return {}
    for wording in (lambda name: name, lambda name: lexicon.findings[name].question):
        if states := {name: state for name in offered if (state := state_meant(word, wording(name)))}:
            return states if len(states) == 1 else {}
    return {}


def is_plain_yes(reply: str) -> bool:
    return state_meant(reply, "") == "present"
