// Any UTF-8 text as a rule file: it is refused with an Error, or it compiles and parses sentences.

#include "corpus/reading/reader.h"
#include "grammar/compiler/grammar.h"
#include "grammar/engine/parser.h"

using namespace ramka;

namespace {

constexpr std::string_view sentences =
    "1\tOna\ton\tPRON\tppron3:sg:nom:f:ter\t_\t3\tnsubj\t_\t_\n"
    "2\tnie\tnie\tPART\tqub\t_\t3\tadvmod\t_\t_\n"
    "3\tbała\tbać\tVERB\tpraet:sg:f:imperf\t_\t0\troot\t_\t_\n"
    "4\tsię\tsię\tPRON\tqub\t_\t3\texpl:pv\t_\t_\n"
    "5\to\to\tADP\tprep:acc\t_\t7\tcase\t_\t_\n"
    "6\tnowy\tnowy\tADJ\tadj:sg:nom.acc:m3:pos\t_\t7\tamod\t_\t_\n"
    "7\tdom\tdom\tNOUN\tsubst:sg:acc:m3\t_\t3\tobl\t_\t_\n"
    "8\tojca\tojciec\tNOUN\tsubst:sg:gen:m1\t_\t7\tnmod\t_\t_\n"
    "9\t,\t,\tPUNCT\tinterp\t_\t11\tpunct\t_\t_\n"
    "10\tże\tże\tSCONJ\tcomp\t_\t11\tmark\t_\t_\n"
    "11\tchce\tchcieć\tVERB\tfin:sg:ter:imperf\t_\t3\tccomp\t_\t_\n"
    "12\tspać\tspać\tVERB\tinf:imperf\t_\t11\txcomp\t_\t_\n"
    "1\tPada\tpadać\tVERB\tfin:sg:ter:imperf\t_\t0\troot\t_\t_\n";

struct Parsing : Sink {
  explicit Parsing(Grammar grammar) : parser(std::move(grammar)) {}
  void take(const Batch& batch) override { parser.parse(batch); }
  void leave_out(const proto::Fault& /*fault*/) override { std::abort(); }
  Parser parser;
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  if (!is_utf8({data, size})) return -1;
  try {
    Parsing parsing(compile_grammar({data, size}, "fuzz"));
    proto::Piece piece;
    piece.mutable_layout()->set_format("conllu");
    Reader(parsing.parser.grammar().tree_heads.has_value()).read(piece, sentences, parsing);
  } catch (const Error&) {
  }
  return 0;
}
