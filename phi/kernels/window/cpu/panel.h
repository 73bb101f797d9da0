#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>

#include "phi/backends/cpu/context.h"
#include "phi/kernels/scratch_vector.h"
#include "phi/kernels/window/correlation.h"
#include "phi/kernels/window/cpu/loops.h"

namespace phi::window::cpu {

/// Some inputs and outputs of one group's filter, as [taps, inputs, panel width].
template <typename T>
class Panel {
 public:
  Panel(const CPUContext& ctx, const Loops<T>& loops, const DenseTensor& filter, int64_t inputs)
      : loops_(loops), filter_(filter.data<T>()), strides_(filter.strides()), taps_(ctx) {
    const Shape& dims = filter.dims();
    taps_.reserve(dims[3] * dims[4] * dims[5]);
    for (int64_t d = 0; d < dims[3]; ++d) {
      for (int64_t h = 0; h < dims[4]; ++h) {
        for (int64_t w = 0; w < dims[5]; ++w)
          taps_.push_back(d * strides_[3] + h * strides_[4] + w * strides_[5]);
      }
    }
    packed_ = ctx.Scratch<T>(std::ssize(taps_) * inputs * loops.panel_width);
  }

  const T* Pack(int64_t group, Range outputs, Range inputs) const {
    const int64_t width = loops_.panel_width;
    const int64_t across = strides_[kOutputAxis];
    const int64_t down = strides_[kInputAxis];
    const int64_t taps = std::ssize(taps_);
    const int64_t tap_pitch = inputs.size() * width;
    const T* first =
        filter_ + group * strides_[kGroupAxis] + outputs.begin * across + inputs.begin * down;
    T* packed = packed_.data();
    if (outputs.size() < width) std::fill_n(packed, taps * tap_pitch, T{0});
    if (taps == 1 && down == 1) {
      loops_.transpose(first, across, outputs.size(), inputs.size(), packed, width);
      return packed;
    }
    const bool taps_adjoin = taps_.back() == taps - 1;
    for (int64_t i = 0; i < inputs.size(); ++i) {
      const T* source = first + i * down;
      T* target = packed + i * width;
      if (taps_adjoin) {
        loops_.transpose(source, across, outputs.size(), taps, target, tap_pitch);
        continue;
      }
      for (int64_t tap = 0; tap < taps; ++tap) {
        loops_.transpose(source + taps_[tap], across, outputs.size(), 1, target + tap * tap_pitch,
                         0);
      }
    }
    return packed;
  }

 private:
  const Loops<T>& loops_;
  const T* filter_;
  Shape strides_;
  ScratchVector<int64_t> taps_;  // Where each is in the filter. They rise.
  Buffer<T> packed_;
};

}  // namespace phi::window::cpu
