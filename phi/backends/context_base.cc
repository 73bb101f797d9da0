#include "phi/backends/context_base.h"

#include "phi/core/allocation.h"

namespace phi {

ContextBase::ContextBase(Place place, std::shared_ptr<Allocator> allocator,
                         std::shared_ptr<Generator> generator, size_t inline_below)
    : place_(place),
      allocator_(std::move(allocator)),
      generator_(generator ? std::move(generator) : std::make_shared<Generator>()),
      inline_below_(inline_below) {}

void ContextBase::Alloc(DenseTensor* tensor) const {
  if (tensor->initialized()) return;
  if (tensor->dtype() == DataType::UNDEFINED) Fail("a tensor needs a dtype, and it is undefined");
  if (!tensor->meta().dims.is_concrete()) {
    Fail("a tensor of shape ", tensor->meta().dims, " needs its sizes before it is allocated");
  }
  const int64_t numel = tensor->dims().numel();
  if (numel == 0) RequireEmptyShapeFits(tensor->dims(), tensor->dtype());
  tensor->SetStorage(NewStorage(numel, SizeOf(tensor->dtype())), numel);
}

DenseTensor ContextBase::Empty(const Shape& dims, DataType dtype) const {
  DenseTensor tensor(dims, dtype);
  Alloc(&tensor);
  return tensor;
}

}  // namespace phi
