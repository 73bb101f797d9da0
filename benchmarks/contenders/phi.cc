// phi allocates its result on every call.

#include <phi/phi.h>

#include "contender.h"

namespace bench {
namespace {

template <typename T>
phi::Tensor Borrow(std::span<T> array, const phi::Shape& shape) {
  return phi::from_blob(array.data(), shape, phi::kDataTypeOf<T>);
}

template <typename T>
phi::Tensor Borrow(std::span<T> array) {
  return Borrow(array, {std::ssize(array)});
}

template <typename Op>
Work Repeat(Op op, std::span<float> out) {
  return {.optimise = nullptr,
          .run =
              [op](int64_t count) {
                for (; count > 0; --count) op();
              },
          .fetch =
              [op, out] {
                const phi::Tensor result(op().elements());
                Borrow(out, result.shape()).copy_(result);
              }};
}

phi::Tensor MatrixOf(const Product& p) {
  return phi::sparse::sparse_csr_tensor(Borrow(p.crows), Borrow(p.cols), Borrow(p.values),
                                        {p.rows, p.columns});
}

}  // namespace

Work PrepareProduct(const Product& p) {
  const phi::Tensor a = MatrixOf(p);
  if (p.width == 1)
    return Repeat([a, x = Borrow(p.dense)] { return phi::sparse::mv(a, x); }, p.out);
  const phi::Tensor x = Borrow(p.dense, {p.columns, p.width});
  return Repeat([a, x] { return phi::sparse::matmul(a, x); }, p.out);
}

Work PrepareSampled(const Product& p, std::span<float> left) {
  const phi::Tensor x = Borrow(left, {p.rows, p.width});
  const phi::Tensor y = phi::matrix_transpose(Borrow(p.dense, {p.columns, p.width}));
  return Repeat([x, y, mask = MatrixOf(p)] { return phi::sparse::masked_matmul(x, y, mask); },
                p.out);
}

Work PrepareAdd(std::span<float> x, std::span<float> y, std::span<float> out) {
  return Repeat([a = Borrow(x), b = Borrow(y)] { return phi::add(a, b); }, out);
}

}  // namespace bench
