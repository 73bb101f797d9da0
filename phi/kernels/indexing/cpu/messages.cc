#include "phi/kernels/indexing/messages.h"

#include <vector>

#include "phi/kernels/cpu/pick_ranges.h"

namespace phi::indexing {
namespace {

// A message is runs of `length` elements, along which each operand is contiguous or constant.
struct Runs {
  Runs(const MergedAxes& axes, int64_t width)
      : length(axes.row_size()),
        x_moves(axes.row_stride(1) != 0),
        y_moves(axes.row_stride(2) != 0),
        starts(width / length) {
    for (int64_t run = 0; run < std::ssize(starts); ++run) {
      int64_t rest = run;
      for (int axis = axes.rank() - 2; axis >= 0; rest /= axes.size(axis--)) {
        starts[run].x += rest % axes.size(axis) * axes.stride(1, axis);
        starts[run].y += rest % axes.size(axis) * axes.stride(2, axis);
      }
    }
  }

  struct Start {
    int64_t x = 0;
    int64_t y = 0;
  };

  int64_t length;
  bool x_moves;
  bool y_moves;
  std::vector<Start> starts;
};

template <Fold fold, typename T>
void FormMessage(const Runs& runs, const T* x_row, const T* y_row, T* __restrict out) {
  const int64_t length = runs.length;
  for (const Runs::Start start : runs.starts) {
    const T* x = x_row + start.x;
    const T* y = y_row + start.y;
    if (runs.x_moves && runs.y_moves) {
      for (int64_t j = 0; j < length; ++j) out[j] = Folded(fold, x[j], y[j]);
    } else {
      const T* moving = runs.x_moves ? x : y;
      const T constant = runs.x_moves ? *y : *x;
      for (int64_t j = 0; j < length; ++j) out[j] = Folded(fold, moving[j], constant);
    }
    out += length;
  }
}

}  // namespace

void FormMessages(const CPUContext& ctx, EdgeOperand x, EdgeOperand y, bool multiplies,
                  DenseTensor* out) {
  const int64_t width = RowSize(*out);
  const int64_t x_width = RowSize(x.table);
  const int64_t y_width = RowSize(y.table);
  const Runs runs(AxesOfMessage(*out, x.table, y.table), width);
  VisitFoldType(out->dtype(), [&]<typename T>(T) {
    const auto form = multiplies ? FormMessage<Fold::kProduct, T> : FormMessage<Fold::kSum, T>;
    const T* xs = x.table.data<T>();
    const T* ys = y.table.data<T>();
    T* messages = out->data<T>();
    const int64_t grain = GrainOfRows(width * sizeof(T));
    parallel_for(ctx, out->dims()[0], grain, [&](int64_t begin, int64_t end) {
      for (int64_t edge = begin; edge < end; ++edge) {
        form(runs, xs + RowOfEdge(x.rows, edge) * x_width, ys + RowOfEdge(y.rows, edge) * y_width,
             messages + edge * width);
      }
    });
  });
}

}  // namespace phi::indexing
