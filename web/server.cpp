#include "web/server.h"

#include <fmt/format.h>
#include <httplib.h>
#include <unistd.h>

#include "input/bytes/file.h"
#include "input/text/text.h"
#include "runtime/containers/hash.h"
#include "runtime/errors/error.h"
#include "web/files.h"

namespace ramka {
namespace {

constexpr auto loopback = "127.0.0.1";

std::string media_type(std::string_view extension) {
  static const std::map<std::string_view, std::string> types{
      {"css", "text/css"},          {"csv", "text/csv"},      {"html", "text/html"},
      {"js", "text/javascript"},    {"svg", "image/svg+xml"}, {"tsv", "text/tab-separated-values"},
      {"json", "application/json"}, {"txt", "text/plain"}};
  return types.at(extension) + "; charset=utf-8";
}

// Through a provider, because httplib would compress a plain body, which takes longer than making it.
void send(httplib::Response& response, int status, Reply reply) {
  response.status = status;
  const size_t size = reply.body.size();
  response.set_content_provider(
      size, media_type(reply.type),
      [body = std::move(reply.body)](size_t offset, size_t length, httplib::DataSink& sink) {
        return offset < body.size() && sink.write(&body[offset], std::min(length, body.size() - offset));
      });
}

// Another site can point a name of its own at 127.0.0.1, and so read the page. The port may be a tunnel's.
bool names_this_machine(const std::string& host) {
  const size_t colon = host.find_last_not_of("0123456789");
  const std::string name = colon != std::string::npos && host[colon] == ':' ? host.substr(0, colon) : host;
  return is_ascii(name) && (name == loopback || to_lower(name) == "localhost" || name == "[::1]");
}

// Any user of the machine can reach the port. A script shows the token in the address or as a bearer; a
// browser gets a cookie for it, which no script in the page can read and no other site can have sent.
class Door {
 public:
  Door(std::string token, int port) : token_(std::move(token)), cookie_(fmt::format("ramka-{}=", port)) {}

  bool admits(const httplib::Request& request, httplib::Response& response) const {
    if (token_.empty()) return true;
    if (matches(request.get_param_value("token"), "")) {
      response.set_header("Set-Cookie", cookie_ + token_ + "; Path=/; HttpOnly; SameSite=Strict");
      return true;
    }
    const std::string cookies = request.get_header_value("Cookie");
    return matches(request.get_header_value("Authorization"), "Bearer ") ||
           std::ranges::any_of(split(cookies, ';'),
                               [&](auto cookie) { return matches(trim(cookie), cookie_); });
  }

 private:
  // By their hashes, so that the time it takes tells nothing of the token.
  [[nodiscard]] bool matches(std::string_view shown, const std::string& prefix) const {
    return Digest().add(token_).add(shown).bytes() == Digest().add(token_).add(prefix + token_).bytes();
  }

  std::string token_;
  std::string cookie_;  // its name; cookies do not tell ports apart by themselves
};

void respond(Api& api, const Door& door, const httplib::Request& request, httplib::Response& response) {
  if (!names_this_machine(request.get_header_value("Host")))
    return send(response, 403, {"txt", "ramka answers only as 127.0.0.1 or localhost"});
  if (!door.admits(request, response))
    return send(response, 403, {"txt", "open the whole address that `ramka serve` printed, with its token"});
  if (request.method != "GET" && request.method != "HEAD") {
    response.set_header("Allow", "GET, HEAD");
    return send(response, 405, {"txt", "the workbench only reads"});
  }
  const std::string_view path = request.path;
  if (constexpr std::string_view folder = "/api/"; path.starts_with(folder)) {
    auto reply = api.reply(path.substr(folder.size()), {request.params.begin(), request.params.end()});
    if (reply) return send(response, 200, std::move(*reply));
  } else if (constexpr std::string_view files = "/page/"; path.starts_with(files)) {
    if (const auto file = page_file(path.substr(files.size())))
      return send(response, 200, {std::string(path.substr(path.rfind('.') + 1)), std::string(*file)});
  } else {
    return send(response, 200, {"html", std::string(*page_file("index.html"))});  // which knows the views
  }
  send(response, 404, {"txt", "there is nothing at this address"});
}

void configure(httplib::Server& server) {
  server.set_default_headers(
      {{"Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"},
       {"Cross-Origin-Resource-Policy", "same-origin"},
       {"X-Content-Type-Options", "nosniff"},
       {"Referrer-Policy", "no-referrer"},
       {"Cache-Control", "no-store"}});
  // In place of httplib's SO_REUSEPORT, with which a second server would share the port.
  server.set_socket_options([](socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  server.set_tcp_nodelay(true);
  // A thread is held by each idle connection, and by each request that waits for an evaluation.
  server.new_task_queue = [] { return new httplib::ThreadPool(32); };
  server.set_keep_alive_max_count(1);
}

}  // namespace

std::string new_token() {
  std::array<uint8_t, 16> bytes{};
  if (getentropy(bytes.data(), bytes.size()) != 0) throw Error("no token can be drawn: {}", system_message());
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

void serve(Api& api, int port, const std::string& token,
           const std::function<void(const std::string&)>& listening) {
  httplib::Server server;
  configure(server);
  const int bound = port == 0                             ? server.bind_to_any_port(loopback)
                    : server.bind_to_port(loopback, port) ? port
                                                          : -1;
  if (bound < 0) {
    check_shortage(errno);
    throw Error("cannot listen on port {}: {}; choose another --port, or 0 for any", port, system_message());
  }
  const Door door(token, bound);
  server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
    try {
      respond(api, door, request, response);
    } catch (const UsageError& error) {
      send(response, 400, {"txt", error.what()});
    } catch (const std::exception& error) {
      send(response, 500, {"txt", describe(error)});
    }
    return httplib::Server::HandlerResponse::Handled;
  });
  listening(fmt::format("http://{}:{}/{}", loopback, bound, token.empty() ? "" : "?token=" + token));
  server.listen_after_bind();
  throw Error("port {} takes no more connections: {}", bound, system_message());
}

}  // namespace ramka
