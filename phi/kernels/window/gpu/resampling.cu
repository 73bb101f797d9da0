// A thread takes one target in a few channels, which share the walk through the maps. Gradients
// go by the transposed maps, so each element has one writer.

#include "phi/kernels/window/resampling.h"

#include <cstring>
#include <limits>

#include "phi/gpu_kernel.h"
#include "phi/kernels/floating.h"

namespace phi::window {
namespace {

using gpu::Divider;

constexpr int kChannelsPerThread = 4;

template <typename Weight>
struct alignas(gpu::kPackBytes) DeviceTerm {
  int64_t source;
  Weight weight;
};

template <typename Weight>
struct DeviceAxis {
  const int64_t* starts;
  const DeviceTerm<Weight>* terms;
};

// One thread's share: a target, and where its channels are in the old and the new images.
struct Share {
  int64_t row;
  int64_t column;
  int64_t source;
  int64_t target;
  int64_t channels_left;
};

// A `Resampling` in device memory. With the channels first, those of all images are one run. A
// thread's channels are a quarter of the run apart, so that neighbours read neighbouring elements.
template <typename Weight>
struct Sweep {
  explicit Sweep(const Resampling& map)
      : channels(map.channels_last ? map.channels : map.outer()),
        quarter(CeilDiv(channels, kChannelsPerThread)),
        inner(map.channels_last ? quarter : 1),
        width(map.columns.targets()),
        height(map.rows.targets()),
        count((map.channels_last ? map.batch : 1) * quarter * map.target_area()),
        source_width(map.columns.sources()),
        pitch(map.inner()),
        source_size(map.source_area() * pitch),
        target_size(map.target_area() * pitch),
        source_step(quarter * (map.channels_last ? 1 : source_size)),
        target_step(quarter * (map.channels_last ? 1 : target_size)),
        channels_last(map.channels_last) {}

  __device__ Share ShareOf(int64_t thread) const {
    const auto [site, within] = inner.Divide(thread);
    const auto [line, column] = width.Divide(site);
    const auto [outer, row] = height.Divide(line);
    return {row, column, outer * source_size + within, site * pitch + within,
            channels - (channels_last ? within : outer)};
  }

  // Calls `visit(place, weight)` for each source of the share's target, in order.
  template <typename Visitor>
  __device__ void ForEachSource(const Share& share, const Visitor& visit) const {
    const int64_t bottom = rows.starts[share.row + 1];
    const int64_t left = columns.starts[share.column];
    const int64_t right = columns.starts[share.column + 1];
    for (int64_t i = rows.starts[share.row]; i < bottom; ++i) {
      const DeviceTerm<Weight> row = rows.terms[i];
#pragma unroll 2
      for (int64_t j = left; j < right; ++j) {
        const DeviceTerm<Weight> column = columns.terms[j];
        visit(row.source * source_width + column.source, row.weight * column.weight);
      }
    }
  }

  template <typename Visitor>
  __device__ void ForEachChannel(const Share& share, const Visitor& visit) const {
#pragma unroll
    for (int k = 0; k < kChannelsPerThread; ++k) {
      if (k * quarter < share.channels_left) visit(k);
    }
  }

  __device__ int64_t SourceAt(const Share& share, int64_t place, int k) const {
    return share.source + place * pitch + k * source_step;
  }
  __device__ int64_t TargetAt(const Share& share, int k) const {
    return share.target + k * target_step;
  }

