"""The pages. Each module here that has a `router` adds its routes."""

from importlib import import_module
from pkgutil import iter_modules

from fastapi import APIRouter


def all_routes() -> APIRouter:
    routes = APIRouter(include_in_schema=False)
    for module in iter_modules(__path__):
        if router := getattr(import_module(f"{__name__}.{module.name}"), "router", None):
            routes.include_router(router)
    return routes
