#include "coordinator/planning/planner.h"

#include "coordinator/survey/examiner.h"
#include "input/packing/archive.h"

namespace ramka {
namespace {

void check_unchanged(const proto::File& file) {
  if (!file.archive().empty() || file.stream()) return;
  if (current_stamp(file.path(), file_set_of(file.layout())) == recorded_stamp(file)) return;
  throw Error("{}: changed while it was being counted; run again once it is final, with --fresh if need be",
              file.path());
}

}  // namespace

struct Planner::OpenArchive {
  OpenArchive(const proto::File& archive, const std::stop_token& stop)
      : path(archive.path()), stored(path, stop), unpacked(stored), members(unpacked) {}

  Stream& member(uint32_t number) {
    for (; passed <= number; ++passed) {
      if (!members.next())
        throw Error("{}: changed while it was being counted; run again once it is final", path);
    }
    return members;
  }

  std::string path;
  FileStream stored;
  UnpackedStream unpacked;
  Archive members;
  uint32_t passed = 0;
};

void Planner::plan(const Coverage& coverage, const Suspects& suspects, const Emit& emit,
                   const std::stop_token& stop) {
  emit_ = &emit;
  suspects_ = &suspects;
  open_.chunk.Clear();
  open_.bytes.clear();
  archive_.reset();
  const Ranges nothing;
  for (const size_t index : survey_.wanted) {
    const proto::File& file = survey_.files[index];
    const auto found = coverage.find(file.hash());
    const Ranges& counted = found == coverage.end() ? nothing : found->second;
    if (stop.stop_requested()) return;
    if (is_whole(counted)) continue;
    try {
      if (!file.archive().empty() && (!archive_ || archive_->path != file.archive())) {
        const proto::File& archive =
            *std::find_if(std::make_reverse_iterator(survey_.files.begin() + index), survey_.files.rend(),
                          [&](const proto::File& other) { return other.path() == file.archive(); });
        check_unchanged(archive);
        archive_ = std::make_shared<OpenArchive>(archive, stop);
      }
      plan_file(file, counted, stop);
    } catch (const Corrupt& error) {
      throw CorruptFile(file.hash(), error.what());
    }
  }
  flush();
}

void Planner::plan_file(const proto::File& file, const Ranges& counted, const std::stop_token& stop) {
  if (file.stream()) return plan_pipe(file, counted, stop);
  if (!file.archive().empty()) return plan_stored(file, archive_->member(file.member()), counted, stop);
  FileStream stored(file.path(), stop);
  plan_stored(file, stored, counted, stop);
}

// Unpacking is most of what a coordinator could spend, so a compressed file may overfill its chunk.
bool Planner::travels_whole(const proto::File& file) const {
  const size_t overfilled = std::max(chunk_size_, std::min<size_t>(chunk_size_ * 4, 16U << 20U));
  return file.size() <= (file.layout().packed() ? overfilled : chunk_size_) &&
         file_set_of(file.layout()) == nullptr && !suspects_->contains(file.hash());
}

// The first chunk that needs a blob brings it along.
std::string Planner::blob_of(const proto::File& file, const Cutter& cutter) {
  if (const auto known = blobs_.find(file.hash()); known != blobs_.end()) return known->second;
  std::string blob = cutter.blob();
  if (blob.empty()) return {};
  const std::string& hash = blobs_[file.hash()] = Digest().add(blob).bytes();
  open_.blobs.emplace_back(hash, std::move(blob));
  return hash;
}

void Planner::plan_stored(const proto::File& file, Stream& stored, const Ranges& counted,
                          const std::stop_token& stop) {
  proto::Piece piece;
  if (counted.empty() && travels_whole(file)) {
    make_room(file, file.size());
    const size_t before = open_.bytes.size();
    stored.append_to(open_.bytes, file.size() + 1);
    if (stored.cut_off()) piece.set_fault(proto::CUT_OFF);
    *piece.mutable_layout() = file.layout();
    piece.set_end(end_of_file);
    piece.set_weight(file.size());
    return add(file, piece, open_.bytes.size() - before);
  }
  const auto cutter = format_of(file.layout()).cutter(file, stored);
  const std::string blob = blob_of(file, *cutter);
  for (Range gap = next_gap(counted, 0); gap.begin != end_of_file && !stop.stop_requested();
       gap = next_gap(counted, piece.end())) {
    flush();
    cutter->next(piece, gap, piece_size(file), open_.bytes);
    piece.set_blob(blob);
    add(file, piece, open_.bytes.size());
  }
}

void Planner::plan_pipe(const proto::File& file, const Ranges& counted, const std::stop_token& stop) {
  constexpr size_t most_kept = 256U << 20U;
  Pipe& pipe = *survey_.pipes.at(file.hash());
  std::erase_if(pipe.kept, [&](const auto& kept) {
    return overlaps(counted, {kept.first.begin(), kept.first.end()});
  });
  Ranges at_hand = counted;
  for (const auto& [piece, bytes] : pipe.kept) cover(at_hand, {piece.begin(), piece.end()});
  if (next_gap(at_hand, 0).begin < pipe.position) {
    throw Error("{}: cannot be read again, and the aggregator lost part of it; start over with --fresh",
                file.path());
  }
  size_t size = 0;
  for (size_t i = 0; !stop.stop_requested(); ++i) {
    if (i == pipe.kept.size()) {
      if (size > most_kept || pipe.position == end_of_file) break;
      auto& [piece, bytes] = pipe.kept.emplace_back();
      pipe.cutter->next(piece, {pipe.position, end_of_file}, chunk_size_, bytes);
      pipe.position = piece.end();
    }
    const auto& [piece, bytes] = pipe.kept[i];
    size += bytes.size();
    open_.bytes += bytes;
    add(file, piece, bytes.size());
    flush();
  }
}

size_t Planner::piece_size(const proto::File& file) const {
  const auto suspect = suspects_->find(file.hash());
  return suspect == suspects_->end() ? chunk_size_ : std::max<size_t>(chunk_size_ / suspect->second, 1);
}

void Planner::make_room(const proto::File& file, size_t size) {
  if (open_.bytes.size() + size > chunk_size_ || suspects_->contains(file.hash())) flush();
  open_.bytes.reserve(std::max(size, std::min<size_t>(piece_size(file), 4U << 20U)) + 1);
}

void Planner::add(const proto::File& file, proto::Piece piece, size_t size) {
  check_unchanged(file);
  piece.set_file(file.hash());
  piece.set_size(size);
  *open_.chunk.add_pieces() = std::move(piece);
  if (open_.bytes.size() * 4 >= chunk_size_ * 3 || suspects_->contains(file.hash())) flush();
}

void Planner::flush() {
  if (!open_.chunk.pieces().empty()) (*emit_)(std::exchange(open_, {}));
}

}  // namespace ramka
