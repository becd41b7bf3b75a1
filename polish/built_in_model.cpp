#include "polish/built_in_model.h"

#include "input/packing/unpacked_stream.h"
#include "runtime/errors/error.h"

namespace ramka {

namespace embedded {
extern const std::string_view polish_model;
}

std::string_view packed_built_in_model() { return embedded::polish_model; }

proto::Model built_in_model() {
  constexpr size_t block_size = 1U << 20U;
  MemoryStream packed(embedded::polish_model);
  UnpackedStream unpacked(packed);
  std::string bytes;
  while (unpacked.append_to(bytes, block_size)) continue;
  proto::Model model;
  if (!model.ParseFromString(bytes)) throw Error("the built-in model is damaged; build ramka again");
  return model;
}

}  // namespace ramka
