#include "phi/backends/cpu/pointwise.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "phi/backends/cpu/parallel.h"
#include "phi/backends/cpu/streamer.h"
#include "phi/backends/cpu/strided_walk.h"
#include "phi/backends/cpu/tiled_copy.h"

namespace phi::cpu {
namespace {

// Additions that take about as long as handing work to another thread.
constexpr int64_t kGrain = 16384;
// Threads split at multiples of this many elements, so that they share no cache line.
constexpr int64_t kSplitUnit = 64;
// One block per operand stays in the first-level cache.
constexpr int64_t kBlockBytes = 4096;
// Rows shorter than this are gathered several to a block, rather than looped over one by one.
constexpr int64_t kLongRow = 48;

struct alignas(64) Block {
  std::byte bytes[kBlockBytes];
};

template <typename Body>
void SplitElements(const CPUContext& ctx, int64_t count, int cost, const Body& body) {
  if (count * cost < 2 * kGrain) return body(0, count);
  parallel_for(ctx, CeilDiv(count, kSplitUnit), CeilDiv(kGrain / kSplitUnit, cost),
               [&](int64_t begin, int64_t end) {
                 body(begin * kSplitUnit, std::min(end * kSplitUnit, count));
               });
}

// Whether the loop can run on the tensors as they are.
bool IsDirect(const PointwiseWork& work, const DenseTensor& out) {
  const auto is_direct = [&](const DenseTensor& tensor, DataType loop_dtype) {
    return tensor.is_contiguous() && tensor.numel() == out.numel() && tensor.dtype() == loop_dtype;
  };
  for (const auto& [tensor, loop_dtype] : work.inputs) {
    if (!is_direct(*tensor, loop_dtype)) return false;
  }
  return is_direct(out, work.loop_dtype);
}

// The lines of a result that replaces an input are read anyway.
bool Streams(const PointwiseWork& work, const DenseTensor& out, int64_t piece) {
  const int64_t size = SizeOf(out.dtype());
  return PaysToStream(out.numel() * size, piece * size) &&
         std::ranges::none_of(work.inputs, [&](const PointwiseInput& input) {
           return input.tensor->bytes() == out.bytes();
         });
}

void RunDirect(const PointwiseWork& work, DenseTensor* out, int64_t begin, int64_t end) {
  std::array<const void*, kMaxFormulaOperands> inputs;
  for (size_t i = 0; i < work.inputs.size(); ++i) {
    inputs[i] = work.inputs[i].tensor->bytes() + begin * SizeOf(work.inputs[i].loop_dtype);
  }
  work.loop(out->bytes() + begin * SizeOf(work.loop_dtype), inputs.data(), work.attributes,
            end - begin);
}

// The general case. It goes block by block; an operand that the loop cannot use in place is
// gathered and converted into a buffer first. Without a loop, it copies its one input.
class StagedRun {
 public:
  StagedRun(const PointwiseWork& work, DenseTensor* out)
      : work_(work), count_(static_cast<int>(work.inputs.size()) + 1), walk_(Collect(work, out)) {
    int64_t widest = 1;
    bool rows_matter = false;
    for (int t = 0; t < count_; ++t) {
      widest = std::max({widest, SizeOf(tensors_[t]->dtype()), SizeOf(LoopDtype(t))});
      rows_matter |= !walk_.IsSequential(t) && !walk_.IsConstant(t);
    }
    block_size_ = kBlockBytes / widest;
    const bool short_rows = walk_.row_size() < kLongRow;
    within_rows_ = rows_matter && !short_rows;
    // Blocks of whole rows all look the same to an operand that repeats one row.
    if (rows_matter && short_rows) block_size_ -= block_size_ % walk_.row_size();
    for (int t = 0; t < count_; ++t) {
      in_place_[t] = walk_.IsSequential(t) || (within_rows_ && walk_.row_stride(t) == 1);
      staged_once_[t] = walk_.IsConstant(t) || (short_rows && walk_.RepeatsRow(t) && !in_place_[t]);
    }
    streams_ = in_place_[0] && Streams(work, *out, within_rows_ ? walk_.row_size() : out->numel());
  }

  void operator()(int64_t begin, int64_t end) const {
    std::array<Block, StridedWalk::kMaxTensors> blocks;
    Block raw;
    Streamer streamer;
    std::array<const void*, StridedWalk::kMaxTensors> operands;
    StridedWalk::Position position = walk_.PositionAt(begin);
    for (int t = 1; t < count_; ++t) {
      if (!staged_once_[t]) continue;
      operands[t] = Read(t, position, std::min(block_size_, end - begin), raw, blocks[t].bytes);
    }
    for (int64_t done = begin; done < end;) {
      int64_t size = std::min(block_size_, end - done);
      if (within_rows_) size = std::min(size, walk_.left_in_row(position));
      const bool direct = in_place_[0] && !streams_ && tensors_[0]->dtype() == work_.loop_dtype;
      std::byte* result = direct ? Address(0, position) : blocks[0].bytes;
      for (int t = 1; t < count_; ++t) {
        if (staged_once_[t]) continue;
        operands[t] = Read(t, position, size, raw, work_.loop ? blocks[t].bytes : result);
      }
      if (work_.loop != nullptr) {
        work_.loop(result, &operands[1], work_.attributes, size);
      } else if (direct && operands[1] != result) {
        std::memcpy(result, operands[1], size * SizeOf(work_.loop_dtype));
      }
      if (streams_) FetchAfter(position, size);
      if (!direct) Write(work_.loop ? result : operands[1], position, size, raw, streamer);
      walk_.Advance(position, size);
      done += size;
    }
  }

