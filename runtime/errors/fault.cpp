#include "runtime/errors/fault.h"

#include <fmt/format.h>

namespace ramka {
namespace {

constexpr size_t most_terms = 3;

// Terms stand as {0}, {1} and {2}.
std::string_view pattern_of(proto::Cause cause) {
  switch (cause) {
    case proto::WORDED: return "{0}";

    case proto::UNKNOWN_TAGS:
      return "the tags are not those of IPI PAN, NKJP, Morfeusz 2, KorBa or UD; check the tagset, and the "
             "columns with --columns. Another language needs dependency trees and --grammar ud";
    case proto::UNTAGGED: return "the text is not tagged; run a tagger on it first";
    case proto::NO_LEMMA: return "a verb has no lemma; run the tagger with its lemmatiser";
    case proto::NO_TREE:
      return "the grammar needs dependency trees and the text has none; parse it into CoNLL-U, or choose "
             "another --grammar";
    case proto::HEAD_OUTSIDE: return "a HEAD points outside its sentence; correct the tree";
    case proto::LONG_TEXT: return "a line or an XML text is over the limit of 1 MB";
    case proto::NOT_UTF8:
      return "the text is not UTF-8; name its encoding with --encoding (such as iso-8859-2 or windows-1250)";
    case proto::NOT_IN_ENCODING: return "the text is not {0}; name its encoding with --encoding";
    case proto::TOO_FEW_COLUMNS:
      return "a line has too few tab-separated columns; correct it, or name the columns with --columns";
    case proto::HEADER_ROW: return "a header row stands among the segments; remove it";
    case proto::BAD_CONLLU_LINE:
      return "a CoNLL-U line lacks its id, or has the wrong number of tab-separated columns; correct it";
    case proto::BAD_CONLLU_IDS: return "the ids of a CoNLL-U sentence do not run 1, 2, 3; restore its lines";
    case proto::BAD_PLAIN_LINE:
      return "a line is neither a form and its spacing, nor an indented lemma and tag; correct it";
    case proto::BAD_DAG_LINE:
      return "a line is no edge with two nodes, a form, a lemma and a tag; correct it";
    case proto::MALFORMED_XML: return "the XML is not well-formed here; correct it";
    case proto::DEEP_XML: return "the XML is nested deeper than the limit of 256";
    case proto::STRAY_TEXT: return "text stands between segments, outside their elements; correct the XML";
    case proto::DTD_ENTITY: return "an entity from a DTD is never expanded; write the character itself";
    case proto::UNKNOWN_WORD:
      return "the sentence at this segment names a word that the dictionaries lack; fetch the corpus again";

    case proto::CUT_OFF:
      return "the file is cut off here, and only its whole sentences are counted; fetch it again and count "
             "with --fresh";
    case proto::NO_PLACE_TO_CUT:
      return "no sentence ends within 64 MB, far past the limit of 1 MB for a line or an XML text; the rest "
             "is "
             "left out";

    case proto::UTF16: return "the text is UTF-16; convert it with `iconv -f UTF-16 -t UTF-8`";
    case proto::CR_LINE_ENDS:
      return "the lines end in a carriage return alone; convert with `tr '\\r' '\\n'`";
    case proto::NOT_TABS: return "the columns are not separated by tabs; save the file as tab-separated text";
    case proto::OTHER_COLUMNS:
      return "the columns are not those that were named; leave the option out, or give --columns {0}";
    case proto::UNCLEAR_COLUMNS:
      return "the tags are in column {0}, but no column has the verbs' infinitives; tag the text with "
             "lemmas, or name its form, lemma and tag with --columns";
    case proto::NOT_POLISH:
      return "the text seems not to be Polish; --grammar ud reads any language, in trees from a parser for "
             "Universal Dependencies 2";
    case proto::NOT_UD_RELATIONS:
      return "the relations are not those of Universal Dependencies 2; parse the text with a UD model, or "
             "give --grammar a rule file for them";
    case proto::UNKNOWN_ENCODING:
      return "the encoding '{0}' is unknown; `iconv -l` lists the names for --encoding";
    case proto::WIDE_ENCODING:
      return "the encoding {0} does not extend ASCII; convert with `iconv -f {0} -t UTF-8`";
    case proto::UTF8_UNDER_OPTION:
      return "the text is UTF-8, not {0}; leave out --encoding, or convert all files to one";
    case proto::UTF8_UNDER_DECLARATION: return "the text is UTF-8, not {0}; correct its XML declaration";
    case proto::LATIN2_UNDER_OPTION: return "the text seems to be iso-8859-2, not {0}; correct --encoding";
    case proto::LATIN2_UNDER_DECLARATION:
      return "the text seems to be iso-8859-2, not {0}; correct its XML declaration";

    case proto::NO_SEGMENTS: return "holds no segments; check that it was written in full";
    case proto::PLAIN_TEXT: return "seems to be plain text: the text is not tagged; run a tagger on it first";
    case proto::OTHER_TABLE:
      return "seems to be a table, but the tags are not those of IPI PAN, NKJP, Morfeusz 2 or UD; check the "
             "tagset, and the columns with --columns";
    case proto::OTHER_XML:
      return "seems to be XML (<{0}>) with no tagged segments; give the corpus's tagged files, or run a "
             "tagger";
    case proto::BINARY_FILE:
      return "seems to be a binary file, not a tagged corpus; give the corpus's own files";
    case proto::ZEROS: return "begins with zeros, as an unfinished download or copy does; fetch it again";
    case proto::LFS_POINTER: return "is a Git LFS pointer, not the file itself; run `git lfs pull`";
    case proto::OTHER_PACKING:
      return "is packed in a way that ramka does not read (7z, rar, lz4, lzip, compress, or twice over); "
             "unpack "
             "it";

    case proto::NESTED_ARCHIVE: return "an archive inside an archive is not read; unpack the outer one";
    case proto::BROKEN_ARCHIVE:
      return "the archive is cut off or damaged, and some of its members are left out; fetch it again";
    case proto::LOCKED_MEMBER:
      return "is encrypted, or packed by a method that ramka lacks; unpack the archive";
    case proto::UNREADABLE: return "{0}; make it readable, or move it out of the corpus";
    case proto::DAMAGED_FILE:
      return "the file is damaged, and any counts from it are in doubt; fetch it again";
    case proto::MISSING_FILE:
      return "an earlier run did not finish this file, and it is missing from this one; give it again, or "
             "count anew without it with --fresh";
    case proto::SET_ASIDE:
      return "the chunk that begins here kept making workers fail and was set aside; the next run tries it "
             "again";

    case proto::Cause_INT_MIN_SENTINEL_DO_NOT_USE_:
    case proto::Cause_INT_MAX_SENTINEL_DO_NOT_USE_: break;
  }
  return "a cause that only a newer ramka knows";
}

}  // namespace

proto::Fault fault_of(proto::Cause cause, std::string_view detail, const std::vector<std::string>& terms) {
  proto::Fault fault;
  fault.set_cause(cause);
  fault.set_detail(std::string(detail));
  fault.mutable_terms()->Assign(terms.begin(), terms.end());
  return fault;
}

std::string wording_of(proto::Cause cause, const Terms& terms) {
  std::vector<std::string_view> all(terms.begin(), terms.end());
  all.resize(most_terms);
  return fmt::format(fmt::runtime(pattern_of(cause)), all[0], all[1], all[2]);
}

std::string describe(const proto::Fault& fault) {
  const std::string cause = wording_of(fault.cause(), fault.terms());
  return fault.detail().empty() ? cause : fmt::format("{} ({})", cause, fault.detail());
}

Error error_in(const std::string& path, const proto::Fault& fault) {
  return Error("{}{}: {}", path, fault.line() == 0 ? "" : fmt::format(":{}", fault.line()), describe(fault));
}

}  // namespace ramka
