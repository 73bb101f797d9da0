#include "phi/backends/cpu/context.h"

#include <utility>

#include "phi/backends/cpu/caching_allocator.h"

namespace phi {

CPUContext::CPUContext(std::shared_ptr<Allocator> allocator,
                       std::shared_ptr<ThreadPool> thread_pool,
                       std::shared_ptr<Generator> generator)
    : allocator_(std::move(allocator)),
      thread_pool_(std::move(thread_pool)),
      generator_(std::move(generator)) {
  if (!allocator_) allocator_ = default_allocator();
  if (!thread_pool_) thread_pool_ = default_thread_pool();
  if (!generator_) generator_ = std::make_shared<Generator>();
  inline_bytes_ = allocator_ == default_allocator() ? Storage::kInlineBytes : 0;
}

void CPUContext::Alloc(DenseTensor* tensor) const {
  if (tensor->initialized()) return;
  if (tensor->dtype() == DataType::UNDEFINED) Fail("a tensor needs a dtype, and it is undefined");
  if (!tensor->meta().dims.is_concrete()) {
    Fail("a tensor of shape ", tensor->meta().dims, " needs its sizes before it is allocated");
  }
  const int64_t numel = tensor->dims().numel();
  tensor->SetStorage(NewStorage(numel, SizeOf(tensor->dtype())), numel);
}

DenseTensor CPUContext::Empty(const Shape& dims, DataType dtype) const {
  DenseTensor tensor(dims, dtype);
  Alloc(&tensor);
  return tensor;
}

}  // namespace phi
