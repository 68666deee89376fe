"""Answer the calls of web/page/python.js."""

import inspect
import json
import traceback
from collections.abc import Callable, Iterable
from pkgutil import resolve_name
from typing import Any


def dispatch(target: str, keywords: str, files: Iterable[Any], report: Callable[[str], None]) -> str:
    """Call "module:function", and give its value or its exception as JSON.

    A function with a `progress` parameter is handed a function that sends any JSON to the page at once.
    """
    try:
        function = resolve_name(target)
        arguments = json.loads(keywords) | {name: content.to_bytes() for name, content in files}
        if "progress" in inspect.signature(function).parameters:
            arguments["progress"] = lambda message: report(_as_json(message))
        return _as_json({"value": function(**arguments)})
    except Exception as error:
        details = {"type": type(error).__name__, "message": str(error), "traceback": traceback.format_exc()}
        return _as_json({"error": details})


def _as_json(value: Any) -> str:
    return json.dumps(value, allow_nan=False, default=lambda from_numpy: from_numpy.tolist())
