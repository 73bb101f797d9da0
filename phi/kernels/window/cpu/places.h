#pragma once

// The places of a window over a batch, in regions that have the same taps inside the image. A
// region is one matrix product over those taps, so the padding is neither stored nor multiplied.

#include <array>
#include <cstdint>
#include <vector>

#include "phi/kernels/window/correlation.h"
#include "phi/kernels/window/cpu/loops.h"

namespace phi::window::cpu {

/// Some neighbouring places, as the rows of products.
struct PlaceList {
  struct Region {
    Range rows;
    /// A segment for each line of taps along the width: where its first tap reads x, that tap's
    /// number in the window, and how many there are.
    std::vector<Segment> lines;
  };

  std::vector<RowOffsets> rows;
  std::vector<Region> regions;
};

/// Numbers the places region by region.
class Places {
 public:
  Places(const Window& window, const DenseTensor& x, const DenseTensor& out);

  int64_t size() const { return size_; }
  /// The step in x between the taps of a line.
  int64_t tap_step() const { return window_[2].dilation * x_strides_[3]; }

  PlaceList List(Range numbers) const;

 private:
  // Places along one axis that have the same taps inside.
  struct Stretch {
    Range places;
    Range taps;
  };
  using Box = std::array<Stretch, kMostAxes>;

  static std::vector<Stretch> StretchesOf(const WindowAxis& axis);
  int64_t SizeOf(const Box& box) const;
  std::vector<Segment> LinesOf(const Box& box) const;
  void ListRows(const Box& box, Range numbers, RowOffsets* rows) const;

  Window window_;
  int64_t batch_;
  Shape x_strides_;
  Shape out_strides_;
  std::vector<Box> boxes_;
  int64_t size_ = 0;
};

}  // namespace phi::window::cpu
