// The product of matrices whose rows are spread over the ranks. Dense rows travel while each rank
// works on the entries that need none of them.

#include <string>

#include "phi/api/context.h"
#include "phi/distributed/add_product.h"
#include "phi/distributed/product_plan.h"
#include "phi/distributed/rings.h"
#include "phi/distributed/rules.h"
#include "phi/distributed/transport.h"
#include "phi/kernel.h"
#include "phi/ops/arithmetic.h"
#include "phi/ops/creation.h"
#include "phi/ops/indexing.h"
#include "phi/ops/scatter.h"
#include "phi/ops/shape.h"
#include "phi/ops/sparse/access.h"
#include "phi/ops/sparse/products.h"
#include "phi/program/program.h"

namespace phi::distributed::sparse {

void PartitionedMatmulInferMeta(const MetaTensor& x, const MetaTensor& y, int ring_id,
                                MetaTensor* out) {
  RequireRank(x, 2);
  RequireRank(y, 1, 2);
  if (world_size(ring_id) == 1) {
    Unify(x.dims()[1], y.dims()[0], "y must have as many rows as x has columns");
  }
  Dims dims = y.dims();
  dims.set(0, x.dims()[0]);
  out->set_dims(dims);
  out->set_dtype(CommonDtype(x, y));
  RequireFloat32Or64(*out);
}

void PartitionedMatmulGradInferMeta(const MetaTensor& x, const MetaTensor& y,
                                    const MetaTensor& out_grad, int ring_id, MetaTensor* x_grad,
                                    MetaTensor* y_grad) {
  DenseTensorMeta meta;
  MetaTensor out(&meta, "out");
  PartitionedMatmulInferMeta(x, y, ring_id, &out);
  Unify(out.dims(), out_grad.dims(), "out_grad must have the shape of the product");
  x_grad->share_meta(x);
  y_grad->share_meta(y);
}

namespace {

// What all ranks must have in common.
std::string Described(const SparseCsrTensor& x, const DenseTensor& y) {
  const Shape row = y.dims().slice(std::min(1, y.rank()), y.rank());
  return Concat(" on ", x.dims().back(), " columns and rows of ", y.dtype(), ' ', row);
}

class Borrowing {
 public:
  Borrowing(Ring& ring, const Tensor& lent, const std::vector<int64_t>& lent_offsets,
            const std::vector<int64_t>& borrowed_offsets)
      : ring_(ring),
        place_(lent.place()),
        exchange_(ring, lent.to(CPUPlace()), lent_offsets, borrowed_offsets) {}

  /// Of the rows of y that the remote entries meet.
  Borrowing(Ring& ring, const ProductPlan& plan, const Tensor& y)
      : Borrowing(ring, gather(y, plan.lent_rows), plan.lent_offsets, plan.borrowed_offsets) {}

  Tensor Finish() {
    const Tensor rows = exchange_.Finish();
    ring_.received_bytes += rows.numel() * SizeOf(rows.dtype());
    return rows.to(place_);
  }

