import pytest

from trainer.play.decisions import values_at


@pytest.fixture(autouse=True)
def _each_spot_valued_once(monkeypatch):
    """These tests import the same hands over and over, and later streets are slow to value."""
    monkeypatch.setattr("trainer.own_hands.grading.estimate", values_at)
