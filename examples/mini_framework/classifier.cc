#include "classifier.h"

#include <algorithm>
#include <iterator>
#include <memory>
#include <random>
#include <set>

namespace mini {
namespace {

constexpr int kDrawsPerText = 24;
constexpr double kOnTopic = 0.4;

// The tensor is read-only, and must not outlive the vector.
template <typename T>
phi::Tensor View(const std::vector<T>& items) {
  return phi::from_blob(items.data(), {std::ssize(items)}, phi::kDataTypeOf<T>);
}

// The deleter owns the vector, which so lasts until the last tensor over it is gone.
Variable NewParameter(const phi::Shape& shape, std::mt19937& random) {
  const auto items = std::make_shared<std::vector<float>>(shape.numel());
  std::uniform_real_distribution<float> draw(-0.2F, 0.2F);
  std::ranges::generate(*items, [&] { return draw(random); });
  return Variable(phi::from_blob(items->data(), shape, phi::DataType::FLOAT32, phi::CPUPlace(),
                                 [items](void* /*data*/) {}),
                  /*needs_grad=*/true);
}

}  // namespace

Corpus::Corpus(int64_t num_texts) {
  std::mt19937 random(num_texts);
  std::bernoulli_distribution is_on_topic(kOnTopic);
  std::uniform_int_distribution<int32_t> any_word(0, kWords - 1);
  for (int64_t text = 0; text < num_texts; ++text) {
    const int64_t topic = topics.emplace_back(text % kTopics);
    std::set<int64_t> drawn;
    for (int i = 0; i < kDrawsPerText; ++i) {
      const int64_t word = any_word(random);
      drawn.insert(is_on_topic(random) ? word - word % kTopics + topic : word);
    }
    words.insert(words.end(), drawn.begin(), drawn.end());
    weights.resize(words.size(), kDrawsPerText / static_cast<float>(drawn.size()));
    first_word.push_back(static_cast<int32_t>(words.size()));
  }
}

// The indices are copied and checked, once. The values are shared.
phi::Tensor Corpus::Features() const {
  return phi::sparse::sparse_csr_tensor(View(first_word), View(words), View(weights),
                                        {std::ssize(topics), kWords});
}

phi::Tensor Corpus::Labels() const { return phi::unsqueeze(View(topics), {1}); }

Classifier::Classifier(float learning_rate, double dropout)
    : learning_rate_(phi::full({}, learning_rate)), dropout_(dropout) {
  std::mt19937 random(kHidden);
  parameters_ = {NewParameter({Corpus::kWords, kHidden}, random), NewParameter({kHidden}, random),
                 NewParameter({kHidden, Corpus::kTopics}, random),
                 NewParameter({Corpus::kTopics}, random)};
}

float Classifier::Train(const phi::Tensor& features, const phi::Tensor& labels) {
  Tape tape;
  Variable hidden = tape("sparse.matmul", {{Variable(features)}, {parameters_[0]}});
  hidden = tape("relu", {{tape("add", {{hidden}, {parameters_[1]}})}});
  hidden = tape("dropout", {{hidden}}, {{"p", dropout_}});
  const Variable scores = tape("linear", {{hidden}, {parameters_[2]}, {parameters_[3]}});
  const VariableLists softmax_and_losses =
      tape.Apply("cross_entropy_with_softmax", {{scores}, {Variable(labels)}});
  const Variable loss = tape("mean", {softmax_and_losses[1]});
  tape.Backward(loss);

  const phi::Op sgd = phi::find_op("sgd_");
  for (const Variable& parameter : parameters_) {
    sgd.call({{parameter.value()}, {learning_rate_}, {parameter.TakeGrad()}});
  }
  return *loss.value().data<float>();
}

}  // namespace mini
