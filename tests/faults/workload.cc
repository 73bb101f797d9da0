#include "tests/faults/workload.h"

#include "phi/phi.h"
#include "tests/samples.h"

namespace phi::test {
namespace {

constexpr int64_t kWidth = 16;

// Three entries in each row, out of order.
Tensor Graph(int64_t rows) {
  std::vector<int64_t> indices(6 * rows);
  for (int64_t i = 0; i < 3 * rows; ++i) {
    indices[i] = i % rows;
    indices[3 * rows + i] = (7 * i + i / rows) % rows;
  }
  return sparse::sparse_coo_tensor(Noise({3 * rows}), tensor(indices, {2, 3 * rows}), {rows, rows});
}

Plan Layer(const Tensor& a, const Tensor& w) {
  Program program;
  const Tensor x = program.input("x", {"rows", kWidth}, FLOAT32);
  const ProgramScope scope(program);
  const Tensor y = relu(sparse::matmul(a, matmul(x, w)) * x + 1);
  return program.compile(program.gradients(sum(y), {w}));
}

}  // namespace

std::vector<Job> Workload(int64_t rows) {
  const Tensor x = Noise({rows, kWidth});
  const Tensor w = Noise({kWidth, kWidth});
  const Tensor v = Noise({rows});
  const Tensor small = Noise({8});
  const Tensor coo = Graph(rows);
  const Tensor a = sparse::to_sparse_csr(coo);
  const Tensor ragged = x.with_lod(LoD({{0, 1, 1, rows}}));
  const Tensor image = reshape(x, {1, 4, rows, 4});
  const Tensor filter = reshape(w, {16, 4, 2, 2});
  const Plan plan = Layer(a, w);
  return {
      {"small", [=] { return relu(small + small); }},
      {"broadcast", [=] { return cast(x, FLOAT16) + reshape(v, {rows, 1}); }},
      {"overlapping target",
       [=] {
         Tensor y = w.clone();
         return add_out(y, y, transpose(y, {1, 0}));
       }},
      {"reduction", [=] { return sum(softmax(x), {0}); }},
      {"lists", [=] { return concat(split_with_num(x, 4, 1), 0); }},
      {"sort", [=] { return std::get<0>(argsort(v)); }},
      {"random", [=] { return uniform({rows}, FLOAT32, 0, 1, /*seed=*/7); }},
      {"convolution", [=] { return conv2d(image, filter); }},
      {"decomposition", [=] { return inverse(w); }},
      {"sequences",
       [=] { return sequence_softmax(sum(ragged, {1}, FLOAT32, true).with_lod(ragged.lod())); }},
      {"conversion", [=] { return sparse::values(sparse::to_sparse_csr(coo)); }},
      {"vector product", [=] { return sparse::mv(a, v); }},
      {"sparse product",
       [=] { return sparse::values(sparse::matmul(a, sparse::transpose(a, {1, 0}))); }},
      {"released caches",
       [=] {
         a.release_caches();
         return sparse::matmul(a, x);
       }},
      {"pullback", [=] { return vjp("sparse.matmul", {{a}, {x}}).pullback({{x}})[1][0]; }},
      {"plan", [=] { return plan.run({{"x", x}})[0]; }},
      {"compiling", [=] { return Layer(a, w).run({{"x", x}})[0]; }},
  };
}

}  // namespace phi::test
