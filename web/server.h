#pragma once

#include "web/api.h"

namespace ramka {

// Serves the page and `api` on 127.0.0.1. Port 0 means any free one; `listening` is told the URL.
[[noreturn]] void serve(Api& api, int port, const std::function<void(const std::string&)>& listening);

}  // namespace ramka
