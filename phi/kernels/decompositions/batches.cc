#include "phi/kernels/decompositions/batches.h"

#include <algorithm>

#include "phi/kernel.h"
#include "phi/kernels/cpu/batch.h"

namespace phi::linalg {
namespace {

Shape BatchDims(const Input& input) {
  return input.tensor->dims().slice(0, input.tensor->rank() - input.item_rank);
}

Matrix Read(const Input& input, int64_t offset) {
  const DenseTensor& x = *input.tensor;
  Matrix item(input.item_rank > 0 ? x.dims()[x.rank() - input.item_rank] : 1,
              input.item_rank > 1 ? x.dims().back() : 1);
  if (item.size() > 0) {
    cpu::ConvertElements(item.data(), DataType::FLOAT64, x.bytes() + offset * SizeOf(x.dtype()),
                         x.dtype(), item.size());
  }
  return item;
}

void Write(const Matrix& item, int64_t position, DenseTensor* out) {
  if (out == nullptr || out->numel() == 0) return;
  cpu::ConvertElements(out->bytes() + position * item.size() * SizeOf(out->dtype()), out->dtype(),
                       item.data(), DataType::FLOAT64, item.size());
}

}  // namespace

void MapItems(const CPUContext& ctx, std::initializer_list<Input> inputs,
              std::initializer_list<DenseTensor*> outputs,
              FunctionRef<Items(const Items&)> function) {
  constexpr int64_t kElementsPerTask = 256;
  const auto is_idle = [](const DenseTensor* out) { return out == nullptr || out->numel() == 0; };
  if (std::ranges::all_of(outputs, is_idle)) return;
  Shape batch;
  for (const Input& input : inputs) batch = Broadcast(Dims(batch), Dims(BatchDims(input))).sizes();
  std::vector<cpu::BatchOffsets> offsets;
  offsets.reserve(inputs.size());
  for (const Input& input : inputs) {
    offsets.emplace_back(batch, BatchDims(input), input.tensor->strides());
  }
  const Input& first = *inputs.begin();
  const int64_t item_size = first.tensor->numel() / BatchDims(first).numel();

  const auto map = [&](int64_t position) {
    Items items(inputs.size());
    for (size_t i = 0; i < items.size(); ++i)
      items[i] = Read(inputs.begin()[i], offsets[i][position]);
    const Items results = function(items);
    for (size_t i = 0; i < outputs.size(); ++i) Write(results[i], position, outputs.begin()[i]);
  };
  const int64_t grain = CeilDiv(kElementsPerTask, item_size + 16);
  parallel_for(ctx, batch.numel(), grain, [&](int64_t begin, int64_t end) {
    for (int64_t position = begin; position < end; ++position) {
      try {
        map(position);
      } catch (const Error& error) {
        if (batch.empty()) throw;
        Fail(error.what(), ", in item ", position, " of the batch");
      }
    }
  });
}

}  // namespace phi::linalg
