"""`tcmsd diagnose --interactive`: an inquirer questions the person at the terminal."""

from tcmsd.cli.dialogue import STOP, UNDO, read_reply, say
from tcmsd.cli.output import print_json, print_table, print_text
from tcmsd.errors import TcmsdError
from tcmsd.inquiry.base import Inquirer
from tcmsd.inquiry.dialogues import Answer
from tcmsd.inquiry.interview import Interview, find_symptoms
from tcmsd.language import marked, tr
from tcmsd.notices import log
from tcmsd.text.folding import fold

_REPLIES = {
    "yes": ("y", "yes", "是", "有"),
    "no": ("n", "no", "否", "无", "没有"),
    "unknown": ("?", "don't know", "dont know", "unknown", "不知道", "不清楚"),
    "undo": UNDO,
    "stop": STOP,
}
_HOW_TO_REPLY = marked("Answer y (yes), n (no), ? (don't know), u (undo) or s (stop).")


def hold_interview(inquirer: Inquirer, max_turns: int) -> Interview:
    while True:
        say(tr("What are the symptoms? Separate them with commas; ? lists those that the model knows."))
        typed = read_reply() or ""
        if fold(typed) == "?":
            say(", ".join(inquirer.symptoms))
            continue
        try:
            interview = Interview(inquirer, find_symptoms(typed, inquirer), max_turns)
            break
        except TcmsdError as error:
            say(str(error))
    say(tr(_HOW_TO_REPLY))
    while True:
        say(tr("\nLeading: ") + ", ".join(f"{name} {chance:.0%}" for name, chance in interview.leading(3)))
        if question := interview.question():
            say(f"{interview.turns + 1}. {question[0]}?" + (f"  [{question[1]}]" if question[1] else ""))
        else:
            say(tr("No more questions. Press Enter for the result, or u to undo."))
        if (reply := read_reply()) is None:
            return interview
        meaning = next((name for name, words in _REPLIES.items() if fold(reply) in words), None)
        if meaning == "undo":
            interview.undo()
        elif meaning == "stop" or not question:
            return interview
        elif meaning:
            interview.answer(question[0], Answer[meaning.upper()])
        else:
            say(tr(_HOW_TO_REPLY))


def print_interview(interview: Interview, as_json: bool) -> None:
    for warning in interview.warnings:
        log.warning(warning)
    if as_json:
        print_json(interview.to_dict())
    else:
        print_table((tr("diagnosis"), tr("probability")), interview.leading(5))
        print_text(
            tr("This supports a clinician's judgement, and is neither a diagnosis nor treatment advice.")
        )
