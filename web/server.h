#pragma once

#include <functional>

#include "web/api.h"

namespace ramka {

// 128 random bits, in hexadecimal.
std::string new_token();

// Serves the page and `api` on 127.0.0.1, to those who have the token, or to everyone if that is empty. Port
// 0 means any free one; `listening` is told the URL, with the token in it.
[[noreturn]] void serve(Api& api, int port, const std::string& token,
                        const std::function<void(const std::string&)>& listening);

}  // namespace ramka
