// Eigen, built for this processor and with OpenMP. It writes into the caller's memory.

#include <Eigen/SparseCore>

#include "contender.h"

namespace bench {

Work PrepareProduct(const Product& p) {
  using Dense = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  const auto run = [p](int64_t count) {
    const Eigen::Map<const Eigen::SparseMatrix<float, Eigen::RowMajor>> a(
        p.rows, p.columns, std::ssize(p.values), p.crows.data(), p.cols.data(), p.values.data());
    for (; count > 0; --count) {
      if (p.width == 1) {
        Eigen::VectorXf::Map(p.out.data(), p.rows).noalias() =
            a * Eigen::VectorXf::Map(p.dense.data(), p.columns);
      } else {
        Dense::Map(p.out.data(), p.rows, p.width).noalias() =
            a * Dense::Map(p.dense.data(), p.columns, p.width);
      }
    }
  };
  return {nullptr, run, [run] { run(1); }};
}

Work PrepareSampled(const Product& /*product*/, std::span<float> /*left*/) { return {}; }

Work PrepareAdd(std::span<float> /*x*/, std::span<float> /*y*/, std::span<float> /*out*/) {
  return {};
}

}  // namespace bench
