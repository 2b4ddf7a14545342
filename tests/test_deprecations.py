import warnings

import pytest


@pytest.mark.parametrize("category", [DeprecationWarning, PendingDeprecationWarning])
def test_a_deprecated_call_in_our_code_fails_its_test(category):
    def deprecated():
        warnings.warn("going away", category, stacklevel=2)

    with pytest.raises(category):
        exec("deprecated()", {"__name__": "trainer.store.checking", "deprecated": deprecated})
