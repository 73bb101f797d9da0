#pragma once

#include <concepts>
#include <type_traits>
#include <utility>

namespace phi {

template <typename Signature>
class FunctionRef;

/// A reference to a callable that outlives it. Unlike `std::function`, it never allocates.
template <typename Result, typename... Args>
class FunctionRef<Result(Args...)> {
 public:
  template <std::invocable<Args...> Callable>
  FunctionRef(const Callable& callable)
      : callable_(&callable), call_([](const void* erased, Args... args) -> Result {
          return (*static_cast<const Callable*>(erased))(std::forward<Args>(args)...);
        }) {}

  Result operator()(Args... args) const { return call_(callable_, std::forward<Args>(args)...); }

 private:
  const void* callable_;
  Result (*call_)(const void*, Args...);
};

}  // namespace phi
