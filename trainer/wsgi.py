"""For WSGI servers that want an object. The STUD_TRAINER_* variables configure it."""

from trainer.web import create_app

application = create_app()
