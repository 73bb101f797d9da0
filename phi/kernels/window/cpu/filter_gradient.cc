// For each tap, the gradient of the filter is a matrix product whose sums run over the places:
// the input channels are its rows, and the output channels its columns.

#include <algorithm>
#include <iterator>
#include <vector>

#include "phi/kernel.h"
#include "phi/kernels/window/correlation.h"
#include "phi/kernels/window/cpu/loops.h"
#include "phi/kernels/window/images.h"

namespace phi::window {
namespace cpu {
namespace {

// Places that are summed apart. It limits the rounding, and keeps their part of b in the cache.
constexpr int64_t kPlacesPerSum = 256;
// A task's share of the channels.
constexpr int64_t kChannelsPerTask = 96;

// Runs `loop` over the places at which `tap` reads no padding. The images have the strides
// `a_strides`, and their places `b_strides`.
template <typename T>
void SumOverPlaces(void (*loop)(const Products<T>&), Products<T> products, const Window& window,
                   int64_t batch, int64_t tap, const Shape& a_strides, const Shape& b_strides) {
  std::array<Range, kMostAxes> inside{};
  std::array<Segment, kMostAxes> steps{};
  Segment corner{};
  for (int axis = kMostAxes - 1; axis >= 0; tap /= window[axis--].taps) {
    const WindowAxis& along = window[axis];
    inside[axis] = along.PlacesInside(tap % along.taps);
    if (inside[axis].size() == 0) return;
    steps[axis] = {along.stride * a_strides[axis + 1], b_strides[axis + 1], 0};
    corner.a += along.At(inside[axis].begin, tap % along.taps) * a_strides[axis + 1];
    corner.b += inside[axis].begin * b_strides[axis + 1];
  }
  products.a_step = steps[2].a;
  products.b_step = steps[2].b;
  products.adds = true;

  Segment segments[kPlacesPerSum];
  products.segments = segments;
  int64_t gathered = 0;
  const auto add = [&](const Segment& segment) {
    if (gathered + segment.count > kPlacesPerSum) {
      loop(products);
      products.num_segments = gathered = 0;
    }
    segments[products.num_segments++] = segment;
    gathered += segment.count;
  };
  for (int64_t n = 0; n < batch; ++n) {
    for (int64_t d = 0; d < inside[0].size(); ++d) {
      for (int64_t h = 0; h < inside[1].size(); ++h) {
        for (int64_t w = 0; w < inside[2].size(); w += kPlacesPerSum) {
          add({corner.a + n * a_strides[0] + d * steps[0].a + h * steps[1].a + w * steps[2].a,
               corner.b + n * b_strides[0] + d * steps[0].b + h * steps[1].b + w * steps[2].b,
               std::min(kPlacesPerSum, inside[2].size() - w)});
        }
      }
    }
  }
  loop(products);
}

// `out_grad` as [groups, panels, batch, depth, height, width, panel width], filled up with zeros.
DenseTensor PanelsOf(const CPUContext& ctx, const DenseTensor& out_grad, int64_t groups,
                     int64_t width, DataType dtype) {
  const int64_t outputs = out_grad.dims()[kChannelAxis] / groups;
  const Shape own = out_grad.strides();
  Shape dims{groups, CeilDiv(outputs, width)};
  Shape strides{outputs * own.back(), width * own.back()};
  for (int axis = 0; axis <= kChannelAxis; ++axis) {
    dims.push_back(axis == kChannelAxis ? width : out_grad.dims()[axis]);
    strides.push_back(own[axis]);
  }
  DenseTensor panels = ctx.Empty(dims, dtype);
  const auto copy = [&](int64_t first, int64_t count, int64_t columns) {
    DenseTensor some = Narrowed(Narrowed(panels, 1, first, count), panels.rank() - 1, 0, columns);
    Copy(ctx, out_grad.Strided(some.dims(), strides, first * strides[1]), &some);
  };
  if (outputs % width != 0) {
    Fill(ctx, 0, &panels);
    copy(outputs / width, 1, outputs % width);
  }
  copy(0, outputs / width, width);
  return panels;
}

// Adds to `sums`, which is [groups, inputs, taps, outputs]. With its channels first, each row of
// the product reads x along its memory.
template <typename T>
void AddByPanels(const CPUContext& ctx, const Window& window, const DenseTensor& images,
                 const DenseTensor& out_grad, DenseTensor* sums) {
  const Loops<T> loops = CurrentLoops<T>();
  const int64_t width = loops.panel_width;
  const int64_t groups = sums->dims()[0];
  const int64_t inputs = sums->dims()[1];
  const int64_t taps = sums->dims()[2];
  const int64_t outputs = sums->dims()[3];
  const DenseTensor x =
      Permuted(Contiguous(ctx, Permuted(images, {0, 4, 1, 2, 3}), sums->dtype()), {0, 2, 3, 4, 1});
  const DenseTensor panels = PanelsOf(ctx, out_grad, groups, width, sums->dtype());
  const Shape x_strides = x.strides();
  const Shape panel_strides = panels.strides().slice(2, panels.rank());
  const int64_t panel_size = panels.strides()[1];
  const int64_t panels_per_group = panels.dims()[1];
  const int64_t blocks = CeilDiv(inputs, kChannelsPerTask);
  const int64_t block = std::min(inputs, kChannelsPerTask);

  std::vector<RowOffsets> rows(block);
  for (int64_t i = 0; i < block; ++i) rows[i] = {i * x_strides.back(), i * taps * outputs};
  const int64_t tasks = groups * panels_per_group * blocks * taps;
  parallel_for(ctx, tasks, CeilDiv(kGrain, block * panel_size), [&](int64_t begin, int64_t end) {
    for (int64_t task = begin; task < end; ++task) {
      const int64_t tap = task % taps;
      const int64_t input = task / taps % blocks * block;
      const int64_t panel = task / taps / blocks;
      const int64_t channel = panel / panels_per_group * inputs + input;
      const int64_t output = panel % panels_per_group * width;
      SumOverPlaces<T>(loops.by_panel,
                       {.a = x.data<T>() + channel * x_strides.back(),
                        .b = panels.data<T>() + panel * panel_size,
                        .c = sums->data<T>() + (channel * taps + tap) * outputs + output,
                        .rows = rows.data(),
                        .num_rows = std::min(block, inputs - input),
                        .width = std::min(width, outputs - output)},
                       window, x.dims()[0], tap, x_strides, panel_strides);
    }
  });
}

// Adds to `sums`, which is [taps, channels].
template <typename T>
void AddByChannel(const CPUContext& ctx, const Window& window, const DenseTensor& images,
                  const DenseTensor& out_grad, DenseTensor* sums) {
  const Loops<T> loops = CurrentLoops<T>();
  const int64_t taps = sums->dims()[0];
  const int64_t channels = sums->dims()[1];
  const DenseTensor x = Contiguous(ctx, images, sums->dtype());
  const DenseTensor y = Contiguous(ctx, out_grad, sums->dtype());
  const int64_t blocks = CeilDiv(channels, kChannelsPerTask);
  const RowOffsets row{0, 0};
  parallel_for(ctx, blocks * taps, CeilDiv(kGrain * blocks, y.numel()),
               [&](int64_t begin, int64_t end) {
                 for (int64_t task = begin; task < end; ++task) {
                   const int64_t tap = task % taps;
                   const int64_t channel = task / taps * kChannelsPerTask;
                   SumOverPlaces<T>(loops.by_channel,
                                    {.a = x.data<T>() + channel,
                                     .b = y.data<T>() + channel,
                                     .c = sums->data<T>() + tap * channels + channel,
                                     .rows = &row,
                                     .num_rows = 1,
                                     .width = std::min(kChannelsPerTask, channels - channel)},
                                    window, x.dims()[0], tap, x.strides(), y.strides());
                 }
               });
}

template <typename T>
void FilterGradient(const CPUContext& ctx, const Window& window, const DenseTensor& x,
                    const DenseTensor& out_grad, DenseTensor* filter_grad) {
  const Shape& dims = filter_grad->dims();
  const int64_t taps = dims.slice(kFirstTapAxis, dims.size()).numel();
  const bool is_depthwise = IsDepthwise(*filter_grad);
  DenseTensor target =
      is_depthwise
          ? Permuted(Reshaped(*filter_grad, {dims[0], taps}), {1, 0})
          : Permuted(Reshaped(*filter_grad, {dims[0], dims[1], dims[2], taps}), {0, 2, 3, 1});
  const auto add = is_depthwise ? AddByChannel<T> : AddByPanels<T>;
  WriteThrough(ctx, target, kDataTypeOf<T>, [&](DenseTensor* sums) {
    Fill(ctx, 0, sums);
    ForEachSlice(x, out_grad, kSliceElements,
                 [&](const DenseTensor& images, const DenseTensor& gradients) {
                   add(ctx, window, images, gradients, sums);
                 });
  });
}

}  // namespace
}  // namespace cpu

void FilterGradient(const CPUContext& ctx, const Window& window, const DenseTensor& x,
                    const DenseTensor& out_grad, DenseTensor* filter_grad) {
  const auto find =
      x.dtype() == DataType::FLOAT64 ? cpu::FilterGradient<double> : cpu::FilterGradient<float>;
  find(ctx, window, x, out_grad, filter_grad);
}

}  // namespace phi::window
