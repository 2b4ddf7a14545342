"""For WSGI servers that want an object. The STUD_TRAINER_* variables configure it."""

from trainer.web import create_app
from trainer.web.request_log import log_to_standard_error

log_to_standard_error()
application = create_app()
