#include "transport/key.h"

#include <fcntl.h>
#include <zmq.h>

#include <array>

#include "input/bytes/file.h"
#include "input/text/text.h"
#include "runtime/errors/error.h"

namespace ramka {
namespace {

constexpr std::string_view heading = "ramka cluster key";
constexpr size_t key_length = 40;
using KeyText = std::array<char, key_length + 1>;

}  // namespace

void write_new_key(const std::filesystem::path& path) {
  KeyText public_key{};
  KeyText secret_key{};
  if (zmq_curve_keypair(public_key.data(), secret_key.data()) != 0)
    throw Error("this ZeroMQ was built without CURVE");
  if (exists(path)) throw Error("{}: already exists; to replace a key, remove it first", path.string());
  const Descriptor file = Descriptor::open(path, O_WRONLY | O_CREAT | O_EXCL, 0600);
  try {
    write_synced(file, fmt::format("{}\n{}\n", heading, secret_key.data()), path);
  } catch (const Interruption&) {
    std::filesystem::remove(path);
    throw;
  }
}

ClusterKey read_key(const std::filesystem::path& path) {
  const std::string text = read_text_file(path);
  const std::string secret_key(text.starts_with(heading) ? trim(std::string_view(text).substr(heading.size()))
                                                         : "");
  KeyText public_key{};
  if (secret_key.size() != key_length || zmq_curve_public(public_key.data(), secret_key.c_str()) != 0) {
    throw Error("{}: is no cluster key; make one with `ramka keygen FILE`", path.string());
  }
  return {public_key.data(), secret_key, path};
}

}  // namespace ramka
