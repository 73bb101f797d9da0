// Groups with many channels lay out the windows of some places, or some taps of all places, as a
// matrix, which cuBLAS multiplies. Narrow groups would leave it idle, and are summed in place.

#include <algorithm>
#include <array>

#include "phi/gpu_kernel.h"
#include "phi/kernels/floating.h"
#include "phi/kernels/gpu/units.cuh"
#include "phi/kernels/matmul.h"
#include "phi/kernels/reduction.h"
#include "phi/kernels/window/correlation.h"
#include "phi/kernels/window/images.h"

namespace phi::window {
namespace {

using gpu::Divider;

// The most inputs times outputs that a narrow group has.
constexpr int64_t kNarrow = 16;
// Of a matrix of windows: enough that its product has a few tiles for each multiprocessor.
constexpr int64_t kElementsPerMultiprocessor = 1 << 19;
constexpr int64_t kThreadsPerMultiprocessor = 4096;

bool IsNarrow(const DenseTensor& filter) {
  return filter.dims()[kOutputAxis] * filter.dims()[kInputAxis] <= kNarrow;
}

int64_t BudgetOf(const GPUContext& ctx) {
  return ctx.num_multiprocessors() * kElementsPerMultiprocessor;
}

// A position along the spatial axes, and along the axis outside of them.
struct Point {
  int64_t outer;
  int64_t depth;
  int64_t height;
  int64_t width;
};

// Finds the `Point` of a place's or a tap's number.
class Box {
 public:
  Box(const Window& window, int64_t WindowAxis::* size)
      : depth_(window[0].*size), height_(window[1].*size), width_(window[2].*size) {}

  int64_t volume() const { return depth_.divisor() * height_.divisor() * width_.divisor(); }

  __device__ Point At(int64_t number) const {
    const auto [line, width] = width_.Divide(number);
    const auto [plane, height] = height_.Divide(line);
    const auto [outer, depth] = depth_.Divide(plane);
    return {outer, depth, height, width};
  }

 private:
  Divider depth_;
  Divider height_;
  Divider width_;
};

// The strides of images.
struct Steps {
  explicit Steps(const DenseTensor& x) {
    const Shape strides = x.strides();
    along = {strides[0], strides[1], strides[2], strides[3]};
    channel = strides[kChannelAxis];
  }

  __device__ int64_t Of(const Point& p) const {
    return p.outer * along.outer + p.depth * along.depth + p.height * along.height +
           p.width * along.width;
  }

  Point along;
  int64_t channel;
};

// A window over the images `x`.
struct Reader {
  Reader(const Window& axes, const DenseTensor& x)
      : window(axes), places(axes, &WindowAxis::places), taps(axes, &WindowAxis::taps), steps(x) {}

  // Where a tap reads x, or -1 for the padding.
  __device__ int64_t Find(const Point& place, const Point& tap) const {
    const Point at{place.outer, window[0].At(place.depth, tap.depth),
                   window[1].At(place.height, tap.height), window[2].At(place.width, tap.width)};
    const bool inside =
        window[0].Holds(at.depth) && window[1].Holds(at.height) && window[2].Holds(at.width);
    return inside ? steps.Of(at) : -1;
  }

