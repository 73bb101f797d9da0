// The nodes that cannot be fused are posts, and stay in order. Each pointwise node is put in a gap
// between two of them, after what it needs and before what needs it. A path between two nodes of
// one gap stays in that gap, so joining all that are connected there makes no cycle.

#include "phi/program/fusion.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace phi::program {
namespace {

class Grouping {
 public:
  Grouping(std::span<const Node> nodes, size_t num_values)
      : nodes_(nodes),
        count_(static_cast<int>(nodes.size())),
        producers_(num_values, kNone),
        gaps_(count_),
        leaders_(count_) {
    for (int node = 0; node < count_; ++node) {
      ForEachValue(nodes[node].outputs, [&](int value) { producers_[value] = node; });
    }
    PlaceEarly();
    SinkTowardsReaders();
    JoinNeighbours();
  }

  // A group runs where its last node was recorded, or sooner if something needs it.
  std::vector<std::vector<int>> Order() {
    std::vector<std::vector<int>> members(count_);
    for (int node = 0; node < count_; ++node) members[LeaderOf(node)].push_back(node);
    std::vector<std::vector<int>> groups;
    std::vector<bool> is_opened(count_);
    for (int last = 0; last < count_; ++last) {
      if (LeaderOf(last) != last) continue;
      for (std::vector<int> stack = {last}; !stack.empty();) {
        const int group = stack.back();
        if (is_opened[group]) {
          if (!members[group].empty()) groups.push_back(std::exchange(members[group], {}));
          stack.pop_back();
          continue;
        }
        is_opened[group] = true;
        for (const int node : members[group]) {
          ForEachProducer(node, [&](int producer) {
            if (!is_opened[LeaderOf(producer)]) stack.push_back(LeaderOf(producer));
          });
        }
      }
    }
    return groups;
  }

 private:
  bool IsPost(int node) const { return !IsPointwise(nodes_[node]); }

  template <typename Visitor>
  void ForEachProducer(int node, const Visitor& visit) const {
    ForEachValue(nodes_[node].inputs, [&](int value) {
      if (producers_[value] != kNone) visit(producers_[value]);
    });
  }

  // A gap has the number of the post before it.
  void PlaceEarly() {
    for (int node = 0, last_write = kNone; node < count_; ++node) {
      if (nodes_[node].written != 0) last_write = node;
      gaps_[node] = IsPost(node) ? node : last_write;
      ForEachProducer(node,
                      [&](int producer) { gaps_[node] = std::max(gaps_[node], gaps_[producer]); });
    }
  }

  // A node moves on to the gap of its first pointwise reader, if no post needs it before then.
  void SinkTowardsReaders() {
    constexpr int kNever = std::numeric_limits<int>::max();
    std::vector<int> first_gap(count_, kNever);
    std::vector<int> first_post(count_, kNever);
    for (int node = count_ - 1, next_write = kNever; node >= 0; --node) {
      if (nodes_[node].written != 0) next_write = node;
      const bool is_post = IsPost(node);
      if (!is_post && first_gap[node] < std::min(first_post[node], next_write)) {
        gaps_[node] = first_gap[node];
      }
      ForEachProducer(node, [&](int producer) {
        int& first = is_post ? first_post[producer] : first_gap[producer];
        first = std::min(first, gaps_[node]);
      });
    }
  }

  void JoinNeighbours() {
    std::iota(leaders_.begin(), leaders_.end(), 0);
    for (int node = 0; node < count_; ++node) {
      if (IsPost(node)) continue;
      ForEachProducer(node, [&](int producer) {
        if (!IsPost(producer) && gaps_[producer] == gaps_[node])
          leaders_[LeaderOf(producer)] = node;
      });
    }
  }

  // The last node of its group.
  int LeaderOf(int node) {
    while (leaders_[node] != node) node = leaders_[node] = leaders_[leaders_[node]];
    return node;
  }

  std::span<const Node> nodes_;
  int count_;
  std::vector<int> producers_;  // Of each value.
  std::vector<int> gaps_;
  std::vector<int> leaders_;
};

}  // namespace

bool IsPointwise(const Node& node) {
  if (node.op().is_replaced()) return false;
  return std::holds_alternative<Formula>(node.op().implementation) || node.op().name == "cast";
}

std::vector<std::vector<int>> Fuse(std::span<const Node> nodes, size_t num_values) {
  return Grouping(nodes, num_values).Order();
}

}  // namespace phi::program
