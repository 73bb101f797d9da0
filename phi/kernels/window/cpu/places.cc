#include "phi/kernels/window/cpu/places.h"

#include <algorithm>

namespace phi::window::cpu {

Places::Places(const Window& window, const DenseTensor& x, const DenseTensor& out)
    : window_(window), batch_(x.dims()[0]), x_strides_(x.strides()), out_strides_(out.strides()) {
  const std::vector<Stretch> heights = StretchesOf(window[1]);
  const std::vector<Stretch> widths = StretchesOf(window[2]);
  for (const Stretch& depth : StretchesOf(window[0])) {
    for (const Stretch& height : heights) {
      for (const Stretch& width : widths)
        size_ += SizeOf(boxes_.emplace_back(Box{depth, height, width}));
    }
  }
}

PlaceList Places::List(Range numbers) const {
  PlaceList list;
  list.rows.resize(numbers.size());
  int64_t first = 0;
  for (const Box& box : boxes_) {
    const int64_t begin = std::max(numbers.begin, first);
    const int64_t end = std::min(numbers.end, first + SizeOf(box));
    if (begin < end) {
      list.regions.push_back({{begin - numbers.begin, end - numbers.begin}, LinesOf(box)});
      ListRows(box, {begin - first, end - first}, &list.rows[begin - numbers.begin]);
    }
    first += SizeOf(box);
  }
  return list;
}

std::vector<Places::Stretch> Places::StretchesOf(const WindowAxis& axis) {
  std::vector<Stretch> stretches;
  for (int64_t place = 0; place < axis.places; place = stretches.back().places.end) {
    const Range taps = axis.TapsInside(place);
    const bool is_whole = taps.size() == axis.taps;
    const int64_t end =
        is_whole ? std::min(axis.PlacesInside(0).end, axis.PlacesInside(axis.taps - 1).end)
                 : place + 1;
    if (stretches.empty() || stretches.back().taps != taps)
      stretches.push_back({{place, end}, taps});
    stretches.back().places.end = end;
  }
  return stretches;
}

int64_t Places::SizeOf(const Box& box) const {
  return batch_ * box[0].places.size() * box[1].places.size() * box[2].places.size();
}

// Positions in x count from the first tap that is inside.
std::vector<Segment> Places::LinesOf(const Box& box) const {
  const auto& [depth, height, width] = box;
  std::vector<Segment> lines;
  if (width.taps.size() == 0) return lines;
  lines.reserve(depth.taps.size() * height.taps.size());
  for (int64_t d = 0; d < depth.taps.size(); ++d) {
    for (int64_t h = 0; h < height.taps.size(); ++h) {
      const int64_t line = (depth.taps.begin + d) * window_[1].taps + height.taps.begin + h;
      lines.push_back(
          {d * window_[0].dilation * x_strides_[1] + h * window_[1].dilation * x_strides_[2],
           line * window_[2].taps + width.taps.begin, width.taps.size()});
    }
  }
  return lines;
}

void Places::ListRows(const Box& box, Range numbers, RowOffsets* rows) const {
  const bool reads = std::ranges::all_of(box, [](const Stretch& s) { return s.taps.size() > 0; });
  const int64_t width = box[2].places.size();
  const RowOffsets step{reads ? window_[2].stride * x_strides_[3] : 0, out_strides_[3]};
  for (int64_t number = numbers.begin; number < numbers.end;) {
    RowOffsets row{0, 0};
    int64_t rest = number;
    for (int axis = kMostAxes - 1; axis >= 0; rest /= box[axis--].places.size()) {
      const int64_t place = box[axis].places.begin + rest % box[axis].places.size();
      row.a += reads ? window_[axis].At(place, box[axis].taps.begin) * x_strides_[axis + 1] : 0;
      row.c += place * out_strides_[axis + 1];
    }
    row = {row.a + rest * x_strides_[0], row.c + rest * out_strides_[0]};
    const int64_t count = std::min(width - number % width, numbers.end - number);
    for (int64_t i = 0; i < count; ++i) *rows++ = {row.a + i * step.a, row.c + i * step.c};
    number += count;
  }
}

}  // namespace phi::window::cpu
