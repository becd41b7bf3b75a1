#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace ramka {

// Rows of features, in which NaN is a missing value.
struct Matrix {
  std::vector<float> values;
  size_t rows = 0;

  [[nodiscard]] size_t width() const { return values.size() / rows; }
  [[nodiscard]] std::span<const float> row(size_t index) const {
    return std::span(values).subspan(index * width(), width());
  }
  void add_row(std::span<const float> features) {
    values.insert(values.end(), features.begin(), features.end());
    ++rows;
  }
};

// Boosted trees that give a probability. Each works on one thread, so its results do not depend on the
// machine's cores.
class Booster {
 public:
  Booster(const Matrix& features, const std::vector<float>& labels, int rounds, int seed);
  explicit Booster(std::string_view saved);

  [[nodiscard]] std::vector<float> predict(const Matrix& features) const;
  [[nodiscard]] std::string save() const;

 private:
  void set(const char* name, const std::string& value);

  std::shared_ptr<void> handle_;
};

}  // namespace ramka
