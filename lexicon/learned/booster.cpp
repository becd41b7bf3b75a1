#include "lexicon/learned/booster.h"

#include <xgboost/c_api.h>

#include <array>

#include "runtime/errors/error.h"

namespace ramka {
namespace {

// Few examples gain most from small steps, and can afford twice as many.
constexpr size_t few_rows = 40'000;
// With very few, a leaf must be allowed less weight, or the trees could hardly split.
constexpr size_t very_few_rows = 2000;
// The steps of all rounds add up to this, so that more rounds make finer steps and not a closer fit.
constexpr double total_step = 9;

struct Setting {
  const char* name;
  const char* value;
};

constexpr auto training_settings = std::to_array<Setting>({
    {"objective", "binary:logistic"},
    {"base_score", "0.2"},    // most candidates are wrong
    {"tree_method", "hist"},  // a user waits for training, and coarse histograms are fast
    {"max_bin", "32"},
    {"max_depth", "8"},            // what a count means depends on the slot and on the verb
    {"lambda", "5"},               // dictionaries are uneven, so a small leaf is not to be trusted
    {"colsample_bytree", "0.25"},  // many features say much the same
    {"subsample", "0.8"},          // so that the trees do not all follow the same odd entries
});

void check(int result) {
  if (result != 0) throw Error("XGBoost failed: {}", XGBGetLastError());
}

std::shared_ptr<void> data_of(const Matrix& matrix) {
  DMatrixHandle data = nullptr;
  check(XGDMatrixCreateFromMat_omp(matrix.values.data(), matrix.rows, matrix.width(),
                                   std::numeric_limits<float>::quiet_NaN(), &data, 1));
  return {data, XGDMatrixFree};
}

std::shared_ptr<void> new_booster(DMatrixHandle data) {
  check(XGBSetGlobalConfig(R"({"verbosity": 0})"));
  BoosterHandle booster = nullptr;
  check(XGBoosterCreate(&data, data == nullptr ? 0 : 1, &booster));
  return {booster, XGBoosterFree};
}

}  // namespace

void Booster::set(const char* name, const std::string& value) {
  check(XGBoosterSetParam(handle_.get(), name, value.c_str()));
}

Booster::Booster(const Matrix& features, const std::vector<float>& labels, int rounds, int seed) {
  if (features.rows < few_rows) rounds *= 2;
  const auto data = data_of(features);
  check(XGDMatrixSetFloatInfo(data.get(), "label", labels.data(), labels.size()));
  handle_ = new_booster(data.get());
  set("nthread", "1");
  for (const auto& [name, value] : training_settings) set(name, value);
  set("min_child_weight", features.rows > very_few_rows ? "2" : "1");
  set("eta", std::to_string(total_step / rounds));
  set("seed", std::to_string(seed));
  for (int round = 0; round < rounds; ++round)
    check(XGBoosterUpdateOneIter(handle_.get(), round, data.get()));
  *this = Booster(save());  // lets go of the training data
}

Booster::Booster(std::string_view saved) : handle_(new_booster(nullptr)) {
  check(XGBoosterLoadModelFromBuffer(handle_.get(), saved.data(), saved.size()));
  set("nthread", "1");
  bst_ulong features = 0;
  check(XGBoosterGetNumFeature(handle_.get(), &features));  // configures it now, before threads share it
}

std::vector<float> Booster::predict(const Matrix& features) const {
  if (features.rows == 0) return {};
  const std::string array =
      fmt::format(R"({{"data": [{}, true], "shape": [{}, {}], "typestr": "<f4", "version": 3}})",
                  reinterpret_cast<uintptr_t>(features.values.data()), features.rows, features.width());
  const char* options =
      R"({"type": 0, "training": false, "iteration_begin": 0, "iteration_end": 0, "strict_shape": false,
                            "missing": NaN, "cache_id": 0})";
  const bst_ulong* shape = nullptr;
  bst_ulong dimensions = 0;
  const float* result = nullptr;
  check(XGBoosterPredictFromDense(handle_.get(), array.c_str(), options, nullptr, &shape, &dimensions,
                                  &result));
  return {result, result + features.rows};
}

std::vector<float> Booster::gains() const {
  bst_ulong width = 0;
  check(XGBoosterGetNumFeature(handle_.get(), &width));
  bst_ulong used = 0;
  const char** names = nullptr;
  bst_ulong dimensions = 0;
  const bst_ulong* shape = nullptr;
  const float* scores = nullptr;
  check(XGBoosterFeatureScore(handle_.get(), R"({"importance_type": "total_gain"})", &used, &names,
                              &dimensions, &shape, &scores));
  // XGBoost lists only the features that it used, as "f0", "f1" and so on.
  std::vector<float> by_feature(width);
  for (size_t i = 0; i < used; ++i) by_feature.at(std::stoul(names[i] + 1)) = scores[i];
  return by_feature;
}

std::string Booster::save() const {
  bst_ulong size = 0;
  const char* bytes = nullptr;
  check(XGBoosterSaveModelToBuffer(handle_.get(), R"({"format": "ubj"})", &size, &bytes));
  return {bytes, size};
}

}  // namespace ramka
