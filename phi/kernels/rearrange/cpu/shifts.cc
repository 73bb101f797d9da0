#include "phi/kernels/rearrange/shifts.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <span>

#include "phi/kernel.h"

namespace phi {
namespace {

constexpr int64_t kGrainBytes = 65536;
constexpr int64_t kConstantBytes = 1024;
// An untouched last axis that is longer than this makes rows of its own, which threads can split.
constexpr int64_t kLargestCell = 1024;

// Copies row by row. A row is made of cells, which move as a whole.
class ShiftedCopy {
 public:
  ShiftedCopy(const Shifts& shifts, const DenseTensor& x, DenseTensor* out)
      : outer_(shifts.axes),
        edge_(shifts.edge),
        cell_(SizeOf(x.dtype())),
        source_(x.bytes()),
        target_(out->bytes()) {
    row_ = TakeLastAxis();
    if (!outer_.empty() && row_.is_untouched() && row_.size * cell_ <= kLargestCell) {
      cell_ *= row_.size;
      row_ = TakeLastAxis();
    }
    for (size_t at = 0; at < constant_.size(); at += shifts.constant.size()) {
      std::ranges::copy(shifts.constant, &constant_[at]);
    }
  }

  int64_t cell_bytes() const { return cell_; }

  // The cells of the result from `begin` up to `end`.
  void operator()(int64_t begin, int64_t end) const {
    std::array<int64_t, kMaxRank> index{};
    int64_t row = begin / row_.size;
    for (int64_t axis = std::ssize(outer_) - 1, rest = row; axis >= 0;
         rest /= outer_[axis--].size) {
      index[axis] = rest % outer_[axis].size;
    }
    for (int64_t start = row * row_.size; start < end; start += row_.size) {
      CopyRow(SourceRow(index), target_ + start * cell_, std::max<int64_t>(begin - start, 0),
              std::min(end - start, row_.size));
      for (int64_t axis = std::ssize(outer_) - 1; axis >= 0; index[axis--] = 0) {
        if (++index[axis] < outer_[axis].size) break;
      }
    }
  }

 private:
  ShiftedAxis TakeLastAxis() {
    const ShiftedAxis last = outer_.back();
    outer_ = outer_.first(outer_.size() - 1);
    return last;
  }

  // Null for a row of the constant.
  const std::byte* SourceRow(const std::array<int64_t, kMaxRank>& index) const {
    int64_t row = 0;
    for (size_t axis = 0; axis < outer_.size(); ++axis) {
      const int64_t from = outer_[axis].SourceOf(index[axis], edge_);
      if (from < 0) return nullptr;
      row = row * outer_[axis].source_size + from;
    }
    return source_ + row * row_.source_size * cell_;
  }

  void CopyRow(const std::byte* source, std::byte* target, int64_t begin, int64_t end) const {
    if (source == nullptr) return WriteConstant(target + begin * cell_, (end - begin) * cell_);
    for (int64_t at = begin, run = 0; at < end; at += run) {
      const int64_t from = row_.SourceOf(at, edge_);
      if (from < 0) {
        run = (at < row_.shift ? std::min(row_.shift, end) : end) - at;
        WriteConstant(target + at * cell_, run * cell_);
      } else {
        const bool runs_on = from == at - row_.shift || edge_ == Edge::kCircular;
        run = runs_on ? std::min(row_.source_size - from, end - at) : 1;
        std::memcpy(target + at * cell_, source + from * cell_, run * cell_);
      }
    }
  }

  void WriteConstant(std::byte* target, int64_t bytes) const {
    for (; bytes > kConstantBytes; bytes -= kConstantBytes, target += kConstantBytes) {
      std::memcpy(target, constant_.data(), kConstantBytes);
    }
    std::memcpy(target, constant_.data(), bytes);
  }

  std::span<const ShiftedAxis> outer_;
  ShiftedAxis row_{};
  Edge edge_;
  int64_t cell_;
  const std::byte* source_;
  std::byte* target_;
  alignas(64) std::array<std::byte, kConstantBytes> constant_;
};

}  // namespace

void CopyShifted(const CPUContext& ctx, const Shifts& shifts, const DenseTensor& x,
                 DenseTensor* out) {
  const ShiftedCopy copy(shifts, x, out);
  const int64_t cell = copy.cell_bytes();
  parallel_for(ctx, out->numel() * SizeOf(x.dtype()) / cell, kGrainBytes / cell, copy);
}

}  // namespace phi