 private:
  Ring& ring_;
  Place place_;
  transport::Exchange exchange_;
};

template <typename T>
void AddProductOnCpu(const SparseCsrTensor& x, const Tensor& y, Tensor& out) {
  constexpr int64_t kGrain = 1 << 15;  // Multiply-adds.
  const int64_t rows = x.dims()[0];
  const int64_t width = out.numel() / rows;
  const int64_t grain = CeilDiv(kGrain, CeilDiv(x.nnz() * width, rows));
  VisitIndexType(x.index_dtype(), [&]<typename Index>(Index) {
    const AddedProduct<T, Index> product{x.crows().data<Index>(), x.cols().data<Index>(),
                                         x.values().data<T>(),    y.data<T>(),
                                         out.data<T>(),           width};
    parallel_for(Context::current().cpu(), rows, grain, [&](int64_t begin, int64_t end) {
      VisitIsa([&](auto isa) { AddProduct<isa>(product, begin, end); });
    });
  });
}

void AddProductTo(Tensor& out, const Tensor& x, const Tensor& y) {
  if (x.nnz() == 0 || out.numel() == 0) return;
  // With long rows, the tiles of the plain product save more than another pass over `out` costs.
  constexpr int64_t kLongRow = 48;
  if (out.place().is_gpu() || x.nnz() >= kLongRow * x.shape()[0]) {
    add_(out, phi::sparse::matmul(x, y));
  } else if (out.dtype() == DataType::FLOAT32) {
    AddProductOnCpu<float>(x.as<SparseCsrTensor>(), y, out);
  } else {
    AddProductOnCpu<double>(x.as<SparseCsrTensor>(), y, out);
  }
}

void Multiply(const SparseCsrTensor& x, const DenseTensor& y, int ring_id, DenseTensor* out) {
  const EagerScope eager;
  const std::shared_ptr<Ring> ring = Ring::Find(ring_id);
  DenseTensorMeta meta;
  ring->Agree("sparse.matmul" + Described(x, y), [&] {
    MetaTensor inferred(&meta, "out");
    PartitionedMatmulInferMeta({x.meta(), "x"}, {y.meta(), "y"}, ring_id, &inferred);
  });
  Tensor result;
  if (ring->size() == 1) {
    result = phi::sparse::matmul(Tensor(x), Tensor(y));
  } else {
    const auto plan = PlanProduct(*ring, x.pattern(), y.dims()[0]);
    Borrowing borrowing(*ring, *plan, Tensor(y));
    result = phi::sparse::matmul(plan->local.Of(x), Tensor(y));
    AddProductTo(result, plan->remote.Of(x), borrowing.Finish());
  }
  *out = result.as<DenseTensor>();
}

// What this rank's entries give to other ranks' rows goes back the way that those came.
Tensor GradientOfDense(Ring& ring, const ProductPlan& plan, const SparseCsrTensor& x,
                       const Tensor& out_grad) {
  Borrowing returning(ring, phi::sparse::matmul(plan.remote.Of(x), out_grad, /*transpose_x=*/true),
                      plan.borrowed_offsets, plan.lent_offsets);
  const Tensor own = phi::sparse::matmul(plan.local.Of(x), out_grad, /*transpose_x=*/true);
  const Tensor returned = returning.Finish();
  return returned.numel() == 0 ? own : index_add(own, plan.lent_rows, returned);
}

Tensor GradientOfValues(Ring& ring, const ProductPlan& plan, const SparseCsrTensor& x,
                        const Tensor& y, const Tensor& out_grad) {
  const auto as_matrix = [](const Tensor& t) { return t.rank() == 2 ? t : unsqueeze(t, {1}); };
  const auto put = [&](const Tensor& values, const Part& part, const Tensor& rows) {
    const Tensor found = phi::sparse::masked_matmul(as_matrix(out_grad), as_matrix(rows),
                                                    part.Of(x), false, /*transpose_y=*/true);
    return scatter(values, part.positions, phi::sparse::values(found));
  };
  Borrowing borrowing(ring, plan, y);
  const Tensor values = put(zeros({x.nnz()}, x.dtype(), x.place()), plan.local, y);
  return put(values, plan.remote, borrowing.Finish());
}

void Differentiate(const SparseCsrTensor& x, const DenseTensor& y, const DenseTensor& out_grad,
                   int ring_id, SparseCsrTensor* x_grad, DenseTensor* y_grad) {
  const EagerScope eager;
  const std::shared_ptr<Ring> ring = Ring::Find(ring_id);
  const char* wanted = x_grad == nullptr ? "y" : y_grad == nullptr ? "x" : "x and y";
  ring->Agree(Concat("sparse.matmul_grad of ", wanted, Described(x, y)), [&] {
    SparseTensorMeta x_meta(Format::CSR);
    DenseTensorMeta y_meta;
    MetaTensor of_x(&x_meta, "x_grad");
    MetaTensor of_y(&y_meta, "y_grad");
    PartitionedMatmulGradInferMeta({x.meta(), "x"}, {y.meta(), "y"}, {out_grad.meta(), "out_grad"},
                                   ring_id, &of_x, &of_y);
  });
  const auto plan = PlanProduct(*ring, x.pattern(), y.dims()[0]);
  if (y_grad != nullptr) {
    *y_grad = GradientOfDense(*ring, *plan, x, Tensor(out_grad)).as<DenseTensor>();
  }
  if (x_grad != nullptr) {
    const Tensor values = GradientOfValues(*ring, *plan, x, Tensor(y), Tensor(out_grad));
    x_grad->SetEntries(x.meta().pattern, values.as<DenseTensor>());
  }
}

}  // namespace

template <typename T, typename DeviceContext>
void PartitionedMatmulKernel(const DeviceContext& /*ctx*/, const SparseCsrTensor& x,
                             const DenseTensor& y, int ring_id, DenseTensor* out) {
  Multiply(x, y, ring_id, out);
}

template <typename T, typename DeviceContext>
void PartitionedMatmulGradKernel(const DeviceContext& /*ctx*/, const SparseCsrTensor& x,
                                 const DenseTensor& y, const DenseTensor& out_grad, int ring_id,
                                 SparseCsrTensor* x_grad, DenseTensor* y_grad) {
  Differentiate(x, y, out_grad, ring_id, x_grad, y_grad);
}

}  // namespace phi::distributed::sparse
