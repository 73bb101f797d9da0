#include "python/extension/testing.h"

#include <array>
#include <bit>
#include <cstring>
#include <memory>
#include <random>
#include <utility>

#include "phi/api/from_memory.h"
#include "phi/api/on_place.h"
#include "phi/backends/copy.h"
#include "python/extension/scopes.h"

namespace phi::python {
namespace {

using nb::literals::operator""_a;

// The memory of `plain` at a place, with every byte set to 0xFF.
class PoisoningAllocator : public Allocator {
 public:
  PoisoningAllocator(Context plain, Place place, size_t most_bytes)
      : plain_(std::move(plain)), place_(place), most_bytes_(most_bytes) {}

  void* allocate(size_t bytes) override {
    void* block = bytes <= most_bytes_ ? source().allocate(bytes) : nullptr;
    if (block == nullptr) return nullptr;
    if (!place_.is_gpu()) return std::memset(block, 0xFF, bytes);
    if constexpr (kWithCuda) {
      DenseTensor all = from_blob(block, {static_cast<int64_t>(bytes)}, DataType::UINT8, place_)
                            .as<DenseTensor>();
      Fill(plain_.gpu(place_.device()), 0xFF, &all);
    }
    return block;
  }

  void deallocate(void* block, size_t bytes) noexcept override {
    source().deallocate(block, bytes);
  }

 private:
  Allocator& source() const {
    return *(place_.is_gpu() ? plain_.gpu(place_.device()).allocator() : default_allocator());
  }

  Context plain_;
  Place place_;
  size_t most_bytes_;
};

// A seed for a new scope's generator, drawn from the current one.
uint64_t NextScopeSeed() {
  const auto [seed, counter] = Context::current().generator().Reserve(1);
  std::seed_seq mixer{seed, seed >> 32, counter, counter >> 32};
  std::array<uint32_t, 2> halves{};
  mixer.generate(halves.begin(), halves.end());
  return std::bit_cast<uint64_t>(halves);
}

Tensor ViewOf(const Tensor& room, int64_t offset, const Tensor& like) {
  const auto [low, high] = ExtentOf(like.shape(), like.strides());
  const int64_t size = SizeOf(like.dtype());
  if (!room.is_contiguous() || offset + low * size < 0 || offset + high * size > room.numel()) {
    Fail("view_of: the view leaves the room's ", room.numel(), " bytes");
  }
  Blob first(static_cast<const void*>(room.data<uint8_t>() + offset));
  first.read_only = like.is_read_only();
  return from_blob(first, like.shape(), like.strides(), like.dtype(), room.place(),
                   [room](void* /*data*/) {});
}

}  // namespace

Context Poisoned(const Context& plain, Place gpu, size_t most_bytes) {
  return Context({.allocator = std::make_shared<PoisoningAllocator>(plain, CPUPlace(), most_bytes),
                  .stream = plain.stream(),
                  .seed = NextScopeSeed(),
                  .gpu_allocator = std::make_shared<PoisoningAllocator>(plain, gpu, most_bytes)});
}

bool IsPoisoned(const Context& context) {
  return dynamic_cast<const PoisoningAllocator*>(context.allocator().get()) != nullptr;
}

void BindTesting(nb::module_& module) {
  module
      .def("enter_poisoned",
           [](size_t most_bytes) {
             EnterScope(Poisoned(Context::current(), GPUPlace(), most_bytes));
           })
      .def("view_of", &ViewOf, "room"_a, "offset"_a, "like"_a,
           "A tensor with the shape, strides and dtype of `like`, and read-only if that is, which "
           "starts at `offset` in the uint8 tensor `room`.");
}

}  // namespace phi::python
