#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "proto/faults.pb.h"
#include "runtime/errors/error.h"

namespace ramka {

using Terms = google::protobuf::RepeatedPtrField<std::string>;

proto::Fault fault_of(proto::Cause cause, std::string_view detail = {},
                      const std::vector<std::string>& terms = {});

// What went wrong and how to mend it, in words.
std::string wording_of(proto::Cause cause, const Terms& terms);
// "cause (detail)".
std::string describe(const proto::Fault& fault);
// "path:line: cause (detail)", for a fault that ends the command.
Error error_in(const std::string& path, const proto::Fault& fault);

// Carries a fault to the code that leaves the sentence or the file out.
class BadText : public std::exception {
 public:
  explicit BadText(proto::Cause cause, std::string_view detail = {},
                   const std::vector<std::string>& terms = {})
      : fault_(fault_of(cause, detail, terms)) {}
  [[nodiscard]] const proto::Fault& fault() const { return fault_; }
  [[nodiscard]] const char* what() const noexcept override { return "the text cannot be read"; }

 private:
  proto::Fault fault_;
};

}  // namespace ramka
