"""What finite differences cannot say: who gets the gradient where values tie."""

import pytest

import phiops as phi
from tests.ops.harness.running import to_phi


@pytest.mark.parametrize(
    ("include_self", "wanted"), [(True, ([6, 2], [2, 0, 2])), (False, ([6, 0], [3, 0, 3]))]
)
def test_ties_of_put_along_axis_share_the_gradient(include_self, wanted):
    given = to_phi([1.0, 4.0]), to_phi([1, 1, 1]), to_phi([4.0, 3.0, 4.0])
    _, pullback = phi.vjp("put_along_axis", *given, 0, "amax", include_self)
    arr_grad, _, values_grad = pullback(to_phi([6.0, 6.0]))
    assert (arr_grad.tolist(), values_grad.tolist()) == wanted


def test_ties_of_a_segment_share_the_gradient():
    _, pullback = phi.vjp("segment_pool", to_phi([4.0, 3.0, 4.0, 0.0]), to_phi([0, 0, 0, 2]), "MAX")
    assert pullback(to_phi([6.0, 5.0, 1.0]))[0].tolist() == [3, 0, 3, 1]
