"""`tcmsd search`"""

from typing import Annotated, Literal

from typer import Argument, Option

from tcmsd.cli.options import Json, MaskedReading, masked
from tcmsd.cli.output import print_json, print_table, suggest_next, text_argument
from tcmsd.errors import TcmsdError
from tcmsd.language import tr
from tcmsd.notices import inform, warn

KNOWLEDGE_HELP = "builtin, tcm-sd, gbt, or a table of names and texts. [default: builtin]"
SHOWN_MATCHES = 8
SHOWN_CHARACTERS = 60


def command(
    reading: MaskedReading,
    text: Annotated[str, Argument(metavar="TEXT", help="Findings, a record, a name or a code.")],
    knowledge: Annotated[str | None, Option(metavar="NAME", help=KNOWLEDGE_HELP)] = None,
    data: Annotated[
        list[str] | None,
        Option("--data", metavar="DATA", help="Search these labelled records for similar cases."),
    ] = None,
    method: Annotated[Literal["bm25", "tfidf"], Option(help="How to rank.")] = "bm25",
    top_k: Annotated[int, Option(min=1, help="How many results to show.")] = 5,
    as_json: Json = False,
) -> None:
    """Find the syndromes that fit a text, or similar cases."""
    from tcmsd.datasets.dataset import load_dataset
    from tcmsd.retrieval.search import Hit, Searcher

    if knowledge and data:
        raise TcmsdError("Search looks in one place at a time; give either --knowledge or --data.")
    if not text.strip():
        raise TcmsdError(
            'There is nothing to search for; give a text, as in tcmsd search "头晕耳鸣，腰膝酸软".'
        )
    text = masked(text, reading.mask)
    if data:
        searcher = Searcher(records=load_dataset(data, reading).records, method=method)
    else:
        source = knowledge or "builtin"
        searcher = Searcher(source, method=method, options=reading)
        named = tr("the built-in knowledge (model-written)") if source == "builtin" else source
        inform("Searching the {count:,} entries of {named}.", count=len(searcher), named=named)
    hits = searcher.search(text, top_k)

    def row(hit: Hit) -> list[object]:
        start = " ".join(hit.text[:SHOWN_CHARACTERS].split()) + "…" * (len(hit.text) > SHOWN_CHARACTERS)
        matches = "、".join(hit.matches[:SHOWN_MATCHES])
        return [hit.syndrome, hit.id if data else hit.code, hit.score, matches, start]

    if not hits:
        warn("Nothing matches; describe, in Chinese, findings that the patient has.")
    if as_json:
        print_json([hit.to_dict() for hit in hits])
    elif hits:
        key = tr("id") if data else tr("code")
        print_table((tr("证候 syndrome"), key, tr("score"), tr("相符 matches"), tr("text")), map(row, hits))
    suggest_next("predict", text_argument(text))
