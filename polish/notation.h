#pragma once

// The Polish words in dictionaries' notations. These functions take lower case.

#include <optional>
#include <string>
#include <string_view>

namespace ramka {

// Gives ramka's spelling of a case, preposition or conjunction that Polish dictionaries write in several
// ways: "acc" for "bier". Any other word is given back as it is.
std::string_view usual_spelling(std::string_view argument);
std::string_view usual_preposition(std::string_view preposition);

// Gives the second slot that a phrase stands for, beside that of its usual spelling: "np(gen)" for
// "np(part)".
std::optional<std::string_view> other_reading_of(std::string_view phrase);

// Gives the verb with "się", which a schema with `refl` or `recip` belongs to.
std::string with_reflexive(const std::string& verb);

// Tells whether a preposition's noun takes its case from elsewhere in the clause, as after "jako".
bool governs_no_case(std::string_view preposition);

// Tells whether Walenty marks the schema on a line as wrong.
bool is_marked_wrong(std::string_view line);

}  // namespace ramka
