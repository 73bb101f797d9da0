// The ops whose index has an element for each element that they read or write.

#include <string>
#include <vector>

#include "phi/kernel.h"
#include "phi/kernels/gather_picks.h"
#include "phi/kernels/indexing/offsets.h"
#include "phi/kernels/indexing/put.h"

namespace phi {
namespace {

using indexing::Along;

std::string DescribeBadElement(int64_t position, int64_t value, int64_t size) {
  return Concat("element ", position, " of the index is ", value, " and the axis has size ", size,
                "; an index must be in [", -size, ", ", size, ")");
}

std::string DescribeBadChoice(int64_t position, int64_t value, int64_t size) {
  return Concat("element ", position, " of index is ", value,
                "; it must be the number of an input, in [0, ", size, ")");
}

Along AlongAxis(const Shape& table, const DenseTensor& index, int listed_axis) {
  const int axis = NormalizeAxis(listed_axis, table.size());
  Along along{GatherPicks(table, index, axis, axis), {index.dims(), index.dtype()}, table.numel()};
  along.picks.describe_bad_value = DescribeBadElement;
  Shape& strides = along.lines.mutable_meta().strides = ContiguousStrides(table);
  strides[axis] = 0;
  return along;
}

// The leading axes make the parts, as far as `index` and `table` step through them alike.
indexing::Puts PutsAt(const DenseTensor& offsets, const Shape& table, const Shape& index,
                      int axis) {
  const int most = NormalizeAxis(axis, table.size());
  int lead = std::min(most, 1);
  while (lead < most && index[lead] == table[lead]) ++lead;
  return {.picks = indexing::PicksAt(offsets, table.numel(), 1),
          .num_parts = index.slice(0, lead).numel(),
          .part_rows = table.slice(lead, table.size()).numel()};
}

template <typename DeviceContext>
void PutAlong(const DeviceContext& ctx, const DenseTensor& index, const DenseTensor& values,
              int axis, indexing::Reduce reduce, bool includes_self, DenseTensor* table) {
  const DenseTensor offsets = OffsetsOf(ctx, AlongAxis(table->dims(), index, axis));
  Put(ctx, PutsAt(offsets, table->dims(), index.dims(), axis), reduce, includes_self,
      indexing::Expanded(ctx, values, index.dims()), table);
}

// The inputs of `multiplex`, one after the other, and the rows of them that `index` chooses.
class Stack {
 public:
  template <typename DeviceContext>
  Stack(const DeviceContext& ctx, int64_t size, const DenseTensor& input, const DenseTensor& index)
      : dims_(input.dims()), elements_(ctx.Empty({size, input.numel()}, input.dtype())) {
    const DenseTensor choices = index.Strided({1, index.numel()}, {index.numel(), 1});
    Along along = AlongAxis({size, dims_[0]}, choices, 0);
    along.picks.rule.lowest = 0;
    along.picks.describe_bad_value = DescribeBadChoice;
    offsets_ = OffsetsOf(ctx, along);
  }

  DenseTensor& elements() { return elements_; }

  DenseTensor input(int64_t number) const {
    return elements_.Strided(dims_, ContiguousStrides(dims_), number * dims_.numel());
  }

  Picks picks() const {
    const int64_t width = dims_.slice(1, dims_.size()).numel();
    return indexing::PicksAt(offsets_, elements_.dims()[0] * dims_[0], width);
  }

 private:
  Shape dims_;
  DenseTensor elements_;
  DenseTensor offsets_;
};

template <typename DeviceContext>
void Multiplex(const DeviceContext& ctx, const std::vector<const DenseTensor*>& inputs,
               const DenseTensor& index, DenseTensor* out) {
  Stack stack(ctx, std::ssize(inputs), *inputs[0], index);
  for (int64_t i = 0; i < std::ssize(inputs); ++i) {
    DenseTensor place = stack.input(i);
    Copy(ctx, *inputs[i], &place);
  }
  CopyPicks(ctx, stack.picks(), stack.elements(), out);
}

template <typename DeviceContext>
void Demultiplex(const DeviceContext& ctx, const DenseTensor& index, const DenseTensor& rows,
                 const std::vector<DenseTensor*>& outs) {
  Stack stack(ctx, std::ssize(outs), *outs[0], index);
  Fill(ctx, 0, &stack.elements());
  indexing::WritePicks(ctx, {stack.picks()}, rows, &stack.elements());
  for (int64_t i = 0; i < std::ssize(outs); ++i) Copy(ctx, stack.input(i), outs[i]);
}

}  // namespace

template <typename T, typename DeviceContext>
void TakeAlongAxisKernel(const DeviceContext& ctx, const DenseTensor& arr,
                         const DenseTensor& indices, int axis, DenseTensor* out) {
  TakeAlong(ctx, AlongAxis(arr.dims(), indices, axis), arr, out);
}

template <typename T, typename DeviceContext>
void TakeAlongAxisGradKernel(const DeviceContext& ctx, const DenseTensor& indices,
                             const DenseTensor& out_grad, int axis, DenseTensor* arr_grad) {
  Fill(ctx, 0, arr_grad);
  PutAlong(ctx, indices, out_grad, axis, indexing::Reduce::kSum, /*includes_self=*/true, arr_grad);
}

template <typename T, typename DeviceContext>
void IndexSampleKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& index,
                       DenseTensor* out) {
  TakeAlong(ctx, AlongAxis(x.dims(), index, 1), x, out);
}

template <typename T, typename DeviceContext>
void PutAlongAxisKernel(const DeviceContext& ctx, const DenseTensor& arr,
                        const DenseTensor& indices, const DenseTensor& values, int axis,
                        const std::string& reduce, bool include_self, DenseTensor* out) {
  Copy(ctx, arr, out);
  PutAlong(ctx, indices, values, axis, indexing::ReduceNamed(reduce), include_self, out);
}

template <typename T, typename DeviceContext>
void PutAlongAxisAssignGradKernel(const DeviceContext& ctx, const DenseTensor& out_grad,
                                  const DenseTensor& indices, int axis, DenseTensor* values_grad) {
  const DenseTensor offsets = OffsetsOf(ctx, AlongAxis(out_grad.dims(), indices, axis));
  const Picks picks = indexing::PicksAt(offsets, out_grad.numel(), 1);
  CopyPicks(ctx, picks, out_grad, values_grad);
  indexing::ClearOverwritten(ctx, picks, values_grad);
}

template <typename T, typename DeviceContext>
void MultiplexKernel(const DeviceContext& ctx, const std::vector<const DenseTensor*>& inputs,
                     const DenseTensor& index, DenseTensor* out) {
  Multiplex(ctx, inputs, index, out);
}

template <typename T, typename DeviceContext>
void MultiplexGradKernel(const DeviceContext& ctx, const DenseTensor& index,
                         const DenseTensor& out_grad, std::vector<DenseTensor*> inputs_grad) {
  if (inputs_grad[0] != nullptr) Demultiplex(ctx, index, out_grad, inputs_grad);
}

}  // namespace phi
