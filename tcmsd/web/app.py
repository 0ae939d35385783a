"""The routes. Every request holds all that is needed to answer it, and nothing of it is kept."""

import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal

from fastapi import FastAPI, HTTPException, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException as RoutingError

from tcmsd.consult.consultation import Consultation
from tcmsd.consult.lookup import look_up
from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike
from tcmsd.models.methods import load
from tcmsd.models.prediction import Prediction
from tcmsd.version import __version__
from tcmsd.web import guards, schemas
from tcmsd.web.uploads import UPLOAD_SCHEMA, Uploads

STATIC = Path(__file__).parent / "static"
# Stated here because Windows takes these from its registry, where .js is often plain text.
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def create_app(
    folder: PathLike | None = None, *, method: str | None = None, host_names: Collection[str] = ()
) -> FastAPI:
    """The page and the API for a saved model, or for the built-in knowledge."""
    model = load(folder, method=method)
    # A model that cannot predict fails now, and the first request is not the slowest.
    Consultation("头晕", model)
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

    app = FastAPI(
        title="tcmsd",
        version=__version__,
        openapi_url="/api/openapi.json",
        docs_url=None,  # these two pages load their scripts from another host
        redoc_url=None,
        responses={"4XX": {"model": schemas.Failure}},
    )
    app.add_middleware(guards.Guard, host_names=host_names)
    for kind in (TcmsdError, RoutingError, RequestValidationError):
        app.add_exception_handler(kind, _as_failure)

    @app.get("/", include_in_schema=False)
    def page() -> Response:
        return static_file("index.html")

    @app.get("/static/{name}", include_in_schema=False)
    def static_file(name: str) -> Response:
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
            fields=list(model.fields),
            max_body_bytes=guards.MAX_BODY_BYTES,
            max_upload_bytes=guards.MAX_UPLOAD_BYTES,
        )

    @app.post("/api/predict")
    def predict(body: schemas.PredictBody) -> Prediction:
        """Ranked syndromes with their evidence, as `tcmsd predict --json` gives them."""
        with using_the_model():
            return model.predict([body.to_record(model)], body.top_k)[0]

    @app.post("/api/consult", response_model=schemas.Consulted)
    def consult(body: schemas.ConsultBody) -> dict[str, Any]:
        """The prediction, the findings, what is unsettled, and the next question."""
        with using_the_model():
            consultation = Consultation(body.to_record(model), model, body.top_k)
            if body.answer is not None:
                consultation.answer(body.answer)
        summary = consultation.summary
        labels = (ranked.syndrome for ranked in summary.predictions)
        entries = {label: entry for label in labels if (entry := model.syndromes[label])}
        extras = {"text_field": model.text_field, "entries": entries, "transcript": consultation.transcript}
        return summary.to_dict() | extras

    @app.post("/api/lookup")
    def lookup(body: schemas.LookupBody) -> schemas.Matches:
        """Entries of the knowledge base, by name, alias, code or findings. An empty query gives all."""
        with using_the_model():
            return schemas.Matches(syndromes=look_up(model.knowledge, body.query))

    @app.post(guards.UPLOADS + "{job}", response_class=Response, openapi_extra=UPLOAD_SCHEMA)
    async def files(
        job: Literal["predict", "normalize"],
        options: Annotated[schemas.FileOptions, Query()],
        request: Request,
    ) -> Response:
        """The body is a table's bytes. It comes back with predictions, or with normalized labels."""
        return await uploads.convert(request, {"job": job, **options.model_dump()})

    return app


async def _as_failure(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        # Pydantic's own report repeats the input.
        first = error.errors()[0]
        where = ".".join(part[:40] for part in first["loc"] if isinstance(part, str))
        remedy = "send a JSON object as application/json" if where == "body" else "see /api/openapi.json"
        return guards.failure(422, f"{where!a}: {first['msg']}; {remedy}.")
    if isinstance(error, RoutingError):
        routing = error.status_code in (404, 405)
        reason = f"{error.detail}; /api/openapi.json lists the routes." if routing else error.detail
        response = guards.failure(error.status_code, reason)
        response.headers.update(error.headers or {})
        return response
    return guards.failure(422, str(error))
