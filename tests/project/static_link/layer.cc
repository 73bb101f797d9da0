#include "layer.h"

#include <own/api.h>
#include <phi/phi.h>

std::vector<float> Layer(const std::vector<float>& values) {
  const phi::Tensor a = phi::sparse::to_sparse_csr(phi::tensor<float>({0, 2, 1, 0}, {2, 2}));
  const phi::Tensor x = phi::tensor(values);
  return phi::sparse::mv(a, own::square_plus(x, phi::add(x, x))).to_vector<float>();
}
