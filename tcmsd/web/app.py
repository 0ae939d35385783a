"""The routes. Every request holds all that is needed to answer it, and nothing of it is kept."""

import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from fastapi import FastAPI, HTTPException, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException as RoutingError

from tcmsd import resources
from tcmsd.answers.prediction import Prediction
from tcmsd.checking.check import check_each
from tcmsd.consult.consultation import Consultation
from tcmsd.consult.lookup import Matches, find_entries
from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike
from tcmsd.knowledge.base import load_knowledge
from tcmsd.language import english_or, tr
from tcmsd.models.methods import load
from tcmsd.records.given import as_records
from tcmsd.studies.extraction import Extraction, read_all
from tcmsd.version import __version__
from tcmsd.web import guards, schemas
from tcmsd.web.schemas import Bodies, One
from tcmsd.web.uploads import UPLOAD_SCHEMA, Uploads

Answer = TypeVar("Answer")

STATIC = Path(__file__).parent / "static"
# Stated here because Windows takes these from its registry, where .js is often plain text.
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def create_app(
    folder: PathLike | None = None,
    *,
    method: str | None = None,
    host_names: Collection[str] = (),
    token: str = "",
) -> FastAPI:
    """The page and the API for a saved model, or for the built-in knowledge."""
    model = load(folder, method=method)
    # A model that cannot predict fails now, and the first request is not the slowest.
    Consultation("头晕", model)
    built_in = load_knowledge()  # extract and check read with it, whatever the model
    uploads = Uploads(folder, method)
    lock = threading.Lock()
    static = {path.name: path for path in STATIC.iterdir() if path.suffix in _MEDIA_TYPES}

    @contextmanager
    def using_the_model() -> Iterator[None]:
        # Tokenizers and researchers' own models are not safe to share between threads.
        with lock:
            try:
                yield
            finally:
                model.knowledge.forget()
                built_in.forget()

    app = FastAPI(
        title="tcmsd",
        version=__version__,
        openapi_url="/api/openapi.json",
        docs_url=None,  # these two pages load their scripts from another host
        redoc_url=None,
        responses={"4XX": {"model": schemas.Failure}},
    )
    app.add_middleware(guards.Guard, host_names=host_names, token=token)
    for kind in (TcmsdError, RoutingError, RequestValidationError):
        app.add_exception_handler(kind, _as_failure)

    @app.get("/", include_in_schema=False)
    @app.get("/static/{name}", include_in_schema=False)
    def static_file(name: str = "index.html") -> Response:
        if name not in static:
            raise HTTPException(404)
        return Response(static[name].read_bytes(), media_type=_MEDIA_TYPES[static[name].suffix])

    @app.get("/api/info")
    async def info() -> schemas.Info:
        """The model that answers, and the limits."""
        return schemas.Info(
            version=__version__,
            method=model.name,
            built_in=folder is None,
            labels=len(model.labels),
            syndromes=len(model.knowledge.syndromes),
            own_knowledge=any(model.knowledge.layer.values()),
            model=model.stamp,
            fields=list(model.fields),
            max_body_bytes=guards.MAX_BODY_BYTES,
            max_upload_bytes=guards.MAX_UPLOAD_BYTES,
            code_tables=resources.is_present("gbt-codes"),
        )

    def each(body: Bodies[One], answer: Callable[[One], Answer]) -> Answer | list[Answer]:
        """The answer for one record, or a list of them for a batch."""
        answers = []
        for one in body if isinstance(body, list) else [body]:
            with using_the_model():  # record by record, so that others need not wait for a whole batch
                answers.append(answer(one))
        return answers if isinstance(body, list) else answers[0]

    @app.post("/api/predict")
    def predict(body: Bodies[schemas.PredictBody]) -> Prediction | list[Prediction]:
        """Ranked syndromes with their evidence, as `tcmsd predict --json` gives them."""

        def answer(one: schemas.PredictBody) -> Prediction:
            asked = model.with_options(one.candidates, one.disease, None)
            return asked.predict([one.to_record(model.text_field)], one.top_k)[0]

        return each(body, answer)

    @app.post("/api/consult", response_model=schemas.Consulted)
    def consult(body: schemas.ConsultBody) -> dict[str, Any]:
        """The prediction, the findings, what is unsettled, and the next question."""
        with using_the_model():
            asked = model.with_options(body.candidates, (body.edited or body).disease, None)
            consultation = Consultation(body.to_record(model.text_field), asked, body.top_k)
            if body.answer is not None:
                consultation.answer(body.answer)
            for finding, state in body.correct.items():
                consultation.correct(finding, state)
            if body.edited:
                consultation.edit(body.edited.to_record(model.text_field))
            summary = consultation.summary
            entries = consultation.entries([*(one.syndrome for one in summary.predictions), *body.compare])
        extras = {"text_field": model.text_field, "entries": entries, "transcript": consultation.transcript}
        return summary.to_dict() | extras

    @app.post("/api/extract")
    def extract(body: Bodies[schemas.TextBody]) -> Extraction | list[Extraction]:
        """The record's findings, as `tcmsd extract --json` gives them."""
        return each(body, lambda one: Extraction.of(next(read_all(built_in, [one.to_record()])), built_in))

    @app.post("/api/check")
    def check(body: Bodies[schemas.CheckBody]) -> schemas.Verdict | list[schemas.Verdict]:
        """The problems of a record's diagnosis, as `tcmsd check` finds them."""

        def answer(one: schemas.CheckBody) -> schemas.Verdict:
            [result] = check_each(as_records([one.to_row()]), model, download=False)
            checked = {one.name: getattr(result.checked, one.name) for one in fields(result.checked)}
            return schemas.Verdict(**checked, model=model.stamp)

        return each(body, answer)

    @app.post("/api/lookup")
    def lookup(body: schemas.LookupBody) -> Matches:
        """Entries by name, alias, code, disease or findings. An empty query gives all."""
        with using_the_model():
            return find_entries(model.knowledge, body.query)

    @app.post(guards.UPLOADS + "preview", response_model=schemas.Preview, openapi_extra=UPLOAD_SCHEMA)
    async def preview(
        options: Annotated[schemas.ReadingOptions, Query()], request: Request
    ) -> dict[str, Any]:
        """The body is a table's bytes. The answer says which column would be taken for what."""
        report, _ = await uploads.run(request, {"job": "preview", **options.model_dump()})
        return report

    @app.post(guards.UPLOADS + "{job}", response_class=Response, openapi_extra=UPLOAD_SCHEMA)
    async def files(
        job: Literal["predict", "normalize", "extract", "check", "study"],
        options: Annotated[schemas.FileOptions, Query()],
        request: Request,
    ) -> Response:
        """The body is a table's bytes. It comes back with the results of the command of that name."""
        task = {"job": job, **options.model_dump()}
        return await uploads.convert(request, task | {"format": "zip"} if job == "study" else task)

    return app


async def _as_failure(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        return guards.failure(422, _describe_invalid(error.errors()[0]))
    if isinstance(error, RoutingError):
        no_route = tr("There is no such route; /api/openapi.json lists the routes.")
        reason = no_route if error.status_code in (404, 405) else error.detail
        return guards.failure(error.status_code, reason, error.headers)
    return guards.failure(422, str(error))


def _describe_invalid(error: dict[str, Any]) -> str:
    """Where a body is wrong, and the remedy. Pydantic's own report would repeat the patient's text."""
    where = ".".join(str(part)[:40] for part in error["loc"] if part not in schemas.SHAPES)
    where = "body" if error["type"] == "json_invalid" else where
    is_whole_body = where.rstrip(".0123456789") == "body"
    remedy = tr("send a JSON object as application/json") if is_whole_body else tr("see /api/openapi.json")
    problem = english_or(error["msg"], tr("it is missing, too long or of the wrong kind"))
    if error["type"] == "extra_forbidden":
        problem = tr("it is not a known key")
    return tr("{where!a}: {problem}; {remedy}.", where=where, problem=problem, remedy=remedy)
