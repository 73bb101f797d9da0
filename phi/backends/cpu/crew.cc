#include "phi/backends/cpu/crew.h"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <exception>
#include <optional>
#include <thread>

namespace phi::cpu {
namespace {

// Long enough to bridge the serial code between two ops; a wake-up costs tens of microseconds.
constexpr std::chrono::microseconds kSpinTime{500};

enum class State : int { kIdle, kAsleep, kCalled, kWorking, kDismissed };

void Pause() {
#if defined(__x86_64__)
  __builtin_ia32_pause();
#elif defined(__aarch64__)
  asm volatile("yield");
#endif
}

// Spins until `done()`, giving way to other threads now and then. False if `patience` ran out.
template <typename Done>
bool SpinUntil(const Done& done, std::chrono::microseconds patience) {
  std::optional<std::chrono::steady_clock::time_point> start;
  while (true) {
    for (int spin = 0; spin < 1024; ++spin) {
      if (done()) return true;
      Pause();
    }
    const auto now = std::chrono::steady_clock::now();
    if (!start) start = now;
    if (std::chrono::duration_cast<std::chrono::microseconds>(now - *start) > patience)
      return false;
    std::this_thread::yield();
  }
}

}  // namespace

// All that passes between the caller and one worker, in one cache line.
struct alignas(128) Crew::Hand {
  std::atomic<State> state = State::kIdle;
  int num_hands = 0;
  const FunctionRef<void(int)>* task = nullptr;
  std::atomic<uint64_t> run = 0;  // The next task in the low half, and the end in the high half.
  std::thread thread;

  void Deal(uint64_t first, uint64_t end) {
    run.store(end << 32 | first, std::memory_order_relaxed);
  }

  std::optional<int> Claim() {
    uint64_t seen = run.load(std::memory_order_relaxed);
    while (static_cast<uint32_t>(seen) < seen >> 32) {
      if (run.compare_exchange_weak(seen, seen + 1, std::memory_order_relaxed)) {
        return static_cast<int>(seen);
      }
    }
    return std::nullopt;
  }

  void Signal(State news) {
    if (state.exchange(news) == State::kAsleep) state.notify_one();
  }

  bool Change(State from, State to) { return state.compare_exchange_strong(from, to); }
};

Crew::Crew() { hands_.push_back(std::make_unique<Hand>()); }

Crew::~Crew() {
  for (size_t i = 1; i < hands_.size(); ++i) {
    hands_[i]->Signal(State::kDismissed);
    hands_[i]->thread.join();
  }
}

bool Crew::TryRun(int hands, int num_tasks, FunctionRef<void(int)> task) {
  if (busy_.exchange(true, std::memory_order_acquire)) return false;
  hands = Hire(hands);
  const auto first_task = [&](int64_t position) { return position * num_tasks / hands; };
  hands_[0]->Deal(0, first_task(1));
  for (int i = 1; i < hands; ++i) {
    Hand& hand = *hands_[i];
    hand.num_hands = hands;
    hand.task = &task;
    hand.Deal(first_task(i), first_task(i + 1));
    hand.Signal(State::kCalled);
  }
  Work(0, hands, task);
  for (int i = 1; i < hands; ++i) {
    Hand& hand = *hands_[i];
    const auto state = [&] { return hand.state.load(std::memory_order_acquire); };
    if (state() == State::kCalled && hand.Change(State::kCalled, State::kIdle)) continue;
    SpinUntil([&] { return state() != State::kWorking; }, std::chrono::microseconds::max());
  }
  busy_.store(false, std::memory_order_release);
  return true;
}

// Returns how many hands there are, which is fewer if the system refuses more threads.
int Crew::Hire(int hands) {
  try {
    hands_.reserve(hands);
    for (auto position = static_cast<int>(hands_.size()); position < hands; ++position) {
      auto hand = std::make_unique<Hand>();
      hand->thread = std::thread([this, &seat = *hand, position] { Serve(seat, position); });
      hands_.push_back(std::move(hand));
    }
  } catch (const std::exception&) {
    return static_cast<int>(hands_.size());
  }
  return hands;
}

void Crew::Serve(Hand& hand, int position) {
  const auto has_news = [&] { return hand.state.load(std::memory_order_relaxed) != State::kIdle; };
  while (true) {
    if (!SpinUntil(has_news, kSpinTime) && hand.Change(State::kIdle, State::kAsleep)) {
      hand.state.wait(State::kAsleep);
    }
    if (hand.Change(State::kCalled, State::kWorking)) {
      Work(position, hand.num_hands, *hand.task);
      hand.state.store(State::kIdle, std::memory_order_release);
    } else if (hand.state == State::kDismissed) {
      return;
    }
  }
}

void Crew::Work(int position, int hands, FunctionRef<void(int)> task) {
  for (int step = 0; step < hands; ++step) {
    Hand& owner = *hands_[(position + step) % hands];
    while (const std::optional<int> index = owner.Claim()) task(*index);
  }
}

}  // namespace phi::cpu
