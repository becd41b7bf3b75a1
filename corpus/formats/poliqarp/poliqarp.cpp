// The binary format of the Poliqarp search engine, in which the IPI PAN Corpus was published.

#include "corpus/formats/poliqarp/poliqarp_cutter.h"

namespace ramka {
namespace {

namespace fs = std::filesystem;

class Poliqarp : public FileSetFormat {
 public:
  Poliqarp() : FileSetFormat("poliqarp", "Poliqarp") {}

  [[nodiscard]] std::optional<fs::path> main_file(const fs::path& path) const override {
    return PoliqarpFiles::table_for(path);
  }
  [[nodiscard]] fs::path main_file_by_prefix(const std::string& prefix) const override {
    return prefix + std::string(PoliqarpFiles::segment_table);
  }
  [[nodiscard]] bool is_part(std::string_view name) const override { return contains(name, ".poliqarp."); }
  [[nodiscard]] std::vector<fs::path> parts(const fs::path& main) const override {
    return PoliqarpFiles(main).parts();
  }

  void check_parts(const fs::path& main, bool trees) const override {
    if (trees) throw error_in(main, fault_of(proto::NO_TREE));
    check_poliqarp(PoliqarpFiles(main));
  }

  [[nodiscard]] std::unique_ptr<Cutter> cutter(const proto::File& file, Stream& /*stored*/) const override {
    return std::make_unique<PoliqarpCutter>(PoliqarpFiles(file.path()));
  }

  void read(const proto::Piece& piece, std::string_view bytes, ReadingState& state,
            Sink& sink) const override {
    using Kept = std::shared_ptr<const PoliqarpReader>;
    if (state.trees) throw Error("{}", describe(fault_of(proto::NO_TREE)));
    if (!state.from_blob.has_value() || state.blob != piece.blob()) {
      state.from_blob.reset();  // first, so that two are never in memory
      state.from_blob = std::make_shared<const PoliqarpReader>(state.fetch(piece.blob()));
      state.blob = piece.blob();
    }
    std::any_cast<Kept&>(state.from_blob)->read(piece, bytes, sink);
  }
};

}  // namespace

void add_poliqarp_formats(Formats& formats) { formats.push_back(std::make_unique<Poliqarp>()); }

}  // namespace ramka
