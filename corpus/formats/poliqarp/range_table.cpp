#include "corpus/formats/poliqarp/range_table.h"

#include "corpus/formats/poliqarp/records.h"

namespace ramka {

RangeTable::RangeTable(std::filesystem::path path, size_t row_size, uint64_t segments)
    : path_(std::move(path)), row_size_(row_size), segments_(segments) {
  if (std::filesystem::exists(path_)) file_.emplace(path_);
}

const RangeTable::Row& RangeTable::reaching(uint64_t position) {
  while (row_.end <= position) {
    if (read_ == buffer_.size()) {
      buffer_.clear();
      read_ = 0;
      if (file_) file_->append_to(buffer_, 256U << 10U);
      if (buffer_.empty()) return row_ = {};
      if (buffer_.size() % row_size_ != 0)
        throw Error("{}: is not a whole number of records; fetch the corpus again", path_.string());
    }
    const auto bytes = std::string_view(buffer_).substr(std::exchange(read_, read_ + row_size_));
    row_ = {.begin = load<uint32_t>(bytes, 0), .end = load<uint32_t>(bytes, 1), .number = row_.number + 1};
    if (row_size_ == document_row) {
      row_.metadata_begin = load<uint32_t>(bytes, 2);
      row_.metadata_end = load<uint32_t>(bytes, 3);
    }
    if (row_.begin < last_end_ || row_.end < row_.begin || row_.end > segments_) {
      throw Error("{}: range {} runs backwards or past the last segment; fetch the corpus again",
                  path_.string(), row_.number);
    }
    last_end_ = row_.end;
  }
  return row_;
}

}  // namespace ramka
