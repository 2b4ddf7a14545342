"""Stud Trainer. The public Python surface is `trainer.web.create_app`; the rest is internal."""
