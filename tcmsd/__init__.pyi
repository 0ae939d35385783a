from .audits.audit import audit as audit
from .audits.extraction import extract as extract
from .consult.consultation import Consultation as Consultation
from .datasets.splitting import split as split
from .errors import TcmsdError as TcmsdError
from .evaluation.evaluate import cross_validate as cross_validate
from .evaluation.evaluate import evaluate as evaluate
from .inquiry.base import Inquirer as Inquirer
from .inquiry.dialogues import Answer as Answer
from .inquiry.methods import load_inquirer as load_inquirer
from .inquiry.run import diagnose as diagnose
from .labels.normalize import normalize as normalize
from .models.base import SyndromeModel as SyndromeModel
from .models.estimator import SyndromeClassifier as SyndromeClassifier
from .models.methods import load as load
from .models.methods import train as train
from .pretraining.run import pretrain as pretrain
from .records.reader import read_records as read_records
from .records.record import Record as Record
from .records.results import to_table as to_table
from .records.writer import write_records as write_records
from .reproduction.reproduce import reproduce as reproduce
from .resources import fetch as fetch
from .retrieval.search import search as search
from .tables.options import ReadOptions as ReadOptions
from .web.server import serve as serve

__version__: str
