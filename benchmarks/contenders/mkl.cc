// MKL's inspector-executor interface, told to expect many calls. It writes into the caller's
// memory.

#include <mkl_spblas.h>

#include <memory>
#include <stdexcept>
#include <string>

#include "contender.h"

namespace bench {
namespace {

constexpr int kExpectedCalls = 1000000;
constexpr auto kPlain = SPARSE_OPERATION_NON_TRANSPOSE;
constexpr auto kRowMajor = SPARSE_LAYOUT_ROW_MAJOR;
constexpr matrix_descr kGeneral = {SPARSE_MATRIX_TYPE_GENERAL, SPARSE_FILL_MODE_FULL,
                                   SPARSE_DIAG_NON_UNIT};

void Check(sparse_status_t status) {
  if (status != SPARSE_STATUS_SUCCESS)
    throw std::runtime_error("MKL status " + std::to_string(status));
}

}  // namespace

Work PrepareProduct(const Product& p) {
  sparse_matrix_t created = nullptr;
  Check(mkl_sparse_s_create_csr(&created, SPARSE_INDEX_BASE_ZERO, p.rows, p.columns, p.crows.data(),
                                p.crows.data() + 1, p.cols.data(), p.values.data()));
  const std::shared_ptr<sparse_matrix> a(created, mkl_sparse_destroy);
  const auto optimise = [a, p] {
    Check(p.width == 1 ? mkl_sparse_set_mv_hint(a.get(), kPlain, kGeneral, kExpectedCalls)
                       : mkl_sparse_set_mm_hint(a.get(), kPlain, kGeneral, kRowMajor, p.width,
                                                kExpectedCalls));
    Check(mkl_sparse_optimize(a.get()));
  };
  const auto run = [a, p](int64_t count) {
    for (; count > 0; --count) {
      Check(p.width == 1
                ? mkl_sparse_s_mv(kPlain, 1, a.get(), kGeneral, p.dense.data(), 0, p.out.data())
                : mkl_sparse_s_mm(kPlain, 1, a.get(), kGeneral, kRowMajor, p.dense.data(), p.width,
                                  p.width, 0, p.out.data(), p.width));
    }
  };
  return {optimise, run, [run] { run(1); }};
}

Work PrepareSampled(const Product& /*product*/, std::span<float> /*left*/) { return {}; }

Work PrepareAdd(std::span<float> /*x*/, std::span<float> /*y*/, std::span<float> /*out*/) {
  return {};
}

}  // namespace bench
