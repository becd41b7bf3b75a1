#include "coordinator/planner.h"

#include "coordinator/examiner.h"
#include "corpus/poliqarp_cutter.h"
#include "input/archive.h"

namespace ramka {
namespace {

void check_unchanged(const proto::File& file) {
  if (!file.archive().empty() || file.stream()) return;
  if (current_stamp(file.path(), file.layout().format() == proto::POLIQARP) == recorded_stamp(file)) return;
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
  if (file.layout().format() == proto::POLIQARP) return plan_binary(file, counted, stop);
  if (!file.archive().empty()) return plan_text(file, archive_->member(file.member()), counted, stop);
  FileStream stored(file.path(), stop);
  plan_text(file, stored, counted, stop);
}

void Planner::plan_text(const proto::File& file, Stream& stored, const Ranges& counted,
                        const std::stop_token& stop) {
  proto::Piece piece;
  // Unpacking is most of what a coordinator could spend, so a compressed file may overfill its chunk.
  const size_t size = piece_size(file);
  const size_t whole_limit =
      file.layout().packed() ? std::max(size, std::min<size_t>(size * 4, 16U << 20U)) : size;
  if (counted.empty() && file.size() <= whole_limit && !suspects_->contains(file.hash())) {
    make_room(file, file.size());
    const size_t before = open_.bytes.size();
    stored.append_to(open_.bytes, file.size() + 1);
    if (stored.cut_off()) piece.set_fault(proto::CUT_OFF);
    *piece.mutable_layout() = file.layout();
    piece.set_end(end_of_file);
    piece.set_weight(file.size());
    return add(file, piece, open_.bytes.size() - before);
  }
  MeteredStream metered(stored);
  UnpackedStream text(metered);
  Cutter cutter(text, file.layout());
  for (uint64_t weighed = 0; !stop.stop_requested(); weighed = metered.count()) {
    const Range gap = next_gap(counted, cutter.position());
    if (gap.begin == end_of_file) break;
    const bool lacking = gap.begin == cutter.position();
    const auto bytes = cutter.next(piece, lacking ? size : 4U << 20U, lacking ? gap.end : gap.begin);
    if (!lacking) continue;
    piece.set_weight(metered.count() - weighed);
    make_room(file, bytes.size());
    open_.bytes += bytes;
    add(file, piece, bytes.size());
  }
}

void Planner::plan_binary(const proto::File& file, const Ranges& counted, const std::stop_token& stop) {
  const PoliqarpFiles files(file.path());
  PoliqarpCutter cutter(files);
  if (!dictionaries_.contains(file.hash())) {
    std::string blob = files.dictionaries().SerializeAsString();
    if (blob.empty() || blob.size() > (1000U << 20U))
      throw Error("{}: its dictionaries are over the limit of 1,000 MB", file.path());
    dictionaries_[file.hash()] = Digest().add(blob).bytes();
    open_.blobs.emplace_back(dictionaries_[file.hash()], std::move(blob));
  }
  const double weight_of_byte =
      static_cast<double>(file.size()) / static_cast<double>(stamp_of(file.path()).size + 1);
  proto::Piece piece;
  for (Range gap = next_gap(counted, 0); gap.begin != end_of_file && !stop.stop_requested();
       gap = next_gap(counted, piece.end())) {
    if (!open_.bytes.empty()) flush();
    cutter.next(piece, gap, piece_size(file), open_.bytes);
    piece.set_dictionaries(dictionaries_[file.hash()]);
    piece.set_weight(static_cast<uint64_t>(static_cast<double>(open_.bytes.size()) * weight_of_byte));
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
  if (next_gap(at_hand, 0).begin < pipe.cutter->position()) {
    throw Error("{}: cannot be read again, and the aggregator lost part of it; start over with --fresh",
                file.path());
  }
  size_t size = 0;
  for (size_t i = 0; !stop.stop_requested(); ++i) {
    if (i == pipe.kept.size()) {
      if (size > most_kept || pipe.cutter->position() == end_of_file) break;
      proto::Piece piece;
      const std::string_view bytes = pipe.cutter->next(piece, chunk_size_);
      pipe.kept.emplace_back(piece, bytes);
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
