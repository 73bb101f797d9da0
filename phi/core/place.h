#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

#include "phi/core/export.h"

namespace phi {

enum class Backend : uint8_t { CPU, GPU };

inline constexpr size_t kNumBackends = 2;

/// Where a tensor's memory is. The default is undefined: an op then follows its inputs, or else
/// runs on the CPU.
class Place {
 public:
  constexpr Place() = default;
  constexpr Place(Backend backend, int device) : backend_(backend), device_(device) {}

  constexpr bool defined() const { return *this != Place(); }
  constexpr bool is_gpu() const { return backend_ == Backend::GPU; }
  constexpr Backend backend() const { return backend_; }
  constexpr int device() const { return device_; }

  friend constexpr bool operator==(const Place&, const Place&) = default;

 private:
  Backend backend_ = Backend::CPU;
  int device_ = -1;
};

struct CPUPlace : Place {
  constexpr CPUPlace() : Place(Backend::CPU, 0) {}
};

struct GPUPlace : Place {
  constexpr explicit GPUPlace(int device = 0) : Place(Backend::GPU, device) {}
};

/// "cpu" or "gpu"
PHI_API std::string_view ToString(Backend backend);
/// "cpu", "gpu:0" or "undefined"
PHI_API std::string ToString(Place place);
PHI_API std::ostream& operator<<(std::ostream& stream, Place place);

}  // namespace phi
