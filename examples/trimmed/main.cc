// One layer of a graph network, in a program that carries only the ops for it.

#include <phi/phi.h>

#include <cstdio>

int main() try {
  const phi::Tensor crows = phi::tensor<int32_t>({0, 2, 3});
  const phi::Tensor cols = phi::tensor<int32_t>({0, 2, 1});
  const phi::Tensor graph =
      phi::sparse::sparse_csr_tensor(crows, cols, phi::tensor<float>({1, 2, 3}), {2, 3});
  const phi::Tensor features = phi::tensor<float>({1, -1, 2, -2, 3, -3}, {3, 2});
  const phi::Tensor bias = phi::tensor<float>({0, 6.5});

  const phi::Tensor out = phi::relu(phi::add(phi::sparse::matmul(graph, features), bias));
  for (const float value : out.to_vector<float>()) std::printf("%g\n", value);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