  Window window;
  Box places;
  Box taps;
  Steps steps;
};

// Of a matrix of windows, [groups, places, taps, units of a group's channels].
struct Extents {
  int64_t first_place;
  int64_t first_tap;
  Divider places;
  Divider taps;
  Divider units;
};

template <typename Unit>
__global__ void CopyWindows(Reader reader, Extents extents, int64_t element_bytes, const char* x,
                            Unit* windows, int64_t count) {
  for (const int64_t i : gpu::GridRange(count)) {
    const auto [run, unit] = extents.units.Divide(i);
    const auto [row, tap] = extents.taps.Divide(run);
    const auto [group, place] = extents.places.Divide(row);
    const int64_t at = reader.Find(reader.places.At(extents.first_place + place),
                                   reader.taps.At(extents.first_tap + tap));
    windows[i] = at < 0 ? Unit{}
                        : reinterpret_cast<const Unit*>(
                              x + at * element_bytes)[group * extents.units.divisor() + unit];
  }
}

// A view of contiguous images as [groups, places, channels of a group].
DenseTensor ByGroup(const DenseTensor& x, int64_t groups) {
  const int64_t channels = x.dims()[kChannelAxis];
  return Permuted(Reshaped(x, {x.numel() / channels, groups, channels / groups}), {1, 0, 2});
}

// The matrices [groups, places, taps x channels of a group] of the contiguous `x`.
DenseTensor WindowsOf(const GPUContext& ctx, const Window& window, const DenseTensor& x,
                      int64_t groups, Range places, Range taps) {
  const bool is_pointwise = std::ranges::all_of(window, [](const WindowAxis& axis) {
    return axis.taps == 1 && axis.stride == 1 && axis.start == 0 && axis.places == axis.size;
  });
  if (is_pointwise) return Narrowed(ByGroup(x, groups), 1, places.begin, places.size());
  const int64_t inputs = x.dims()[kChannelAxis] / groups;
  const int64_t element_bytes = SizeOf(x.dtype());
  DenseTensor windows = ctx.Empty({groups, places.size(), taps.size() * inputs}, x.dtype());
  gpu::WidestUnit widest;
  widest.Fit(inputs * element_bytes);
  widest.Fit(x.bytes());
  widest.Fit(windows.bytes());
  widest.Visit([&]<typename Unit>(Unit) {
    const int64_t units = inputs * element_bytes / int64_t{sizeof(Unit)};
    const int64_t count = windows.numel() / inputs * units;
    gpu::launch(
        ctx, gpu::GridFor(ctx, count), CopyWindows<Unit>, Reader(window, x),
        {places.begin, taps.begin, Divider(places.size()), Divider(taps.size()), Divider(units)},
        element_bytes, reinterpret_cast<const char*>(x.bytes()),
        reinterpret_cast<Unit*>(windows.bytes()), count);
  });
  return windows;
}

void MultiplyInto(const GPUContext& ctx, const DenseTensor& a, const DenseTensor& b,
                  const DenseTensor& target) {
  WriteThrough(ctx, target, target.dtype(),
               [&](DenseTensor* product) { MultiplyFloating(ctx, a, b, false, false, product); });
}

// What the kernels for narrow groups share. Threads that are neighbours take neighbouring channels
// if those are last, and neighbouring places otherwise.
struct NarrowGroups {
  NarrowGroups(const Window& window, const DenseTensor& x, const DenseTensor& filter,
               const DenseTensor& out)
      : reader(window, x),
        out_steps(out),
        inputs(filter.dims()[kInputAxis]),
        outputs(filter.dims()[kOutputAxis]),
        channels(out.dims()[kChannelAxis]),
        channels_last(out_steps.channel == 1) {}

  // Where the inputs of an output channel start.
  __device__ int64_t FirstInput(int64_t channel) const {
    return outputs.Divide(channel).quotient * inputs.divisor() * reader.steps.channel;
  }

