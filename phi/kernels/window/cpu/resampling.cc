// The map of the rows is applied first, and then that of the columns. Both passes blend contiguous
// runs of elements: whole rows, and then the channels of a column.

#include "phi/kernels/window/resampling.h"

#include <algorithm>
#include <iterator>

#include "phi/kernel.h"
#include "phi/kernels/window/cpu/loops.h"
#include "phi/kernels/window/images.h"

namespace phi::window {
namespace cpu {
namespace {

// Elements that take about as long as handing work to another thread.
constexpr int64_t kGrainElements = 1 << 14;
// With the channels first, this many rows are transposed to take the place of channels.
constexpr int64_t kRowsAbreast = 32;

Targets TargetsOf(const AxisMap& map, int64_t first, int64_t count) {
  return {map.starts().data() + first, map.terms().data(), count};
}

// How many rows of the result are worth a thread.
int64_t GrainOf(const Resampling& map, int64_t inner) {
  const int64_t depth = CeilDiv(std::ssize(map.rows.terms()), map.rows.targets());
  return CeilDiv(kGrainElements, (depth * map.columns.sources() + map.columns.targets()) * inner);
}

template <typename T>
void Blend(const CPUContext& ctx, const Resampling& map, bool maximum, const T* x, T* out) {
  const Loops<T> loops = CurrentLoops<T>();
  const auto blend = maximum ? loops.max_rows : loops.sum_rows;
  const int64_t inner = map.inner();
  const int64_t height = map.rows.targets();
  const int64_t old_width = map.columns.sources() * inner;
  const int64_t new_width = map.columns.targets() * inner;
  const Targets columns = TargetsOf(map.columns, 0, map.columns.targets());
  // The first pass, for rows of the result that are numbered through all images.
  const auto blend_rows = [&](int64_t row, int64_t end, T* lines) {
    while (row < end) {
      const int64_t count = std::min(end - row, height - row % height);
      blend(TargetsOf(map.rows, row % height, count), x + row / height * map.source_area() * inner,
            old_width, lines);
      row += count;
      lines += count * old_width;
    }
  };

  const int64_t rows = map.outer() * height;
  const int64_t abreast = inner == 1 ? std::min(rows, kRowsAbreast) : 1;
  const int64_t grain = CeilDiv(GrainOf(map, inner), abreast);
  parallel_for(ctx, CeilDiv(rows, abreast), grain, [&](int64_t begin, int64_t end) {
    const Buffer<T> lines = ctx.Scratch<T>(abreast * std::max(old_width, new_width));
    const Buffer<T> turned = ctx.Scratch<T>(abreast == 1 ? 0 : abreast * old_width);
    for (int64_t row = begin * abreast; row < end * abreast; row += abreast) {
      const int64_t count = std::min(abreast, rows - row);
      blend_rows(row, row + count, lines.data());
      if (abreast == 1) {
        blend(columns, lines.data(), inner, out + row * new_width);
      } else {
        loops.transpose(lines.data(), old_width, count, old_width, turned.data(), count);
        blend(columns, turned.data(), count, lines.data());
        loops.transpose(lines.data(), count, new_width, count, out + row * new_width, new_width);
      }
    }
  });
}

// Calls `body(T{})` with the type that `dtype` is computed in.
template <typename Body>
void VisitComputeType(DataType dtype, const Body& body) {
  dtype == DataType::FLOAT64 ? body(double{}) : body(float{});
}

void Blend(const CPUContext& ctx, const Resampling& map, bool maximum, const DenseTensor& x,
           DenseTensor* out) {
  VisitComputeType(x.dtype(), [&]<typename T>(T) {
    const DenseTensor source = Contiguous(ctx, x, kDataTypeOf<T>);
    WriteThrough(ctx, *out, kDataTypeOf<T>, [&](DenseTensor* target) {
      Blend(ctx, map, maximum, source.data<T>(), target->data<T>());
    });
  });
}

// A view of `count` images from `first` on, as [images, area, channels].
DenseTensor ChannelsLast(const Resampling& map, const DenseTensor& x, int64_t first,
                         int64_t count) {
  const int64_t area = x.numel() / map.batch / map.channels;
  return x.Strided({count, area, map.channels},
                   {area * map.channels, map.inner(), map.channels_last ? 1 : area},
                   first * area * map.channels);
}

// The tensors are contiguous, with their channels last.
template <typename T>
void FindPlaces(const CPUContext& ctx, const Resampling& map, const DenseTensor& x,
                DenseTensor* out, DenseTensor* places) {
  const Loops<T> loops = CurrentLoops<T>();
  const int64_t height = map.rows.targets();
  const int64_t row_size = map.columns.targets() * map.channels;
  parallel_for(ctx, x.dims()[0] * height, GrainOf(map, map.channels),
               [&](int64_t begin, int64_t end) {
                 for (int64_t row = begin; row < end; ++row) {
                   loops.find_maxima(
                       {.image = x.data<T>() + row / height * map.source_area() * map.channels,
                        .width = map.columns.sources(),
                        .channels = map.channels,
                        .row = TargetsOf(map.rows, row % height, 1),
                        .columns = TargetsOf(map.columns, 0, map.columns.targets()),
                        .maxima = out->data<T>() + row * row_size,
                        .places = places->data<typename MaximaOfRow<T>::Place>() + row * row_size});
                 }
               });
}

template <typename T>
void Spread(const CPUContext& ctx, const Resampling& map, const int32_t* places, const T* out_grad,
            T* x_grad) {
  constexpr int64_t kChannelsPerTask = 32;
  const int64_t inner = map.inner();
  const int64_t area = map.target_area();
  const int64_t blocks = CeilDiv(inner, kChannelsPerTask);
  const int64_t grain = CeilDiv(kGrainElements * blocks, area * inner);
  parallel_for(ctx, map.outer() * blocks, grain, [&](int64_t begin, int64_t end) {
    for (int64_t task = begin; task < end; ++task) {
      const int64_t first = task % blocks * kChannelsPerTask;
      const int64_t count = std::min(kChannelsPerTask, inner - first);
      T* sums = x_grad + task / blocks * map.source_area() * inner + first;
      int64_t at = task / blocks * area * inner + first;
      for (int64_t i = 0; i < area; ++i, at += inner) {
        if (places[at] < 0) continue;
        for (int64_t j = 0; j < count; ++j) sums[places[at + j] * inner + j] += out_grad[at + j];
      }
    }
  });
}

}  // namespace
}  // namespace cpu

void Resample(const CPUContext& ctx, const Resampling& map, const DenseTensor& x,
              DenseTensor* out) {
  cpu::Blend(ctx, map, false, x, out);
}

void FindMaxima(const CPUContext& ctx, const Resampling& map, const DenseTensor& x,
                DenseTensor* out, DenseTensor* places) {
  if (places == nullptr) return cpu::Blend(ctx, map, true, x, out);
  cpu::VisitComputeType(x.dtype(), [&]<typename T>(T) {
    constexpr DataType kPlace = kDataTypeOf<typename cpu::MaximaOfRow<T>::Place>;
    ForEachSlice(map.batch, x.numel() / map.batch, cpu::kSliceElements,
                 [&](int64_t first, int64_t count) {
                   const auto slice = [&](const DenseTensor& all) {
                     return cpu::ChannelsLast(map, all, first, count);
                   };
                   WriteThrough(ctx, slice(*out), kDataTypeOf<T>, [&](DenseTensor* maxima) {
                     WriteThrough(ctx, slice(*places), kPlace, [&](DenseTensor* found) {
                       cpu::FindPlaces<T>(ctx, map, Contiguous(ctx, slice(x), kDataTypeOf<T>),
                                          maxima, found);
                     });
                   });
                 });
  });
}

void SpreadToMaxima(const CPUContext& ctx, const Resampling& map, const DenseTensor& places,
                    const DenseTensor& out_grad, DenseTensor* x_grad) {
  cpu::VisitComputeType(out_grad.dtype(), [&]<typename T>(T) {
    const DenseTensor source = Contiguous(ctx, out_grad, kDataTypeOf<T>);
    WriteThrough(ctx, *x_grad, kDataTypeOf<T>, [&](DenseTensor* sums) {
      Fill(ctx, 0, sums);
      cpu::Spread(ctx, map, places.data<int32_t>(), source.data<T>(), sums->data<T>());
    });
  });
}

}  // namespace phi::window
