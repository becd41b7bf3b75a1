#pragma once

#include <string>
#include <string_view>

namespace ramka {

// The id, or else the title or the like, in the tag that begins a document; empty if it has none.
std::string name_in_tag(std::string_view tag, const std::string& encoding);
// What follows the '=' of a comment such as "# newdoc id = d1"; empty if nothing does.
std::string name_in_comment(std::string_view comment, const std::string& encoding);

}  // namespace ramka
