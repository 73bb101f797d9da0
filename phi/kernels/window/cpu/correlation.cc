// Convolution as a matrix product that reads its left operand straight from channels-last images
// (Dukhan, "The Indirect Convolution Algorithm", 2019). Only the filter is packed, a panel of
// output channels at a time, by the task that uses it.

#include "phi/kernels/window/correlation.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <vector>

#include "phi/kernel.h"
#include "phi/kernels/window/cpu/loops.h"
#include "phi/kernels/window/cpu/panel.h"
#include "phi/kernels/window/cpu/places.h"
#include "phi/kernels/window/cpu/winograd.h"
#include "phi/kernels/window/images.h"

namespace phi::window {
namespace cpu {
namespace {

// Packing a panel costs as much as multiplying a few places by it.
constexpr int64_t kMostPlaces = 512;
constexpr int64_t kFewestPlaces = 96;
constexpr int64_t kTasksPerThread = 4;
// A panel of this size stays in the second-level cache, beside the images.
constexpr int64_t kPanelBytes = 160 << 10;

// Shorter lines of a result with planes are better transposed all at once.
constexpr int64_t kLongLine = 24;

bool HasPlanes(const DenseTensor& images) {
  return images.dims()[kChannelAxis] > 1 && images.strides()[kChannelAxis] != 1;
}

// The results of a chunk of places, which wait in the cache until they go to their planes.
template <typename T>
class PlaneWriter {
 public:
  PlaneWriter(const CPUContext& ctx, const Loops<T>& loops, int64_t places)
      : loops_(loops), sums_(ctx.Scratch<T>(places * loops.panel_width)) {}

  T* sums() const { return sums_.data(); }

  // Has the rows write to `sums()`, and notes where they would have.
  void Divert(std::vector<RowOffsets>& rows) {
    runs_.clear();
    for (int64_t i = 0; i < std::ssize(rows); ++i) {
      if (i == 0 || rows[i].c != runs_.back().end) runs_.push_back({rows[i].c, rows[i].c});
      ++runs_.back().end;
      rows[i].c = i * loops_.panel_width;
    }
  }

  void Write(T* first_plane, int64_t planes, int64_t pitch) const {
    const T* next = sums();
    for (const Range& run : runs_) {
      loops_.transpose(next, loops_.panel_width, run.size(), planes, first_plane + run.begin,
                       pitch);
      next += run.size() * loops_.panel_width;
    }
  }

