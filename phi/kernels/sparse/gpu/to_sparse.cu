#include <limits>
#include <utility>

#include "phi/backends/gpu/divider.h"
#include "phi/backends/gpu/launch.cuh"
#include "phi/backends/gpu/pack.cuh"
#include "phi/kernels/sparse/dense_form.h"
#include "phi/kernels/sparse/gpu/blocks.h"
#include "phi/kernels/sparse/gpu/marks.h"

namespace phi::sparse {
namespace {

constexpr int kMarksPerByte = 8;

// Marks the numbers that have any of the `significant` bits. A thread makes a byte of marks.
template <typename Word>
__global__ void MarkNumbers(const Word* __restrict__ numbers, int64_t count, Word significant,
                            bool is_aligned, int64_t bytes, uint8_t* __restrict__ marks) {
  for (const int64_t byte : gpu::GridRange(bytes)) {
    const int64_t first = byte * kMarksPerByte;
    gpu::Pack<Word, kMarksPerByte> pack;
    if (is_aligned && first + kMarksPerByte <= count) {
      pack = gpu::Load<kMarksPerByte>(numbers + first);
    } else {
#pragma unroll
      for (int k = 0; k < kMarksPerByte; ++k) pack[k] = first + k < count ? numbers[first + k] : 0;
    }
    unsigned bits = 0;
#pragma unroll
    for (int k = 0; k < kMarksPerByte; ++k) bits |= (pack[k] & significant) != 0 ? 1U << k : 0U;
    marks[byte] = static_cast<uint8_t>(bits);
  }
}

// Marks the blocks that hold a marked number. A thread takes a word of numbers' marks, so the work
// is even for blocks of any size, and its blocks lie within two words of theirs.
__global__ void MarkBlocks(const uint32_t* numbers, int64_t words, gpu::Divider block,
                           uint32_t* blocks) {
  for (const int64_t word : gpu::GridRange(words)) {
    const int64_t first = word * kMarksPerWord;
    const int64_t target = block.Divide(first).quotient / kMarksPerWord;
    uint64_t found = 0;
    for (uint32_t left = numbers[word]; left != 0;) {
      const int64_t marked = block.Divide(first + __ffs(static_cast<int>(left)) - 1).quotient;
      found |= uint64_t{1} << (marked - target * kMarksPerWord);
      const int64_t done = (marked + 1) * block.divisor() - first;
      left = done < kMarksPerWord ? left >> done << done : 0;
    }
    for (uint32_t* at = blocks + target; found != 0; found >>= kMarksPerWord, ++at) {
      // Most threads of a large block find it marked. A stale read only costs an atomic.
      const auto bits = static_cast<uint32_t>(found);
      if ((*at & bits) != bits) atomicOr(at, bits);
    }
  }
}

struct DenseAxes {
  int count;
  gpu::Divider sizes[kMaxRank];
};

__global__ void Unravel(const int64_t* __restrict__ positions, int64_t nnz, DenseAxes axes,
                        int64_t* __restrict__ indices) {
  for (const int64_t entry : gpu::GridRange(nnz)) {
    int64_t position = positions[entry];
    for (int axis = axes.count - 1; axis > 0; --axis) {
      const gpu::Divider::Result split = axes.sizes[axis].Divide(position);
      indices[axis * nnz + entry] = split.remainder;
      position = split.quotient;
    }
    indices[entry] = position;
  }
}

}  // namespace

// A floating number is zero if all its bits but the sign are. A complex one is two of those.
Marks MarkNonzeroBlocks(const GPUContext& ctx, const DenseTensor& x, int64_t blocks) {
  const int64_t parts = KindOf(x.dtype()) == NumberKind::kComplex ? 2 : 1;
  const int sign_bits = KindOf(x.dtype()) >= NumberKind::kFloating ? 1 : 0;
  const int64_t count = x.numel() * parts;
  Marks numbers = NewMarks(ctx, count);
  const auto mark_if_of = [&]<typename Word>(Word) {
    if (sizeof(Word) * parts != static_cast<size_t>(SizeOf(x.dtype()))) return;
    const int64_t bytes = numbers.size() * (kMarksPerWord / kMarksPerByte);
    gpu::launch(ctx, gpu::GridFor(ctx, bytes), MarkNumbers<Word>,
                reinterpret_cast<const Word*>(x.bytes()), count,
                static_cast<Word>(std::numeric_limits<Word>::max() >> sign_bits),
                gpu::IsAligned(x.bytes()), bytes, reinterpret_cast<uint8_t*>(numbers.data()));
  };
  mark_if_of(uint8_t{});
  mark_if_of(uint16_t{});
  mark_if_of(uint32_t{});
  mark_if_of(uint64_t{});
  if (count == blocks) return numbers;
  Marks marks = NewMarks(ctx, blocks);
  ctx.Zero(marks.data(), marks.size() * sizeof(uint32_t));
  gpu::launch(ctx, gpu::GridFor(ctx, numbers.size()), MarkBlocks, numbers.data(), numbers.size(),
              gpu::Divider(count / blocks), marks.data());
  return marks;
}

void StoreNonzeros(const GPUContext& ctx, const DenseTensor& x, SparseCooTensor* out) {
  const Shape dims = x.dims().slice(0, out->sparse_dim());
  const Buffer<int64_t> positions =
      x.numel() > 0 ? ListMarked(ctx, MarkNonzeroBlocks(ctx, x, dims.numel())) : Buffer<int64_t>();
  const int64_t nnz = positions.size();
  DenseTensor indices = ctx.Empty({dims.size(), nnz}, DataType::INT64);
  DenseTensor values = ctx.Empty(out->ValuesShape(nnz), x.dtype());
  if (nnz > 0) {
    DenseAxes axes{dims.size(), {}};
    for (int axis = 1; axis < dims.size(); ++axis) axes.sizes[axis] = gpu::Divider(dims[axis]);
    gpu::launch(ctx, gpu::GridFor(ctx, nnz), Unravel, positions.data(), nnz, axes,
                indices.data<int64_t>());
    GatherBlocks(ctx, x, positions.data(), &values);
  }
  out->SetMember(std::move(indices), std::move(values), true);
}

}  // namespace phi::sparse
