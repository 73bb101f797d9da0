"""The registry's ops as Python functions."""

import inspect
import keyword

from phiops import _core
from phiops._by_name import schema


def under(prefix: str, *, module: str) -> dict[str, _core.Function]:
    """By name, the functions of the ops that are registered as `prefix.name`."""
    functions = {}
    op_names = dict.fromkeys(_core.op_names())
    for op_name in op_names:
        scope, _, name = op_name.rpartition(".")
        if scope != prefix:
            continue
        op = schema(op_name)
        forms = {identifier(name): (False, op.doc)}
        updated = ", ".join(filter(None, (output.inplace_argument for output in op.outputs)))
        if updated and not name.endswith("_"):
            forms[f"{name}_"] = (True, f"`{name}` in place: the result goes into {updated}.")
        for form, (in_place, doc) in forms.items():
            twin = f"{op_name}_with_numbers"
            with_numbers = twin if twin in op_names and not in_place else ""
            function = functions[form] = _core.function(op_name, in_place, with_numbers)
            vars(function).update(__name__=form, __qualname__=form, __module__=module, __doc__=doc)
    return functions


def signature(op_name: str, in_place: bool) -> inspect.Signature:
    args = schema(op_name).args
    # Python cannot show a default before an argument that has none, though a call may use it.
    last_needed = max((i for i, arg in enumerate(args) if not arg.is_optional), default=-1)
    parameters = [
        inspect.Parameter(
            identifier(arg.name),
            inspect.Parameter.POSITIONAL_OR_KEYWORD,
            default=arg.default if i > last_needed else inspect.Parameter.empty,
        )
        for i, arg in enumerate(args)
    ]
    if not in_place and all(arg.name != "out" for arg in args):
        parameters.append(inspect.Parameter("out", inspect.Parameter.KEYWORD_ONLY, default=None))
    return inspect.Signature(parameters)


def identifier(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name
