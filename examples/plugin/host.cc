// usage: host PLUGIN...

#include <phi/phi.h>

#include <iostream>

int main(int argc, char** argv) try {
  for (int i = 1; i < argc; ++i) {
    const phi::LoadedPlugin loaded = phi::load_plugin(argv[i]);
    for (const std::string& name : loaded.added_ops) std::cout << "added " << name << '\n';
    for (const std::string& name : loaded.changed_ops) std::cout << "changed " << name << '\n';
  }
  const phi::Tensor x = phi::tensor<float>({-1, 3});
  const phi::Tensor y = phi::find_op("vendor.squared_relu").call({{x}})[0][0];
  for (const float value : y.to_vector<float>()) std::cout << value << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
