// libtorch in inference mode, with int32 indices. Products write into the caller's memory, which
// spares it the page faults of a new result; `add` and the sampled product allocate, as phi's do.

#include <ATen/ops/add.h>
#include <ATen/ops/addmm.h>
#include <ATen/ops/addmv.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/sparse_csr_tensor.h>
#include <ATen/ops/sparse_sampled_addmm.h>
#include <c10/core/InferenceMode.h>

#include "contender.h"

namespace bench {
namespace {

const c10::InferenceMode kInferenceMode;

template <typename T>
at::Tensor Borrow(std::span<T> array) {
  return at::from_blob(array.data(), {std::ssize(array)}, at::dtype<T>());
}

// Every process would say that CSR is in beta.
struct Silence : c10::WarningHandler {
  void process(const c10::Warning& /*warning*/) override {}
};

at::Tensor MatrixOf(const Product& p) {
  Silence silence;
  const c10::WarningUtils::WarningHandlerGuard guard(&silence);
  return at::sparse_csr_tensor(Borrow(p.crows), Borrow(p.cols), Borrow(p.values),
                               {p.rows, p.columns}, at::dtype<float>().layout(at::kSparseCsr));
}

}  // namespace

Work PrepareProduct(const Product& p) {
  const at::Tensor a = MatrixOf(p);
  const at::Tensor x = p.width == 1 ? Borrow(p.dense) : Borrow(p.dense).view({-1, p.width});
  const at::Tensor target = p.width == 1 ? Borrow(p.out) : Borrow(p.out).view({-1, p.width});
  const auto run = [a, x, target](int64_t count) {
    for (at::Tensor out = target; count > 0; --count) {
      x.dim() == 1 ? at::addmv_out(out, out, a, x, 0, 1) : at::addmm_out(out, out, a, x, 0, 1);
    }
  };
  return {nullptr, run, [run] { run(1); }};
}

Work PrepareSampled(const Product& p, std::span<float> left) {
  const at::Tensor x = Borrow(left).view({-1, p.width});
  const at::Tensor y = Borrow(p.dense).view({-1, p.width}).t();
  const auto sample = [x, y, mask = MatrixOf(p)] {
    return at::sparse_sampled_addmm(mask, x, y, 0, 1);
  };
  const auto run = [sample](int64_t count) {
    for (; count > 0; --count) sample();
  };
  return {nullptr, run, [sample, p] { Borrow(p.out).copy_(sample().values()); }};
}

Work PrepareAdd(std::span<float> x, std::span<float> y, std::span<float> out) {
  const at::Tensor a = Borrow(x);
  const at::Tensor b = Borrow(y);
  const auto run = [a, b](int64_t count) {
    for (; count > 0; --count) at::add(a, b);
  };
  return {nullptr, run, [a, b, out] { Borrow(out).copy_(at::add(a, b)); }};
}

}  // namespace bench
