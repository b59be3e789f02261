"""Importing the app on a device, where that is most of the wait for a table."""

import gc
import sys
from functools import cache
from importlib import import_module
from typing import Any


@cache
def the_worker(root: str, pause: float) -> Any:
    """A launch from a snapshot finds it made."""
    # Collecting garbage among the imports would find none, and takes a good part of their time.
    gc.disable()
    _import_fastapi()
    worker = import_module("rainbowcards.offline.worker").Worker(root, pause)
    gc.freeze()
    gc.enable()
    return worker


def _import_fastapi() -> None:
    """It would build validators for all of OpenAPI, which no page uses. Each is built on first use instead."""
    model = import_module("pydantic").BaseModel
    # The build leaves this out, and FastAPI would search for it again for every field.
    sys.modules["pydantic.v1"] = None  # type: ignore[assignment]
    rebuild, config = vars(model)["model_rebuild"], model.model_config

    def only_when_needed(cls: Any, /, **how: Any) -> Any:
        """FastAPI asks with no arguments, and Pydantic, when a model is used, with some."""
        return rebuild.__func__(cls, **how) if how else None

    model.model_rebuild, model.model_config = classmethod(only_when_needed), {**config, "defer_build": True}
    try:
        import_module("fastapi")
    finally:
        model.model_rebuild, model.model_config = rebuild, config
