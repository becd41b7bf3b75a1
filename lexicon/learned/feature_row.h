#pragma once

#include <limits>
#include <span>
#include <string>
#include <vector>

namespace ramka {

// The value of a feature that is not defined. The trees learn which way to send it.
inline constexpr float missing = std::numeric_limits<float>::quiet_NaN();

inline float share(float part, float whole) { return whole > 0 ? part / whole : missing; }

// Gives how many times oftener a thing was seen than expected. Half a count on each side keeps that finite.
inline float lift(float seen, float expected) { return (seen + 0.5F) / (expected + 0.5F); }

// The features of one example. Every row for one model must set the same features in the same order. Only a
// row from `naming` keeps their names, so that the others pay nothing for them.
class FeatureRow {
 public:
  static FeatureRow naming() {
    FeatureRow row;
    row.naming_ = true;
    return row;
  }

  // The value may be any number, or a bool.
  void set(std::string_view name, auto value) { set(name, {}, value); }
  // Sets the feature "name.detail".
  void set(std::string_view name, std::string_view detail, auto value) {
    values_.push_back(static_cast<float>(value));
    if (naming_) add_name(name, detail);
  }

  // Takes back all features but the first `size`, with which the next example begins too.
  void truncate(size_t size) {
    values_.resize(size);
    if (naming_) names_.resize(size);
  }

  [[nodiscard]] size_t size() const { return values_.size(); }
  [[nodiscard]] std::span<const float> values() const { return values_; }
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

 private:
  void add_name(std::string_view name, std::string_view detail) {
    names_.emplace_back(name);
    if (!detail.empty()) names_.back().append(".").append(detail);
  }

  bool naming_ = false;
  std::vector<float> values_;
  std::vector<std::string> names_;
};

}  // namespace ramka
