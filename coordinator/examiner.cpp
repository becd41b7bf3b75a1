#include "coordinator/examiner.h"

#include <set>

#include "corpus/batcher.h"
#include "corpus/poliqarp_cutter.h"
#include "input/tar.h"

namespace ramka {
namespace {

void set_stamp(proto::File& file, FileStamp stamp) {
  file.set_size(stamp.size);
  file.set_modified(stamp.modified);
}

}  // namespace

void refuse(const std::string& path, uint64_t line, const std::string& cause) {
  throw Error("{}{}: {}", path, line == 0 ? "" : fmt::format(":{}", line), cause);
}

FileStamp current_stamp(const std::string& path, bool binary_corpus) {
  return binary_corpus ? PoliqarpFiles(path).stamp() : stamp_of(path);
}

Recognition Examiner::recognise_and_hash(Stream& stored, proto::File& file, bool named) {
  Digest digest;
  MeteredStream hashed(stored, &digest);
  UnpackedStream text(hashed);
  std::string head;
  Recognition found = recogniser_.recognise(text, head, named || file.size() > (4U << 20U));
  *file.mutable_layout() = found.layout;
  const proto::Format format = found.layout.format();
  if (format == proto::NO_CORPUS || format == proto::ARCHIVE) return found;
  if (!found.objection.empty()) {
    // Damage shows first as nonsense, and only later as a wrong checksum.
    if (text.packed() && file.size() < (1U << 20U)) text.drain();
    file.set_fault(found.objection);
    file.set_fault_line(found.line);
    return found;
  }
  hashed.drain();
  file.set_hash(digest.bytes());
  return found;
}

void Examiner::examine_file(const Candidate& candidate, std::vector<proto::File>& files) {
  std::optional<FileStream> stored;
  try {
    set_stamp(files.front(), stamp_of(candidate.path));
    stored.emplace(candidate.path, stop_);
  } catch (const Error& error) {
    if (candidate.named) throw;
    files.front().set_fault(std::string(error.what()).substr(candidate.path.size() + 2));
    return;
  }
  const Recognition found = recognise_and_hash(*stored, files.front(), candidate.named);
  if (found.layout.format() == proto::ARCHIVE) examine_members(files, candidate.named);
  if (candidate.named && !found.objection.empty() && found.objection != cut_off_cause)
    refuse(candidate.path, found.line, found.objection);
}

void Examiner::examine_members(std::vector<proto::File>& files, bool named) {
  const std::string archive = files.front().path();
  FileStream stored(archive, stop_);
  UnpackedStream unpacked(stored);
  Tar tar(unpacked);
  std::set<std::string> names;
  for (uint32_t number = 0; const auto member = tar.next(); ++number) {
    if (member->name.find(".poliqarp.") != std::string::npos) {
      if (!named && exists(std::filesystem::path(archive).parent_path() / member->name)) {
        files.resize(1);  // it has been unpacked where it lies, and is one more file to pass over
        return files.front().clear_layout();
      }
      throw Error(
          "{0}: holds a Poliqarp binary corpus, which must be unpacked first: run `tar -xf {0}` and give "
          "ramka the folder",
          archive);
    }
    proto::File& file = files.emplace_back();
    const std::string name = member->name.substr(member->name.starts_with("./") ? 2 : 0);
    file.set_path(names.insert(name).second ? fmt::format("{}/{}", archive, name)
                                            : fmt::format("{}/{} (member {})", archive, name, number));
    file.set_archive(archive);
    file.set_member(number);
    set_stamp(file, member->stamp);
    try {
      if (recognise_and_hash(tar, file, false).layout.format() == proto::ARCHIVE) {
        file.set_fault("an archive inside an archive is not read; unpack the outer one");
      }
    } catch (const Corrupt& error) {
      throw Corrupt("{}: {}", name, error.what());
    }
  }
  if (tar.cut_off())
    files.front().set_fault(
        "the archive is cut off or damaged, and its later members are left out; fetch it again");
}

void Examiner::examine_binary(proto::File& file) const {
  if (trees_) throw Error("{}: {}", file.path(), no_tree_cause);
  const PoliqarpFiles corpus(file.path());
  set_stamp(file, corpus.stamp());
  check_poliqarp(corpus);
  Digest digest;
  for (const auto& part : corpus.parts()) {
    FileStream stored(part, stop_);
    MeteredStream(stored, &digest).drain();
  }
  file.set_hash(digest.bytes());
  file.mutable_layout()->set_format(proto::POLIQARP);
}

std::vector<proto::File> Examiner::examine(const Candidate& candidate) {
  std::vector<proto::File> files(1);
  files.front().set_path(candidate.path);
  try {
    candidate.kind == Candidate::Kind::binary_corpus ? examine_binary(files.front())
                                                     : examine_file(candidate, files);
  } catch (const Corrupt& error) {
    throw Error("{}: {}; fetch it again", candidate.path, error.what());
  }
  return files;
}

proto::File Examiner::examine(const std::string& path, Pipe& pipe) {
  proto::File file;
  file.set_path(path == "-" ? "standard input" : path);
  const Recognition found = recogniser_.recognise(pipe.unpacked, pipe.head, true);
  if (found.layout.format() == proto::ARCHIVE) {
    throw Error("{}: a tar archive cannot be read as a stream; save it and give its path", file.path());
  }
  if (!found.objection.empty()) refuse(file.path(), found.line, found.objection);
  *file.mutable_layout() = found.layout;
  file.set_hash(Digest().add(std::to_string(random_id())).bytes());
  file.set_stream(true);
  pipe.cutter.emplace(pipe.text.emplace(pipe.head, &pipe.unpacked), found.layout);
  return file;
}

}  // namespace ramka
