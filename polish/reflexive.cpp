#include "polish/reflexive.h"

namespace ramka {
namespace {

constexpr std::string_view particle = " się";

}  // namespace

bool is_reflexive(std::string_view verb) { return verb.ends_with(particle); }

std::string_view without_reflexive(std::string_view verb) {
  if (is_reflexive(verb)) verb.remove_suffix(particle.size());
  return verb;
}

std::string twin_of(std::string_view verb) {
  if (is_reflexive(verb)) return std::string(without_reflexive(verb));
  return std::string(verb).append(particle);
}

}  // namespace ramka
