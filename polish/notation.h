#pragma once

// The Polish words in dictionaries' notations. These functions take lower case.

#include <string_view>

namespace ramka {

// Gives ramka's spelling of a case, preposition or conjunction that Polish dictionaries write in several
// ways: "acc" for "bier". Any other word is given back as it is.
std::string_view usual_spelling(std::string_view argument);

// Tells whether a preposition's noun takes its case from elsewhere in the clause, as after "jako".
bool governs_no_case(std::string_view preposition);

// Tells whether Walenty marks the schema on a line as wrong.
bool is_marked_wrong(std::string_view line);

}  // namespace ramka
