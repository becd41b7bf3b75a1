#pragma once

#include <functional>
#include <stop_token>
#include <string>
#include <string_view>

namespace ramka {

// Results go to standard output. Both throw if it cannot be written.
void print(std::string_view text);
void flush_output();
bool output_is_terminal();
size_t terminal_width();

enum class Style { bold = 1, dim = 2, underlined = 4, green = 32, cyan = 36 };
// Plain unless standard output is a terminal, and NO_COLOR is not set.
std::string styled(std::string_view text, Style style);
bool has_styles();

// Messages go to standard error, from any thread.
void say(const std::string& message);
bool messages_are_terminal();
// Shows a line that the next one, or any message, replaces.
void show_transient(const std::string& line);

// Is stopped by SIGINT or SIGTERM; the process then has a few seconds to end, or else ends with the
// `last_words`. Call it before starting any thread.
std::stop_token catch_interrupts(std::function<std::string()> last_words = [] { return "stopped"; });

}  // namespace ramka
