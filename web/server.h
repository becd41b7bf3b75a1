#pragma once

#include <stop_token>

#include "web/api.h"

namespace ramka {

// Serves the page and `api` on 127.0.0.1 until `stop`. Port 0 means any free one; `listening` is told the
// URL.
void serve(Api& api, int port, const std::stop_token& stop,
           const std::function<void(const std::string&)>& listening);

}  // namespace ramka
