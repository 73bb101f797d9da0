// F(2 x 2, 3 x 3) of Lavin and Gray, "Fast Algorithms for Convolutional Neural Networks" (2016): 16
// products for four results, in place of 36. Its factors are 1 and 1/2, so it loses little
// accuracy. But its differences turn an infinity into NaN, so results that are not finite are given
// up.

#include "phi/kernels/window/cpu/winograd.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>

#include "phi/kernel.h"
#include "phi/kernels/window/cpu/loops.h"
#include "phi/kernels/window/cpu/panel.h"
#include "phi/kernels/window/cpu/winograd_loops.h"

namespace phi::window::cpu {
namespace {

// With fewer inputs or outputs, the transforms take as long as they save.
constexpr int64_t kFewestChannels = 32;
// Transforming the filter and reading it back take as long as multiplying this many tiles by it.
constexpr int64_t kTilesPerFilter = 24;
// The points of a chunk of tiles should stay in the second-level cache. Chunks are made of whole
// register tiles of the product.
constexpr int64_t kChunkBytes = 256 << 10;
constexpr int64_t kChunkUnit = 6;
constexpr int64_t kFewestTiles = 3 * kChunkUnit;
constexpr int64_t kMostTiles = 8 * kChunkUnit;
// Inputs of the filter that are packed and transformed within the first-level cache.
constexpr int64_t kInputsPerPiece = 24;

int64_t CountTiles(const WindowAxis& axis) { return CeilDiv(axis.places, 2); }

template <typename T>
class Winograd {
 public:
  Winograd(const CPUContext& ctx, const Window& window, const DenseTensor& filter)
      : ctx_(ctx),
        height_(window[1]),
        width_(window[2]),
        inputs_(filter.dims()[kInputAxis]),
        outputs_(filter.dims()[kOutputAxis]),
        panels_(CeilDiv(outputs_, loops_.panel_width)),
        filter_pitch_((inputs_ + 1) * loops_.panel_width),
        filter_(ctx.Scratch<T>(panels_ * kPoints * filter_pitch_)) {
    const int64_t grain = CeilDiv(kGrain, kTilesPerFilter * kPoints * filter_pitch_);
    parallel_for(ctx, panels_, grain, [&](int64_t begin, int64_t end) {
      const Panel<T> packer(ctx, loops_, filter, kInputsPerPiece);
      for (int64_t panel = begin; panel < end; ++panel) TransformPanel(packer, panel);
    });
  }

  // Returns whether all results are finite.
  bool Run(const DenseTensor& x, DenseTensor* out) const {
    const int64_t tiles = x.dims()[0] * CountTiles(height_) * CountTiles(width_);
    const int64_t most = std::clamp(kChunkBytes / (kPoints * inputs_ * int64_t{sizeof(T)}),
                                    kFewestTiles, kMostTiles);
    const int64_t chunk = CeilDiv(CeilDiv(tiles, CeilDiv(tiles, most)), kChunkUnit) * kChunkUnit;
    std::atomic<bool> is_finite = true;
    parallel_for(ctx_, CeilDiv(tiles, chunk) * panels_, 1, [&](int64_t begin, int64_t end) {
      Chunk work(*this, chunk);
      for (int64_t task = begin; task < end && is_finite.load(std::memory_order_relaxed); ++task) {
        const int64_t first = task / panels_ * chunk;
        if (task == begin || task % panels_ == 0)
          work.Load(x, out->strides(), {first, std::min(first + chunk, tiles)});
        if (!work.Multiply(task % panels_, out->data<T>())) is_finite = false;
      }
    });
    return is_finite;
  }

 private:
  // The points of some tiles, as [points, tiles, inputs].
  class Chunk {
   public:
    Chunk(const Winograd& whole, int64_t most_tiles)
        : whole_(whole),
          pitch_(most_tiles * whole.inputs_ + whole.loops_.panel_width),
          points_(whole.ctx_.template Scratch<T>(kPoints * pitch_)),
          products_(
              whole.ctx_.template Scratch<T>(most_tiles * kPoints * whole.loops_.panel_width)),
          zeros_(whole.inputs_, whole.ctx_) {
      for (int64_t i = 0; i < most_tiles; ++i)
        rows_[i] = {i * whole.inputs_, i * kPoints * whole.loops_.panel_width};
    }

    void Load(const DenseTensor& x, const Shape& out_strides, Range tiles) {
      const Shape x_strides = x.strides();
      count_ = tiles.size();
      for (int64_t i = 0; i < count_; ++i) {
        tiles_[i] = whole_.TileAt(tiles.begin + i, x_strides, out_strides);
        whole_.transforms_.input(tiles_[i], x.data<T>(), zeros_.data(), whole_.inputs_,
                                 points_.data() + rows_[i].a, pitch_);
      }
    }

