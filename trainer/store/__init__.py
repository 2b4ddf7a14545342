"""The only place with SQL: the database, its migrations, and one module per subject."""

import sys
from importlib import import_module

# sqlite-utils imports NumPy if it can, only to name column types that this schema never uses.
# Hiding it for that moment spares every command that needs no odds the time and the memory.
if "numpy" not in sys.modules:
    sys.modules["numpy"] = None  # type: ignore[assignment]
    try:
        import_module("sqlite_utils")
    finally:
        del sys.modules["numpy"]