  DeviceAxis<Weight> rows{};
  DeviceAxis<Weight> columns{};
  int64_t channels;
  int64_t quarter;
  Divider inner;
  Divider width;
  Divider height;
  int64_t count;  // Of the shares.
  int64_t source_width;
  int64_t pitch;  // Between the places of one channel.
  int64_t source_size;
  int64_t target_size;
  int64_t source_step;  // Between the channels of one thread.
  int64_t target_step;
  bool channels_last;
};

// Uploads both maps in one piece, the terms first since they need the greater alignment.
template <typename Weight>
Buffer<DeviceTerm<Weight>> Upload(const GPUContext& ctx, const Resampling& map,
                                  Sweep<Weight>* sweep) {
  ScratchVector<DeviceTerm<Weight>> host(ctx);
  const size_t terms = map.rows.terms().size() + map.columns.terms().size();
  const ScratchVector<int64_t>& down = map.rows.starts();
  const ScratchVector<int64_t>& across = map.columns.starts();
  const size_t size = terms + (down.size() + across.size() + 1) / 2;
  host.reserve(size);
  for (const AxisMap* axis : {&map.rows, &map.columns}) {
    for (const Term& term : axis->terms())
      host.push_back({term.source, static_cast<Weight>(term.weight)});
  }
  host.resize(size);
  auto* starts = reinterpret_cast<char*>(host.data() + terms);
  std::memcpy(starts, down.data(), down.size() * sizeof(int64_t));
  std::memcpy(starts + down.size() * sizeof(int64_t), across.data(),
              across.size() * sizeof(int64_t));

  Buffer<DeviceTerm<Weight>> device = ctx.Scratch<DeviceTerm<Weight>>(std::ssize(host));
  ctx.Upload(device.data(), host.data(), size * sizeof(DeviceTerm<Weight>));
  sweep->rows = {reinterpret_cast<const int64_t*>(device.data() + terms), device.data()};
  sweep->columns = {sweep->rows.starts + down.size(), device.data() + map.rows.terms().size()};
  return device;
}

template <typename Weight, typename... Pointers>
void Launch(const GPUContext& ctx, const Resampling& map,
            void (*kernel)(Sweep<Weight>, Pointers...),
            std::type_identity_t<Pointers>... pointers) {
  Sweep<Weight> sweep(map);
  const auto tables = Upload(ctx, map, &sweep);
  gpu::launch(ctx, gpu::GridFor(ctx, sweep.count), kernel, sweep, pointers...);
}

template <typename T>
__global__ void SumSources(Sweep<Compute<T>> sweep, const T* x, T* out) {
  for (const int64_t thread : gpu::GridRange(sweep.count)) {
    const Share share = sweep.ShareOf(thread);
    Compute<T> sums[kChannelsPerThread] = {};
    bool is_first = true;
    sweep.ForEachSource(share, [&](int64_t place, Compute<T> weight) {
      sweep.ForEachChannel(share, [&](int k) {
        const auto value = Convert<Compute<T>>(x[sweep.SourceAt(share, place, k)]);
        sums[k] = is_first ? weight * value : std::fma(weight, value, sums[k]);
      });
      is_first = false;
    });
    sweep.ForEachChannel(share,
                         [&](int k) { out[sweep.TargetAt(share, k)] = Convert<T>(sums[k]); });
  }
}

template <typename T>
__global__ void FindGreatest(Sweep<Compute<T>> sweep, const T* x, T* out, int32_t* places) {
  for (const int64_t thread : gpu::GridRange(sweep.count)) {
    const Share share = sweep.ShareOf(thread);
    Compute<T> best[kChannelsPerThread] = {};
    int32_t where[kChannelsPerThread] = {};
    bool is_first = true;
    sweep.ForEachSource(share, [&](int64_t place, Compute<T> /*weight*/) {
      sweep.ForEachChannel(share, [&](int k) {
        const auto value = Convert<Compute<T>>(x[sweep.SourceAt(share, place, k)]);
        if (!is_first && (value <= best[k] || best[k] != best[k])) return;
        best[k] = value;
        where[k] = static_cast<int32_t>(place);
      });
      is_first = false;
    });
    sweep.ForEachChannel(share, [&](int k) {
      const int64_t at = sweep.TargetAt(share, k);
      out[at] = Convert<T>(is_first ? -std::numeric_limits<Compute<T>>::infinity() : best[k]);
      if (places != nullptr) places[at] = is_first ? -1 : where[k];
    });
  }
}

template <typename T>
__global__ void SumWhereChosen(Sweep<Compute<T>> sweep, const int32_t* places, const T* out_grad,
                               T* x_grad) {
  for (const int64_t thread : gpu::GridRange(sweep.count)) {
    const Share share = sweep.ShareOf(thread);
    const int64_t own = share.row * sweep.width.divisor() + share.column;
    Compute<T> sums[kChannelsPerThread] = {};
    sweep.ForEachSource(share, [&](int64_t place, Compute<T> /*weight*/) {
      sweep.ForEachChannel(share, [&](int k) {
        const int64_t at = sweep.SourceAt(share, place, k);
        if (places[at] == own) sums[k] += Convert<Compute<T>>(out_grad[at]);
      });
    });
    sweep.ForEachChannel(share,
                         [&](int k) { x_grad[sweep.TargetAt(share, k)] = Convert<T>(sums[k]); });
  }
}

}  // namespace

void Resample(const GPUContext& ctx, const Resampling& map, const DenseTensor& x,
              DenseTensor* out) {
  VisitFloatingType(x.dtype(), [&]<typename T>(T) {
    Launch(ctx, map, SumSources<T>, x.data<T>(), out->data<T>());
  });
}

void FindMaxima(const GPUContext& ctx, const Resampling& map, const DenseTensor& x,
                DenseTensor* out, DenseTensor* places) {
  VisitFloatingType(x.dtype(), [&]<typename T>(T) {
    Launch(ctx, map, FindGreatest<T>, x.data<T>(), out->data<T>(),
           places != nullptr ? places->data<int32_t>() : nullptr);
  });
}

void SpreadToMaxima(const GPUContext& ctx, const Resampling& map, const DenseTensor& places,
                    const DenseTensor& out_grad, DenseTensor* x_grad) {
  VisitFloatingType(out_grad.dtype(), [&]<typename T>(T) {
    Launch(ctx, map.Transposed(), SumWhereChosen<T>, places.data<int32_t>(), out_grad.data<T>(),
           x_grad->data<T>());
  });
}

}  // namespace phi::window
