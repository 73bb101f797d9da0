#pragma once

// A network that tells a text's topic from its words. The data and the weights live in the
// framework's own vectors, and phi reads and updates them where they are.

#include <phi/phi.h>

#include <cstdint>
#include <vector>

#include "autograd.h"

namespace mini {

/// Texts that draw some of their words from those of their topic.
struct Corpus {
  static constexpr int64_t kTopics = 8;
  static constexpr int64_t kWords = 2048;

  explicit Corpus(int64_t num_texts);

  /// CSR, [texts, words]. The corpus must outlive these.
  phi::Tensor Features() const;
  /// [texts, 1]
  phi::Tensor Labels() const;

  std::vector<int32_t> first_word = {0};
  std::vector<int32_t> words;
  std::vector<float> weights;
  std::vector<int64_t> topics;
};

class Classifier {
 public:
  static constexpr int64_t kHidden = 32;

  Classifier(float learning_rate, double dropout);

  /// Takes a step of gradient descent, and gives the loss before it.
  float Train(const phi::Tensor& features, const phi::Tensor& labels);

  /// The first layer's weight and bias, then the second's.
  const std::vector<Variable>& parameters() const { return parameters_; }

 private:
  std::vector<Variable> parameters_;
  phi::Tensor learning_rate_;
  double dropout_;
};

}  // namespace mini
