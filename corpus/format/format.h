#pragma once

#include <any>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "corpus/sentences/sentence.h"
#include "corpus/sentences/words.h"
#include "input/bytes/stream.h"
#include "proto/messages.pb.h"
#include "tally/coverage/ranges.h"

namespace ramka {

// The beginning of a file, unpacked.
struct Head {
  std::string_view text;
  bool whole = false;  // otherwise it may end inside a line
  const proto::Settings& settings;

  [[nodiscard]] std::string_view whole_lines() const {
    return whole ? text : text.substr(0, text.rfind('\n') + 1);
  }
};

// Of the formats that take a file for theirs, the surest gets it.
enum class Fit { none, by_default, likely, sure };

// What a format makes of a head.
struct Recognition {
  Fit fit = Fit::none;
  proto::Layout layout;
  // Why the file cannot be read as it is; or, if it fits no format, what it seems to be.
  std::optional<proto::Fault> objection;
  // How long a head would settle the matter, if the format has a view on that.
  std::optional<size_t> head_wanted;
};

// Cuts one file into pieces that can be read apart, with the same sentences wherever the cuts fall.
class Cutter {
 public:
  Cutter() = default;
  Cutter(const Cutter&) = delete;
  Cutter& operator=(const Cutter&) = delete;
  virtual ~Cutter() = default;

  // Describes a piece of about `size` bytes from the start of `gap`, and adds its bytes to `payload`. Gaps
  // come in ascending order, and their bounds are places where some earlier cut fell. Throws Corrupt.
  virtual void next(proto::Piece& piece, Range gap, size_t size, std::string& payload) = 0;
  // What is needed to read any of the pieces, if anything. A worker fetches it once.
  [[nodiscard]] virtual std::string blob() const { return {}; }
};

// Gives the bytes of the blob with a hash.
using FetchBlob = std::function<std::string(const std::string&)>;

// What one thread keeps from piece to piece, whatever their formats.
struct ReadingState {
  bool trees = false;  // whether sentences need arcs; those that have none are then left out
  FetchBlob fetch;
  Words words;
  std::string blob;    // the hash of the last one
  std::any from_blob;  // and what its format made of it
};

// A corpus format. Each lives in a folder of corpus/formats/, has no state, and is used by any thread.
class Format {
 public:
  // `name` is its value for --input-format, and is stored; `title` is for messages.
  Format(std::string_view name, std::string_view title) : name_(name), title_(title) {}
  Format(const Format&) = delete;
  Format& operator=(const Format&) = delete;
  virtual ~Format() = default;

  [[nodiscard]] std::string name() const { return std::string(name_); }
  [[nodiscard]] std::string_view title() const { return title_; }

  // Throws UsageError if an option that it uses is wrong.
  virtual void check(const proto::Settings& /*settings*/) const {}
  [[nodiscard]] virtual Recognition recognise(const Head& head) const = 0;
  // For --input-format, when the head is `found` to be of another format, or of none.
  [[nodiscard]] virtual Recognition insist(const Head& /*head*/, const Recognition& found) const {
    return found;
  }
  // Whether a few kB, or the head that it asks for, hold enough sentences to judge a file by.
  [[nodiscard]] virtual bool is_terse() const { return true; }
  // Whether a file may begin with much text that has no tags, and still be worth reading.
  [[nodiscard]] virtual bool may_begin_untagged() const { return false; }

  // `stored` has the file's bytes, packed or not, and must outlive the cutter.
  [[nodiscard]] virtual std::unique_ptr<Cutter> cutter(const proto::File& file, Stream& stored) const = 0;
  // Throws Corrupt, possibly after a part of the piece has reached the sink.
  virtual void read(const proto::Piece& piece, std::string_view bytes, ReadingState& state,
                    Sink& sink) const = 0;

 protected:
  // A recognition of this format.
  [[nodiscard]] Recognition fits(Fit fit) const {
    Recognition found{fit};
    found.layout.set_format(name());
    return found;
  }

 private:
  std::string_view name_;
  std::string_view title_;
};

// A format whose corpus is several files, which are known by their names. One of them, the main file, stands
// for all. They are read where they lie, and so not from an archive or a pipe.
class FileSetFormat : public Format {
 public:
  using Format::Format;

  // The main file of the corpus that this file is part of, if any. It need not exist.
  [[nodiscard]] virtual std::optional<std::filesystem::path> main_file(
      const std::filesystem::path& path) const = 0;
  // The main file of a corpus whose files' names begin so.
  [[nodiscard]] virtual std::filesystem::path main_file_by_prefix(const std::string& prefix) const = 0;
  // Whether a file in an archive is part of such a corpus.
  [[nodiscard]] virtual bool is_part(std::string_view name) const = 0;
  // All the files that counts depend on. Throws if one is missing.
  [[nodiscard]] virtual std::vector<std::filesystem::path> parts(const std::filesystem::path& main) const = 0;
  // Throws unless they fit each other and can be read, with `trees` if those are needed.
  virtual void check_parts(const std::filesystem::path& main, bool trees) const = 0;

  [[nodiscard]] Recognition recognise(const Head& /*head*/) const final { return {}; }
};

using Formats = std::vector<std::unique_ptr<const Format>>;

}  // namespace ramka
