"""The application: what people can do. Pages and commands call it, and only it opens transactions.

A service takes a `Context`, the `Visitor` it acts for, and plain values. It returns a result, or
raises `InputError`, `NotFound` or `NotSaved`.
"""
