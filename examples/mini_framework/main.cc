// A framework of a few hundred lines over phi: it trains a network on its own memory and threads.

#include <phi/phi.h>

#include <iostream>
#include <memory>

#include "classifier.h"
#include "resources.h"

int main() try {
  const auto arena = std::make_shared<mini::Arena>(64 << 20);
  const auto workers = std::make_shared<mini::Workers>(2);
  const phi::ContextGuard guard(
      phi::Context({.allocator = arena, .thread_pool = workers, .seed = 1}));

  const mini::Corpus corpus(4096);
  const phi::Tensor features = corpus.Features();
  const phi::Tensor labels = corpus.Labels();
  mini::Classifier classifier(/*learning_rate=*/1, /*dropout=*/0.2);
  for (int step = 0; step <= 150; ++step) {
    const float loss = classifier.Train(features, labels);
    if (step % 30 == 0) std::cout << "step " << step << ": loss " << loss << '\n';
  }
  std::cout << "phi took " << (arena->usage().total >> 20) << " MiB from the arena, and gave the "
            << "workers " << workers->num_jobs() << " jobs\n";
} catch (const phi::Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
