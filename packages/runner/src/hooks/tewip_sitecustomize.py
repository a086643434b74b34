"""Copied onto PYTHONPATH as sitecustomize.py, so that every Python process of a run starts the tracer."""

import sys
from os.path import dirname

if sys.version_info >= (3, 6):
    from importlib.machinery import PathFinder
    from importlib.util import module_from_spec

    # The environment's own sitecustomize, which this one hides.
    hidden = PathFinder.find_spec("sitecustomize", [path for path in sys.path if path != dirname(__file__)])
    if hidden and hidden.loader:
        hidden.loader.exec_module(module_from_spec(hidden))

    import tewip_tracer  # noqa: F401
