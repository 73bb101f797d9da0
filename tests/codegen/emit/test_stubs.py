import ast
import json

import pytest

from codegen.emit.stubs import stubs


def test_forms_and_defaults(gen):
    args = "(Tensor x, float lambda = 0.5, int[] axes, DataType dtype = DataType::INT8)"
    plain, in_place = stubs(gen.ops(gen.entry(args=args, invoke="relu(x)", inplace="(x -> out)")))
    attributes = ["lambda_: builtins.float", "axes: _Integers", "dtype: _DTypeLike = DType.int8"]
    assert plain.parameters == ["x: _TensorLike", *attributes, "*", "out: _Array | None = None"]
    assert (in_place.name, in_place.parameters) == ("f_", ["x: _Array", *attributes])


@pytest.mark.parametrize("text", ['""" + injected + """', "a backslash \\", "a\rb\x00\u202e 稀疏"])
def test_a_doc_stays_text(gen, text):
    (stub,) = stubs(gen.ops(gen.entry(formula="x", doc=json.dumps(text))))
    assert ast.literal_eval(stub.doc) == text
    assert stub.doc.isprintable()