  Reader reader;
  Steps out_steps;
  Divider inputs;
  Divider outputs;
  Divider channels;  // Of the result.
  bool channels_last;
};

// The filter is [taps, inputs, channels]. A thread takes an element of the result.
template <typename T>
__global__ void CorrelateNarrow(NarrowGroups g, const T* x, const T* filter, T* out,
                                int64_t count) {
  const auto& [deep, down, across] = g.reader.window;
  const int64_t inputs = g.inputs.divisor();
  const int64_t channels = g.channels.divisor();
  for (const int64_t i : gpu::GridRange(count)) {
    Point place = g.reader.places.At(g.channels_last ? g.channels.Divide(i).quotient : i);
    const auto [image, channel] = g.channels.Divide(g.channels_last ? i : place.outer);
    if (!g.channels_last) place.outer = image;
    const T* source = x + g.FirstInput(channel);
    const T* weights = filter + channel;
    Compute<T> sum = 0;
    for (int64_t d = 0; d < deep.taps; ++d) {
      for (int64_t h = 0; h < down.taps; ++h) {
        for (int64_t w = 0; w < across.taps; ++w, weights += inputs * channels) {
          const int64_t at = g.reader.Find(place, {0, d, h, w});
#pragma unroll 1
          for (int64_t k = 0; at >= 0 && k < inputs; ++k) {
            sum = std::fma(Convert<Compute<T>>(source[at + k * g.reader.steps.channel]),
                           Convert<Compute<T>>(weights[k * channels]), sum);
          }
        }
      }
    }
    out[g.out_steps.Of(place) + channel * g.out_steps.channel] = Convert<T>(sum);
  }
}

// A thread sums one weight's gradient over every `parts`th place. The weights are [taps, inputs,
// channels], and the parts are before those axes if the channels are last, and else after them.
template <typename T>
__global__ void SumNarrowParts(NarrowGroups g, const T* x, const T* out_grad, int64_t places,
                               Divider weights, Divider parts, Compute<T>* sums) {
  for (const int64_t i : gpu::GridRange(weights.divisor() * parts.divisor())) {
    const auto [slow, fast] = g.channels_last ? weights.Divide(i) : parts.Divide(i);
    const auto [rest, channel] = g.channels.Divide(g.channels_last ? fast : slow);
    const auto [tap_number, input] = g.inputs.Divide(rest);
    const Point tap = g.reader.taps.At(tap_number);
    const T* source = x + g.FirstInput(channel) + input * g.reader.steps.channel;
    const T* gradients = out_grad + channel * g.out_steps.channel;
    Compute<T> sum = 0;
    for (int64_t number = g.channels_last ? slow : fast; number < places;
         number += parts.divisor()) {
      const Point place = g.reader.places.At(number);
      const int64_t at = g.reader.Find(place, tap);
      if (at < 0) continue;
      sum = std::fma(Convert<Compute<T>>(source[at]),
                     Convert<Compute<T>>(gradients[g.out_steps.Of(place)]), sum);
    }
    sums[i] = sum;
  }
}

// A view of a filter as [depth, height, width, inputs, groups, outputs].
DenseTensor ChannelsLast(const DenseTensor& filter) { return Permuted(filter, {3, 4, 5, 2, 0, 1}); }

void NarrowFilterGradient(const GPUContext& ctx, const NarrowGroups& groups, const DenseTensor& x,
                          const DenseTensor& out_grad, DenseTensor* filter_grad) {
  const int64_t places = out_grad.numel() / out_grad.dims()[kChannelAxis];
  const int64_t weights = filter_grad->numel();
  const int64_t threads = ctx.num_multiprocessors() * kThreadsPerMultiprocessor;
  const int64_t parts =
      std::min(places, CeilDiv(threads, weights * gpu::kWarpSize) * gpu::kWarpSize);
  const DataType wide = ComputeType(x.dtype());
  DenseTensor sums =
      ctx.Empty(groups.channels_last ? Shape{parts, weights} : Shape{weights, parts}, wide);
  VisitFloatingType(x.dtype(), [&]<typename T>(T) {
    gpu::launch(ctx, gpu::GridFor(ctx, sums.numel()), SumNarrowParts<T>, groups, x.data<T>(),
                out_grad.data<T>(), places, Divider(weights), Divider(parts),
                sums.data<Compute<T>>());
  });
  WriteThrough(ctx, ChannelsLast(*filter_grad), wide, [&](DenseTensor* total) {
    reduction::Sum(ctx, sums, AxisSet().set(groups.channels_last ? 0 : 1), total);
  });
}

}  // namespace

std::optional<Staging> StagingFor(const GPUContext& ctx, const DenseTensor& filter) {
  if (IsNarrow(filter)) return std::nullopt;
  return Staging{filter.dtype(), BudgetOf(ctx)};
}

void Correlate(const GPUContext& ctx, const Window& window, const DenseTensor& x,
               const DenseTensor& filter, DenseTensor* out) {
  if (IsNarrow(filter)) {
    const DenseTensor weights = Contiguous(ctx, ChannelsLast(filter), filter.dtype());
    return VisitFloatingType(x.dtype(), [&]<typename T>(T) {
      gpu::launch(ctx, gpu::GridFor(ctx, out->numel()), CorrelateNarrow<T>,
                  {window, x, filter, *out}, x.data<T>(), weights.data<T>(), out->data<T>(),
                  out->numel());
    });
  }
  const int64_t groups = filter.dims()[kGroupAxis];
  const int64_t taps = Box(window, &WindowAxis::taps).volume();
  const int64_t depth = taps * filter.dims()[kInputAxis];
  const DenseTensor weights = MatrixTransposed(
      Reshaped(Contiguous(ctx, Permuted(filter, {0, 1, 3, 4, 5, 2}), filter.dtype()),
               {groups, filter.dims()[kOutputAxis], depth}));
  WriteThrough(ctx, *out, out->dtype(), [&](DenseTensor* images) {
    const DenseTensor rows = ByGroup(*images, groups);
    ForEachSlice(rows.dims()[1], groups * depth, BudgetOf(ctx), [&](int64_t first, int64_t count) {
      MultiplyInto(ctx, WindowsOf(ctx, window, x, groups, {first, first + count}, {0, taps}),
                   weights, Narrowed(rows, 1, first, count));
    });
  });
}

// Slicing the taps, and not the places, leaves each sum to one product, which rounds halves once.
void FilterGradient(const GPUContext& ctx, const Window& window, const DenseTensor& x,
                    const DenseTensor& out_grad, DenseTensor* filter_grad) {
  if (IsNarrow(*filter_grad)) {
    return NarrowFilterGradient(ctx, {window, x, *filter_grad, out_grad}, x, out_grad, filter_grad);
  }
  const Shape& dims = filter_grad->dims();
  const int64_t groups = dims[kGroupAxis];
  const int64_t taps = Box(window, &WindowAxis::taps).volume();
  const DenseTensor images = Contiguous(ctx, x, x.dtype());
  const DenseTensor rows = ByGroup(Contiguous(ctx, out_grad, x.dtype()), groups);
  const int64_t places = rows.dims()[1];
  const DenseTensor by_tap = Permuted(
      Reshaped(*filter_grad, {groups, dims[kOutputAxis], dims[kInputAxis], taps}), {0, 1, 3, 2});
  ForEachSlice(
      taps, places * x.dims()[kChannelAxis], BudgetOf(ctx), [&](int64_t first, int64_t count) {
        const DenseTensor windows =
            WindowsOf(ctx, window, images, groups, {0, places}, {first, first + count});
        WriteThrough(ctx, Narrowed(by_tap, 2, first, count), x.dtype(), [&](DenseTensor* some) {
          MultiplyInto(ctx, MatrixTransposed(rows), windows,
                       Reshaped(*some, {groups, dims[kOutputAxis], windows.dims()[2]}));
        });
      });
}

}  // namespace phi::window
