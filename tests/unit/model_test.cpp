#include <gmock/gmock.h>

#include "lexicon/learned/learned.h"
#include "polish/built_in_model.h"
#include "runtime/errors/error.h"

namespace ramka {
namespace {

using testing::HasSubstr;

class Model : public testing::Test {
 protected:
  // Gives the message with which the model is refused, or nothing.
  [[nodiscard]] std::string refusal() const {
    try {
      const Counts counts{proto::Answer()};
      const LearnedFilter filter(counts, model);
      return "";
    } catch (const Error& error) {
      return error.what();
    }
  }

  proto::Model model = built_in_model();
};

TEST_F(Model, ThatIsBuiltInHasTheFeaturesThatAreComputed) { EXPECT_EQ(refusal(), ""); }

TEST_F(Model, GivesNoTwoFeaturesOneName) {
  for (const auto& names : {model.slot_features(), model.frame_features()})
    EXPECT_EQ(std::ssize(std::set(names.begin(), names.end())), names.size());
}

TEST_F(Model, IsRefusedWithFeaturesInAnotherOrder) {
  model.mutable_slot_features()->SwapElements(0, 2);
  EXPECT_THAT(refusal(), HasSubstr("slot feature 1 is 'verb.reflexive' in the model and 'verb.uses' in this "
                                   "ramka; train it again"));
}

TEST_F(Model, IsRefusedIfItLacksAFeature) {
  model.mutable_frame_features()->RemoveLast();
  EXPECT_THAT(refusal(), HasSubstr("is absent in the model and 'frame.pooled.rarest_share' in this ramka"));
}

TEST_F(Model, IsRefusedWithAFeatureThatIsNotComputed) {
  model.add_frame_features("frame.colour");
  EXPECT_THAT(refusal(), HasSubstr("is 'frame.colour' in the model and absent in this ramka"));
}

}  // namespace
}  // namespace ramka
