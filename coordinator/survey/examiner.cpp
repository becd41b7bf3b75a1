#include "coordinator/survey/examiner.h"

#include <absl/strings/ascii.h>

#include <set>

#include "coordinator/survey/file_name.h"
#include "input/packing/archive.h"

namespace ramka {
namespace {

void set_stamp(proto::File& file, FileStamp stamp) {
  file.set_size(stamp.size);
  file.set_modified(stamp.modified);
}

// Of its first ASCII letters and digits.
constexpr size_t hashed_head = 64U << 10U;

uint64_t head_hash(std::string_view head) {
  constexpr size_t enough = hashed_head / 4;  // more than a shared header has, and fewer than a head
  std::string letters;
  for (size_t i = 0; i < head.size() && letters.size() < enough; ++i) {
    if (absl::ascii_isalnum(head[i])) letters += head[i];
  }
  return hash64(letters) | 1U;
}

}  // namespace

FileStamp current_stamp(const std::string& path, const FileSetFormat* file_set) {
  if (file_set == nullptr) return stamp_of(path);
  FileStamp total;
  for (const auto& part : file_set->parts(path)) {
    const FileStamp stamp = stamp_of(part);
    total = {total.size + stamp.size, std::max(total.modified, stamp.modified)};
  }
  return total;
}

std::optional<TextSample> Examiner::sample(const proto::File& file, Stream& stored) {
  const uint64_t depth = depth_(file);
  if (depth == 0) return std::nullopt;
  return sample_text(*format_of(file.layout()).cutter(file, stored), recogniser_.reader(), depth, unfinished_,
                     stop_);
}

void Examiner::keep(std::optional<TextSample> sample, const proto::File& file) {
  if (!sample) return;
  sample->prints.set_file(file.hash());
  found_.samples.push_back(std::move(*sample));
}

Recognition Examiner::recognise_and_hash(Stream& stored, proto::File& file, bool named) {
  Digest digest;
  MeteredStream hashed(stored, &digest);
  UnpackedStream text(hashed);
  std::string head;
  Recognition found = recogniser_.recognise(text, head, named || file.size() > (4U << 20U));
  if (found.layout.archive() && is_office_file(file.path()))
    found = {.objection = fault_of(proto::BINARY_FILE)};
  *file.mutable_layout() = found.layout;
  const bool is_corpus = found.fit != Fit::none;
  if (found.objection && (is_corpus || is_failed_corpus(file.path(), found))) {
    // Damage shows first as nonsense, and only later as a wrong checksum.
    if (text.packed() && file.size() < (1U << 20U)) text.drain();
    *file.mutable_fault() = *found.objection;
  }
  if (found.objection || found.layout.archive()) return found;

  if (head.size() < hashed_head) text.append_to(head, hashed_head - head.size());
  MemoryStream again(head, &text);
  auto sampled = sample(file, again);
  hashed.drain();
  file.set_size(std::max(file.size(), hashed.count()));
  file.set_hash(digest.bytes());
  file.set_head(head_hash(head));
  keep(std::move(sampled), file);
  return found;
}

void Examiner::examine_file(const Candidate& candidate) {
  proto::File& file = found_.files.front();
  std::optional<FileStream> stored;
  try {
    stored.emplace(candidate.path, stop_);
    if (candidate.kind == Candidate::Kind::closed_folder)
      throw PathError(candidate.path, std::make_error_code(std::errc::permission_denied));
    set_stamp(file, stamp_of(candidate.path));
  } catch (const PathError& error) {
    if (candidate.named) throw;
    *file.mutable_fault() = fault_of(proto::UNREADABLE, {}, {error.code().message()});
    return;
  }
  const Recognition found = recognise_and_hash(*stored, file, candidate.named);
  if (found.layout.archive()) examine_members(candidate.named);
  if (candidate.named && found.objection && found.objection->cause() != proto::CUT_OFF)
    throw error_in(candidate.path, *found.objection);
}

void Examiner::examine_members(bool named) {
  std::vector<proto::File>& files = found_.files;
  const std::string path = files.front().path();
  FileStream stored(path, stop_);
  UnpackedStream unpacked(stored);
  Archive archive(unpacked);
  std::set<std::string> names;
  for (uint32_t number = 0; const auto member = archive.next(); ++number) {
    for (const FileSetFormat* format : file_set_formats()) {
      if (!format->is_part(member->name)) continue;
      if (!named && exists(std::filesystem::path(path).parent_path() / member->name)) {
        files.resize(1);  // it has been unpacked where it lies, and is one more file to pass over
        found_.samples.clear();
        return files.front().clear_layout();
      }
      throw Error(
          "{0}: holds a {2} corpus, which must be unpacked first: run `{1} {0}` and give ramka "
          "the folder",
          path, archive.is_zip() ? "unzip" : "tar -xf", format->title());
    }
    proto::File& file = files.emplace_back();
    const std::string name = member->name.substr(member->name.starts_with("./") ? 2 : 0);
    file.set_path(names.insert(name).second ? fmt::format("{}/{}", path, name)
                                            : fmt::format("{}/{} (member {})", path, name, number));
    file.set_archive(path);
    file.set_member(number);
    set_stamp(file, member->stamp);
    try {
      if (recognise_and_hash(archive, file, false).layout.archive())
        *file.mutable_fault() = fault_of(proto::NESTED_ARCHIVE);
    } catch (const BadText& locked) {
      *file.mutable_fault() = locked.fault();
    } catch (const Corrupt& error) {
      throw Corrupt("{}: {}", name, error.what());
    }
  }
  if (archive.cut_off()) *files.front().mutable_fault() = fault_of(proto::BROKEN_ARCHIVE);
}

void Examiner::examine_set(const FileSetFormat& format, proto::File& file) {
  format.check_parts(file.path(), trees_);
  set_stamp(file, current_stamp(file.path(), &format));
  Digest digest;
  for (const auto& part : format.parts(file.path())) {
    FileStream stored(part, stop_);
    MeteredStream(stored, &digest).drain();
  }
  file.set_hash(digest.bytes());
  file.mutable_layout()->set_format(format.name());
  FileStream stored(file.path(), stop_);
  keep(sample(file, stored), file);
}

Examination Examiner::examine(const Candidate& candidate, const Depth& depth) {
  depth_ = depth;
  found_ = {};
  found_.files.emplace_back().set_path(candidate.path);
  try {
    if (candidate.file_set != nullptr) {
      examine_set(*candidate.file_set, found_.files.front());
    } else {
      examine_file(candidate);
    }
  } catch (const Corrupt& error) {
    throw Error("{}: {}; fetch it again", candidate.path, error.what());
  }
  return std::move(found_);
}

proto::File Examiner::examine(const std::string& path, Pipe& pipe) {
  proto::File file;
  file.set_path(path == "-" ? "standard input" : path);
  const Recognition found = recogniser_.recognise(pipe.unpacked, pipe.head, true);
  if (found.layout.archive())
    throw Error("{}: an archive cannot be read as a stream; save it and give its path", file.path());
  if (found.objection) throw error_in(file.path(), *found.objection);
  *file.mutable_layout() = found.layout;
  file.set_hash(Digest().add(std::to_string(random_id())).bytes());
  file.set_stream(true);
  pipe.cutter = format_of(found.layout).cutter(file, pipe.text.emplace(pipe.head, &pipe.unpacked));
  return file;
}

}  // namespace ramka
