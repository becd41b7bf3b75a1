#include "input/packing/codec.h"

#include <bzlib.h>
#include <isa-l/igzip_lib.h>
#include <lzma.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "runtime/errors/error.h"

namespace ramka {
namespace {

using namespace std::string_view_literals;

// Runs one call of a library whose state has zlib's four fields.
template <typename State, typename Call>
auto with_spans(State& state, std::span<char>& input, std::span<char>& output, Call call) {
  state.next_in = reinterpret_cast<decltype(state.next_in)>(input.data());
  state.avail_in = input.size();
  state.next_out = reinterpret_cast<decltype(state.next_out)>(output.data());
  state.avail_out = output.size();
  const auto result = call(&state);
  input = input.last(state.avail_in);
  output = output.last(state.avail_out);
  return result;
}

class Gzip : public Codec {
 public:
  Gzip() {
    isal_inflate_init(&state_);
    isal_gzip_header_init(&header_);
    state_.crc_flag = ISAL_GZIP_NO_HDR_VER;
  }
  bool decode(std::span<char>& input, std::span<char>& output) override {
    // The header is read apart: isal_inflate forgets its flags when it spans two calls.
    const int result = with_spans(state_, input, output, [&](inflate_state* state) {
      if (in_header_) {
        const int read = isal_read_gzip_header(state, &header_);
        if (read != ISAL_DECOMP_OK) return read;
        in_header_ = false;
      }
      return isal_inflate(state);
    });
    if (result == ISAL_INCORRECT_CHECKSUM) throw Corrupt("the gzip checksum is wrong");
    if (result < 0) throw Corrupt("the gzip data is damaged");
    return state_.block_state == ISAL_BLOCK_FINISH;
  }

 private:
  inflate_state state_;
  isal_gzip_header header_{};
  bool in_header_ = true;
};

class Zstd : public Codec {
 public:
  bool decode(std::span<char>& input, std::span<char>& output) override {
    if (!state_) throw std::bad_alloc();
    ZSTD_inBuffer in{input.data(), input.size(), 0};
    ZSTD_outBuffer out{output.data(), output.size(), 0};
    const size_t result = ZSTD_decompressStream(state_.get(), &out, &in);
    if (ZSTD_getErrorCode(result) == ZSTD_error_memory_allocation) throw std::bad_alloc();
    if (ZSTD_isError(result) != 0)
      throw Corrupt("the zstd data cannot be unpacked: {}", ZSTD_getErrorName(result));
    input = input.subspan(in.pos);
    output = output.subspan(out.pos);
    return result == 0;
  }

 private:
  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> state_{ZSTD_createDCtx(), ZSTD_freeDCtx};
};

class Xz : public Codec {
 public:
  Xz() {
    if (lzma_stream_decoder(&state_, memory_limit, 0) != LZMA_OK) throw std::bad_alloc();
  }
  ~Xz() override { lzma_end(&state_); }
  bool decode(std::span<char>& input, std::span<char>& output) override {
    const auto result =
        with_spans(state_, input, output, [](auto* state) { return lzma_code(state, LZMA_RUN); });
    if (result == LZMA_MEM_ERROR) throw std::bad_alloc();
    if (result == LZMA_MEMLIMIT_ERROR) throw Corrupt("the xz data needs over 256 MB to unpack");
    if (result != LZMA_OK && result != LZMA_STREAM_END && result != LZMA_BUF_ERROR) {
      throw Corrupt("the xz data is damaged or its checksum is wrong");
    }
    return result == LZMA_STREAM_END;
  }

 private:
  static constexpr uint64_t memory_limit = 256U << 20U;
  lzma_stream state_{};
};

class Bzip2 : public Codec {
 public:
  Bzip2() {
    if (BZ2_bzDecompressInit(&state_, 0, 0) != BZ_OK) throw std::bad_alloc();
  }
  ~Bzip2() override { BZ2_bzDecompressEnd(&state_); }
  bool decode(std::span<char>& input, std::span<char>& output) override {
    const int result = with_spans(state_, input, output, BZ2_bzDecompress);
    if (result == BZ_MEM_ERROR) throw std::bad_alloc();
    if (result < 0) throw Corrupt("the bzip2 data is damaged or its checksum is wrong");
    return result == BZ_STREAM_END;
  }

 private:
  bz_stream state_{};
};

bool is_skippable_zstd_frame(std::string_view magic) {
  return magic.size() >= 4 && (magic[0] & 0xF0) == 0x50 && magic.substr(1, 3) == "\x2A\x4D\x18";
}

}  // namespace

std::unique_ptr<Codec> codec_for(std::string_view magic) {
  if (magic.starts_with("\x1F\x8B")) return std::make_unique<Gzip>();
  if (magic.starts_with("\x28\xB5\x2F\xFD") || is_skippable_zstd_frame(magic))
    return std::make_unique<Zstd>();
  if (magic.starts_with("\xFD\x37zXZ\0"sv)) return std::make_unique<Xz>();
  if (magic.starts_with("BZh") && magic.size() > 4 && (magic[4] == '1' || magic[4] == '\x17')) {
    return std::make_unique<Bzip2>();
  }
  return nullptr;
}

}  // namespace ramka