    bool Multiply(int64_t panel, T* out) const {
      const int64_t width = whole_.loops_.panel_width;
      const Segment all{0, 0, whole_.inputs_};
      for (int point = 0; point < kPoints; ++point) {
        whole_.loops_.by_panel(
            {.a = points_.data() + point * pitch_,
             .b = whole_.filter_.data() + (panel * kPoints + point) * whole_.filter_pitch_,
             .c = products_.data() + point * width,
             .rows = rows_,
             .num_rows = count_,
             .segments = &all,
             .num_segments = 1,
             .a_step = 1,
             .b_step = width,
             .width = width});
      }
      const Range outputs = whole_.OutputsOf(panel);
      return whole_.transforms_.output(tiles_, count_, products_.data(), width, outputs.size(),
                                       out + outputs.begin);
    }

   private:
    const Winograd& whole_;
    int64_t pitch_;
    Buffer<T> points_;
    Buffer<T> products_;  // [tiles, points, panel width]
    ScratchVector<T> zeros_;
    int64_t count_ = 0;
    WinogradTile tiles_[kMostTiles];
    RowOffsets rows_[kMostTiles];
  };

  // A window that runs backwards is one that runs forwards with its taps reversed.
  bool is_reversed() const { return width_.dilation < 0; }

  Range OutputsOf(int64_t panel) const {
    return {panel * loops_.panel_width, std::min((panel + 1) * loops_.panel_width, outputs_)};
  }

  void TransformPanel(const Panel<T>& packer, int64_t panel) const {
    for (int64_t input = 0; input < inputs_; input += kInputsPerPiece) {
      const Range piece{input, std::min(input + kInputsPerPiece, inputs_)};
      const int64_t size = piece.size() * loops_.panel_width;
      const T* taps = packer.Pack(0, OutputsOf(panel), piece);
      transforms_.filter(
          is_reversed() ? taps + 8 * size : taps, is_reversed() ? -size : size, size,
          filter_.data() + panel * kPoints * filter_pitch_ + input * loops_.panel_width,
          filter_pitch_);
    }
  }

  WinogradTile TileAt(int64_t number, const Shape& x_strides, const Shape& out_strides) const {
    const int64_t line = number / CountTiles(width_);
    const int64_t image = line / CountTiles(height_);
    const int64_t top = line % CountTiles(height_) * 2;
    const int64_t left = number % CountTiles(width_) * 2;
    const int64_t first_tap = is_reversed() ? 2 : 0;
    WinogradTile tile;
    for (int i = 0; i < 4; ++i) {
      for (int j = 0; j < 4; ++j) {
        const int64_t h = height_.At(top + i, first_tap);
        const int64_t w = width_.At(left + j, first_tap);
        tile.sources[i * 4 + j] = height_.Holds(h) && width_.Holds(w)
                                      ? image * x_strides[0] + h * x_strides[2] + w * x_strides[3]
                                      : -1;
      }
    }
    for (int i = 0; i < 4; ++i) {
      const int64_t h = top + i / 2;
      const int64_t w = left + i % 2;
      tile.targets[i] = h < height_.places && w < width_.places
                            ? image * out_strides[0] + h * out_strides[2] + w * out_strides[3]
                            : -1;
    }
    return tile;
  }

  const CPUContext& ctx_;
  Loops<T> loops_ = CurrentLoops<T>();
  WinogradLoops<T> transforms_ = VisitIsa([](auto isa) { return WinogradLoopsOf<isa, T>(); });
  WindowAxis height_;
  WindowAxis width_;
  int64_t inputs_;
  int64_t outputs_;
  int64_t panels_;
  // Pitches have a little to spare, so that the points fall into different sets of the cache.
  int64_t filter_pitch_;
  Buffer<T> filter_;  // [panels, points, inputs, panel width]
};

}  // namespace

bool WinogradPays(const Window& window, int64_t batch, const Shape& filter) {
  const auto& [depth, height, width] = window;
  const auto fits = [](const WindowAxis& axis) {
    return axis.taps == 3 && axis.stride == 1 && std::abs(axis.dilation) == 1;
  };
  const bool is_flat = depth.taps == 1 && depth.places == 1 && depth.size == 1 && depth.start == 0;
  if (!is_flat || !fits(height) || !fits(width) || height.dilation != width.dilation ||
      filter[kGroupAxis] > 1 ||
      std::min(filter[kOutputAxis], filter[kInputAxis]) < kFewestChannels) {
    return false;
  }
  const auto reads = [](const WindowAxis& axis) {
    return axis.PlacesInside(0).size() + axis.PlacesInside(1).size() + axis.PlacesInside(2).size();
  };
  // The other transforms add up to a quarter.
  const int64_t products =
      (batch * CountTiles(height) * CountTiles(width) + kTilesPerFilter) * kPoints;
  return products + products / 4 < batch * reads(height) * reads(width);
}

template <typename T>
bool TryWinograd(const CPUContext& ctx, const Window& window, const DenseTensor& x,
                 const DenseTensor& filter, DenseTensor* out) {
  return Winograd<T>(ctx, window, filter).Run(x, out);
}

template bool TryWinograd<float>(const CPUContext&, const Window&, const DenseTensor&,
                                 const DenseTensor&, DenseTensor*);
template bool TryWinograd<double>(const CPUContext&, const Window&, const DenseTensor&,
                                  const DenseTensor&, DenseTensor*);

}  // namespace phi::window::cpu
