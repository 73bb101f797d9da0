#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

namespace phi {

enum class Backend : uint8_t { CPU, GPU };

inline constexpr size_t kNumBackends = 2;

/// Where a tensor's memory is. The default is the CPU.
class Place {
 public:
  constexpr Place() = default;
  constexpr Place(Backend backend, int device) : backend_(backend), device_(device) {}

  constexpr Backend backend() const { return backend_; }
  constexpr int device() const { return device_; }

  friend constexpr bool operator==(const Place&, const Place&) = default;

 private:
  Backend backend_ = Backend::CPU;
  int device_ = 0;
};

struct CPUPlace : Place {
  constexpr CPUPlace() = default;
};

struct GPUPlace : Place {
  constexpr explicit GPUPlace(int device = 0) : Place(Backend::GPU, device) {}
};

/// "cpu" or "gpu"
std::string_view ToString(Backend backend);
/// "cpu" or "gpu:0"
std::string ToString(Place place);
std::ostream& operator<<(std::ostream& stream, Place place);

}  // namespace phi
