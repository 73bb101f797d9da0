#include "python/extension/pattern.h"

#include <nanobind/stl/vector.h>

#include <algorithm>
#include <atomic>
#include <cstring>
#include <memory>
#include <utility>
#include <vector>

#include "phi/api/context.h"
#include "phi/api/registry.h"
#include "phi/backends/cpu/parallel.h"
#include "python/extension/gil.h"

namespace phi::python {
namespace {

struct BarePattern {
  std::shared_ptr<const SparsePattern> pattern;
};

bool SameOnCpu(const DenseTensor& x, const DenseTensor& y) {
  constexpr int64_t kGrainBytes = 1 << 17;
  std::atomic<bool> same = true;
  parallel_for(Context::current().cpu(), x.numel() * SizeOf(x.dtype()), kGrainBytes,
               [&](int64_t begin, int64_t end) {
                 if (std::memcmp(x.bytes() + begin, y.bytes() + begin, end - begin) != 0) {
                   same = false;
                 }
               });
  return same;
}

bool SameIndices(const DenseTensor& own, const Tensor& given) {
  if (given.shape() != own.dims() || given.dtype() != own.dtype() || given.place() != own.place()) {
    return false;
  }
  if (!own.place().is_gpu()) return SameOnCpu(own, given.contiguous().as<DenseTensor>());
  const TensorLists differences = find_op("not_equal").call({{Tensor(own)}, {given}});
  return find_op("sum").call(differences)[0][0].to_vector<int64_t>()[0] == 0;
}

bool Describes(const BarePattern& self, const std::vector<int64_t>& shape,
               const std::vector<Tensor>& indices) {
  const SparsePattern& pattern = *self.pattern;
  if (!std::ranges::equal(pattern.dims(), shape)) return false;
  if (pattern.format() == Format::COO) {
    const auto& coo = static_cast<const CooPattern&>(pattern);
    return indices.size() == 1 && SameIndices(coo.indices(), indices[0]);
  }
  const auto& csr = static_cast<const CsrPattern&>(pattern);
  return indices.size() == 2 && SameIndices(csr.crows(), indices[0]) &&
         SameIndices(csr.cols(), indices[1]);
}

Tensor OnPattern(const BarePattern& self, const Tensor& values) {
  const auto fill = [&](auto sparse) {
    sparse.SetEntries(self.pattern, values.contiguous().as<DenseTensor>());
    return Tensor(std::move(sparse));
  };
  return self.pattern->format() == Format::COO ? fill(SparseCooTensor()) : fill(SparseCsrTensor());
}

}  // namespace

void BindPattern(nb::module_& module) {
  nb::class_<BarePattern>(module, "Pattern", "That of a sparse tensor, with its caches.")
      .def(nb::new_([](const Tensor& x) { return BarePattern{x.sparse().meta().pattern}; }))
      .def("describes", &Describes, nb::call_guard<ReleasedGil>(),
           "Whether it has these sizes of sparse axes, and these index tensors.")
      .def("with_values", &OnPattern);
}

}  // namespace phi::python