 private:
  const Loops<T>& loops_;
  Buffer<T> sums_;
  std::vector<Range> runs_;  // Of adjacent places in a plane.
};

// The segments of a panel with `inputs` channels. Taps that adjoin in x make one.
void ListSegments(const std::vector<Segment>& lines, int64_t tap_step, int64_t inputs,
                  int64_t panel_width, std::vector<Segment>* segments) {
  segments->clear();
  for (const Segment& line : lines) {
    const int64_t joined = tap_step == inputs ? line.count : 1;
    for (int64_t tap = 0; tap < line.count; tap += joined) {
      segments->push_back(
          {line.a + tap * tap_step, (line.b + tap) * inputs * panel_width, joined * inputs});
    }
  }
}

template <typename T>
void CorrelateByPanels(const CPUContext& ctx, const Places& places, const DenseTensor& x,
                       const DenseTensor& filter, DenseTensor* out) {
  const Loops<T> loops = CurrentLoops<T>();
  const int64_t width = loops.panel_width;
  const int64_t outputs = filter.dims()[kOutputAxis];
  const int64_t inputs = filter.dims()[kInputAxis];
  const int64_t depth = filter.dims().slice(kInputAxis, filter.rank()).numel();
  const int64_t slab = CeilDiv(inputs, CeilDiv(depth * width * int64_t{sizeof(T)}, kPanelBytes));
  const int64_t panels_per_group = CeilDiv(outputs, width);
  const int64_t panels = filter.dims()[kGroupAxis] * panels_per_group;
  // No sum crosses from one chunk of places to the next, so they may depend on the threads.
  const int64_t wanted = CeilDiv(kTasksPerThread * ctx.thread_pool()->num_threads(), panels);
  const int64_t chunks = std::max(CeilDiv(places.size(), kMostPlaces),
                                  std::min(wanted, places.size() / kFewestPlaces));
  const int64_t chunk = CeilDiv(places.size(), chunks);
  const T* sources = x.data<T>();
  const int64_t pitch = out->strides()[kChannelAxis];

  const int64_t tasks = CeilDiv(places.size(), chunk) * panels;
  parallel_for(ctx, tasks, CeilDiv(kGrain, chunk * depth * width), [&](int64_t begin, int64_t end) {
    const Panel<T> panel(ctx, loops, filter, slab);
    std::optional<PlaneWriter<T>> planes;
    if (HasPlanes(*out)) planes.emplace(ctx, loops, chunk);
    PlaceList list;
    std::vector<Segment> segments;
    for (int64_t task = begin; task < end; ++task) {
      if (task == begin || task % panels == 0) {
        const int64_t first = task / panels * chunk;
        list = places.List({first, std::min(first + chunk, places.size())});
        if (planes) planes->Divert(list.rows);
      }
      const int64_t group = task % panels / panels_per_group;
      const int64_t output = task % panels_per_group * width;
      const Range columns{output, std::min(output + width, outputs)};
      T* targets = out->data<T>() + (group * outputs + output) * pitch;
      for (int64_t input = 0; input < inputs; input += slab) {
        const Range channels{input, std::min(input + slab, inputs)};
        const T* packed = panel.Pack(group, columns, channels);
        for (const PlaceList::Region& region : list.regions) {
          ListSegments(region.lines, places.tap_step(), channels.size(), width, &segments);
          loops.by_panel({.a = sources + group * inputs + input,
                          .b = packed,
                          .c = planes ? planes->sums() : targets,
                          .rows = &list.rows[region.rows.begin],
                          .num_rows = region.rows.size(),
                          .segments = segments.data(),
                          .num_segments = std::ssize(segments),
                          .a_step = 1,
                          .b_step = width,
                          .width = columns.size(),
                          .adds = input > 0});
        }
      }
      if (planes) planes->Write(targets, columns.size(), pitch);
    }
  });
}

// Each group has one input and one output.
template <typename T>
void CorrelateByChannel(const CPUContext& ctx, const Places& places, const DenseTensor& x,
                        const DenseTensor& filter, DenseTensor* out) {
  const Loops<T> loops = CurrentLoops<T>();
  const int64_t channels = filter.dims()[kGroupAxis];
  const DenseTensor weights = Contiguous(ctx, Permuted(filter, {1, 2, 3, 4, 5, 0}), filter.dtype());
  parallel_for(ctx, places.size(), CeilDiv(kGrain, filter.numel()),
               [&](int64_t begin, int64_t end) {
                 for (int64_t first = begin; first < end; first += kMostPlaces) {
                   PlaceList list = places.List({first, std::min(first + kMostPlaces, end)});
                   for (PlaceList::Region& region : list.regions) {
                     for (Segment& line : region.lines) line.b *= channels;
                     loops.by_channel({.a = x.data<T>(),
                                       .b = weights.data<T>(),
                                       .c = out->data<T>(),
                                       .rows = &list.rows[region.rows.begin],
                                       .num_rows = region.rows.size(),
                                       .segments = region.lines.data(),
                                       .num_segments = std::ssize(region.lines),
                                       .a_step = places.tap_step(),
                                       .b_step = channels,
                                       .width = channels,
                                       .adds = false});
                   }
                 }
               });
}

template <typename T>
void Correlate(const CPUContext& ctx, const Window& window, const DenseTensor& x,
               const DenseTensor& filter, DenseTensor* out) {
  const bool by_winograd = WinogradPays(window, x.dims()[0], filter.dims());
  const bool has_long_lines =
      window[2].places >= kLongLine && out->strides()[kChannelAxis - 1] == 1;
  if (HasPlanes(*out) && (by_winograd || IsDepthwise(filter) || !has_long_lines)) {
    return WriteThrough(ctx, *out, out->dtype(),
                        [&](DenseTensor* staged) { Correlate<T>(ctx, window, x, filter, staged); });
  }
  if (by_winograd && TryWinograd<T>(ctx, window, x, filter, out)) return;
  const auto correlate = IsDepthwise(filter) ? CorrelateByChannel<T> : CorrelateByPanels<T>;
  correlate(ctx, Places(window, x, *out), x, filter, out);
}

}  // namespace
}  // namespace cpu

std::optional<Staging> StagingFor(const CPUContext& /*ctx*/, const DenseTensor& filter) {
  return Staging{ComputeType(filter.dtype()), cpu::kSliceElements, true};
}

void Correlate(const CPUContext& ctx, const Window& window, const DenseTensor& x,
               const DenseTensor& filter, DenseTensor* out) {
  const auto correlate =
      x.dtype() == DataType::FLOAT64 ? cpu::Correlate<double> : cpu::Correlate<float>;
  correlate(ctx, window, x, filter, out);
}

}  // namespace phi::window
