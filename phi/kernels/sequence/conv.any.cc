// Each row's window is laid out as one row of a matrix, which is multiplied by the filter. The
// gradient of x is the same convolution of out_grad, with the window mirrored.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "phi/infermeta/lod_builder.h"
#include "phi/kernel.h"
#include "phi/kernels/matmul.h"
#include "phi/kernels/sequence/pooling.h"
#include "phi/kernels/sequence/runs.h"

namespace phi {
namespace {

// The rows of x, with each sequence extended on both sides by `padding`, or by zeros if it is null.
struct Padded {
  const DenseTensor& x;
  const DenseTensor* padding = nullptr;
  int64_t before = 0;  // How many rows of `padding` go before a sequence.

  // Copies `count` rows of one sequence, from position `from` on.
  void CopyTo(Runs& runs, const RowsAt& target, RowRange sequence, int64_t from,
              int64_t count) const {
    const auto pad = [&](int64_t begin, int64_t end, int64_t row) {
      if (padding == nullptr) return runs.Zero(target.After(begin), end - begin);
      runs.Copy(target.After(begin), {*padding, row}, end - begin);
    };
    const int64_t enters = std::clamp<int64_t>(-from, 0, count);
    const int64_t leaves = std::clamp(sequence.size() - from, enters, count);
    pad(0, enters, before + from);
    runs.Copy(target.After(enters), {x, sequence.begin + from + enters}, leaves - enters);
    pad(leaves, count, before + from + leaves - sequence.size());
  }
};

template <typename DeviceContext>
class Convolution {
 public:
  Convolution(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor* padding,
              ContextWindow window)
      : ctx_(ctx),
        padded_{x, padding, window.before()},
        window_(window),
        offsets_(x.lod().levels().back()) {}

  void Forward(const DenseTensor& filter, DenseTensor* out) const {
    MultiplyFloating(ctx_, Windows(padded_, 1), filter, false, false, out);
  }

  void Backward(const DenseTensor& filter, const DenseTensor& out_grad, DenseTensor* x_grad,
                DenseTensor* padding_grad, DenseTensor* filter_grad) const {
    if (filter_grad != nullptr) {
      MultiplyFloating(ctx_, Windows(padded_, 1), out_grad, true, false, filter_grad);
    }
    if (x_grad == nullptr && padding_grad == nullptr) return;
    const DenseTensor back = TransposedTaps(filter);
    if (x_grad != nullptr) {
      MultiplyFloating(ctx_, Windows({out_grad}, -1), back, false, false, x_grad);
    }
    if (padding_grad != nullptr) {
      MultiplyFloating(ctx_, WindowsOfPadding(out_grad), back, false, false, padding_grad);
    }
  }

 private:
  int64_t num_sequences() const { return std::ssize(offsets_) - 1; }
  RowRange SequenceAt(int64_t i) const { return {offsets_[i], offsets_[i + 1]}; }

  DenseTensor EmptyWindows(int64_t count, const DenseTensor& x) const {
    return ctx_.Empty({count, CheckedMultiply(window_.length, x.dims()[1])}, x.dtype());
  }

  // A row for each row of the source. With a `direction` of -1, the window is mirrored.
  DenseTensor Windows(const Padded& source, int64_t direction) const {
    const DenseTensor windows = EmptyWindows(source.x.dims()[0], source.x);
    if (windows.numel() == 0) return windows;
    Runs runs(ctx_, source.x);
    for (int64_t i = 0; i < num_sequences(); ++i) {
      const RowRange rows = SequenceAt(i);
      for (int64_t tap = 0; tap < window_.length; ++tap) {
        source.CopyTo(runs, {windows, rows.begin * window_.length + tap, window_.length}, rows,
                      direction * (window_.start + tap), rows.size());
      }
    }
    CopyRuns(ctx_, runs);
    return windows;
  }

  // For each row of the padding, the sum over the sequences of the mirrored window at its position.
  DenseTensor WindowsOfPadding(const DenseTensor& out_grad) const {
    const int64_t before = window_.before();
    const int64_t pads = before + window_.after();
    const DenseTensor windows = EmptyWindows(CheckedMultiply(pads, num_sequences()), out_grad);
    const int64_t step = num_sequences() * window_.length;
    const Padded source{out_grad};
    Runs runs(ctx_, out_grad);
    for (int64_t i = 0; i < num_sequences(); ++i) {
      const RowRange rows = SequenceAt(i);
      for (int64_t tap = 0; tap < window_.length; ++tap) {
        const RowsAt target{windows, i * window_.length + tap, step};
        const int64_t shift = window_.start + tap;
        source.CopyTo(runs, target, rows, -before - shift, before);
        source.CopyTo(runs, target.After(before), rows, rows.size() - shift, window_.after());
      }
    }
    CopyRuns(ctx_, runs);
    const DenseTensor sums = EmptyWindows(pads, out_grad);
    const LoD by_pad = LoD::FromLengths({std::vector<int64_t>(pads, num_sequences())});
    PoolSequences(ctx_, by_pad, 0, Pooling::kSum, 0, windows, {sums});
    return sums;
  }

  // The filter is a stack of matrices, one for each tap. This stacks their transposes.
  DenseTensor TransposedTaps(const DenseTensor& filter) const {
    const int64_t inputs = padded_.x.dims()[1];
    const int64_t outputs = filter.dims()[1];
    const DenseTensor taps =
        filter.Strided({window_.length, outputs, inputs}, {inputs * outputs, 1, outputs});
    return Clone(ctx_, taps, taps.dtype()).Strided({window_.length * outputs, inputs}, {inputs, 1});
  }

  const DeviceContext& ctx_;
  Padded padded_;
  ContextWindow window_;
  const std::vector<int64_t>& offsets_;
};

}  // namespace

template <typename T, typename DeviceContext>
void SequenceConvKernel(const DeviceContext& ctx, const DenseTensor& x,
                        const DenseTensor* padding_data, const DenseTensor& filter,
                        int context_length, bool padding_trainable, int context_start,
                        DenseTensor* out) {
  Convolution(ctx, x, padding_trainable ? padding_data : nullptr, {context_start, context_length})
      .Forward(filter, out);
}

template <typename T, typename DeviceContext>
void SequenceConvGradKernel(const DeviceContext& ctx, const DenseTensor& x,
                            const DenseTensor* padding_data, const DenseTensor& filter,
                            const DenseTensor& out_grad, int context_length, bool padding_trainable,
                            int context_start, DenseTensor* x_grad, DenseTensor* padding_data_grad,
                            DenseTensor* filter_grad) {
  Convolution(ctx, x, padding_trainable ? padding_data : nullptr, {context_start, context_length})
      .Backward(filter, out_grad, x_grad, padding_data_grad, filter_grad);
}

}  // namespace phi
