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

  [[nodiscard]] size_t width() const { return rows == 0 ? 0 : values.size() / rows; }
  [[nodiscard]] std::span<const float> row(size_t index) const {
    return std::span(values).subspan(index * width(), width());
  }
  // Copies `count` rows, from the row `first` on.
  [[nodiscard]] Matrix slice(size_t first, size_t count) const {
    const auto part = std::span(values).subspan(first * width(), count * width());
    return {{part.begin(), part.end()}, count};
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
  // Trains on labels of 0 and 1, one for each row. With few rows it takes twice the `rounds`.
  Booster(const Matrix& features, const std::vector<float>& labels, int rounds, int seed);
  // Loads what `save` gave. Throws an Error if it is malformed.
  explicit Booster(std::string_view saved);

  // Gives a probability for each row. Several threads may call it at once.
  [[nodiscard]] std::vector<float> predict(const Matrix& features) const;
  // Gives for each feature how much the splits on it lessened the loss in training.
  [[nodiscard]] std::vector<float> gains() const;
  [[nodiscard]] std::string save() const;

 private:
  void set(const char* name, const std::string& value);

  std::shared_ptr<void> handle_;
};

}  // namespace ramka