 private:
  std::span<const DenseTensor* const> Collect(const PointwiseWork& work, DenseTensor* out) {
    tensors_[0] = out;
    for (int t = 1; t < count_; ++t) tensors_[t] = work.inputs[t - 1].tensor;
    return {tensors_.data(), static_cast<size_t>(count_)};
  }

  DataType LoopDtype(int t) const {
    return t == 0 ? work_.loop_dtype : work_.inputs[t - 1].loop_dtype;
  }

  std::byte* First(int t) const { return const_cast<std::byte*>(tensors_[t]->bytes()); }

  std::byte* Address(int t, const StridedWalk::Position& position) const {
    return First(t) + walk_.OffsetOf(t, position) * SizeOf(tensors_[t]->dtype());
  }

  // So that the next block is read while this one is written.
  void FetchAfter(const StridedWalk::Position& position, int64_t size) const {
    for (int t = 1; t < count_; ++t) {
      const int64_t bytes = in_place_[t] ? size * SizeOf(tensors_[t]->dtype()) : 0;
      const std::byte* next = Address(t, position) + bytes;
      for (int64_t i = 0; i < bytes; i += kCacheLineBytes) __builtin_prefetch(next + i, 0, 2);
    }
  }

  // Returns where the elements are as the loop needs them: in the tensor, or in `block`.
  const std::byte* Read(int t, const StridedWalk::Position& position, int64_t size, Block& raw,
                        std::byte* block) const {
    const DataType dtype = tensors_[t]->dtype();
    const bool converts = dtype != LoopDtype(t);
    std::byte* elements = in_place_[t] ? Address(t, position) : converts ? raw.bytes : block;
    if (!in_place_[t]) walk_.Gather(t, First(t), dtype, position, size, elements);
    if (!converts) return elements;
    ConvertElements(block, LoopDtype(t), elements, dtype, size);
    return block;
  }

  void Write(const void* result, const StridedWalk::Position& position, int64_t size, Block& raw,
             Streamer& streamer) const {
    const DataType dtype = tensors_[0]->dtype();
    const auto* elements = static_cast<const std::byte*>(result);
    if (dtype != work_.loop_dtype) {
      std::byte* converted = in_place_[0] && !streams_ ? Address(0, position) : raw.bytes;
      ConvertElements(converted, dtype, result, work_.loop_dtype, size);
      elements = converted;
    }
    if (streams_) streamer.Write(Address(0, position), elements, size * SizeOf(dtype));
    if (!in_place_[0]) walk_.Scatter(0, First(0), dtype, position, size, elements);
  }

  const PointwiseWork& work_;
  int count_;
  std::array<const DenseTensor*, StridedWalk::kMaxTensors> tensors_;  // The output is first.
  StridedWalk walk_;
  int64_t block_size_;
  bool within_rows_;
  bool streams_;
  std::array<bool, StridedWalk::kMaxTensors> in_place_;
  std::array<bool, StridedWalk::kMaxTensors> staged_once_;
};

[[gnu::noinline]] void RunStaged(const CPUContext& ctx, const PointwiseWork& work,
                                 DenseTensor* out) {
  SplitElements(ctx, out->numel(), work.cost, StagedRun(work, out));
}

}  // namespace

void RunPointwise(const CPUContext& ctx, const PointwiseWork& work, DenseTensor* out) {
  if (out->numel() == 0) return;
  if (!IsDirect(work, *out) || Streams(work, *out, out->numel())) return RunStaged(ctx, work, out);
  SplitElements(ctx, out->numel(), work.cost,
                [&](int64_t begin, int64_t end) { RunDirect(work, out, begin, end); });
}

}  // namespace phi::cpu

namespace phi {

void Copy(const CPUContext& ctx, const DenseTensor& source, DenseTensor* target) {
  using namespace cpu;
  if (target->numel() == 0) return;
  const PointwiseInput input{&source, target->dtype()};
  const PointwiseWork work{nullptr, {&input, 1}, nullptr, target->dtype()};
  if (!IsDirect(work, *target)) {
    if (!TryTiledCopy(ctx, source, target)) RunStaged(ctx, work, target);
    return;
  }
  const int64_t size = SizeOf(target->dtype());
  const bool streams = Streams(work, *target, target->numel());
  SplitElements(ctx, target->numel(), 1, [&](int64_t begin, int64_t end) {
    std::byte* to = target->bytes() + begin * size;
    const std::byte* from = source.bytes() + begin * size;
    if (streams) return Streamer().Write(to, from, (end - begin) * size);
    std::memcpy(to, from, (end - begin) * size);
  });
}

void Fill(const CPUContext& ctx, const Scalar& value, DenseTensor* target) {
  DenseTensor element({}, target->dtype());
  element.SetStorage(Ref<Storage>::Make(SizeOf(target->dtype())), 1);
  VisitDataType(target->dtype(), [&]<typename T>(T) { *element.data<T>() = value.to<T>(); });
  Copy(ctx, element, target);
}

}  // namespace phi
