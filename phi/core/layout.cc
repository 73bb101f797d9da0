#include "phi/core/layout.h"

#include <array>
#include <ostream>

#include "phi/core/error.h"

namespace phi {

DataLayout CommonLayout(DataLayout a, DataLayout b) {
  if (a == DataLayout::NCHW) return b;
  if (b != DataLayout::NCHW && b != a) {
    Fail("the layouts ", a, " and ", b, " differ; relabel one with with_layout");
  }
  return a;
}

std::string_view ToString(DataLayout layout) {
  static constexpr std::array<std::string_view, 4> kNames = {"NCHW", "NHWC", "NCDHW", "NDHWC"};
  return kNames.at(static_cast<size_t>(layout));
}

std::string_view ToString(Format format) {
  static constexpr std::array<std::string_view, 3> kNames = {"dense", "coo", "csr"};
  return kNames.at(static_cast<size_t>(format));
}

std::ostream& operator<<(std::ostream& stream, DataLayout layout) {
  return stream << ToString(layout);
}

std::ostream& operator<<(std::ostream& stream, Format format) { return stream << ToString(format); }

}  // namespace phi
