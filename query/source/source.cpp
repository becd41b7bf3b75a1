#include "query/source/source.h"

#include <unistd.h>

#include "query/handler/handler.h"
#include "storage/store.h"

namespace ramka {
namespace {

using namespace std::chrono_literals;

// Asks until an answer comes, or `instead` gives one.
proto::Answer converse(Client& link, const proto::Question& question,
                       const std::function<std::optional<proto::Answer>()>& instead) {
  proto::Envelope request;
  *request.mutable_question() = question;
  for (auto patience = 2s;; patience *= 2) {
    link.send(request);
    for (const auto end = Clock::now() + patience; Clock::now() < end;) {
      const auto reply = link.receive(50ms);
      if (proto::Answer result; reply && reply->envelope.has_answer() && reply->payload.parse(result)) {
        if (!result.failure().empty()) throw Error("{}", result.failure());
        return result;
      }
      if (auto result = instead()) return std::move(*result);
    }
  }
}

}  // namespace

std::optional<proto::Answer> Source::ask_store(const proto::Question& question) const {
  const auto snapshot = read_store(folder_);
  return snapshot ? std::optional(answer(*snapshot, question)) : std::nullopt;
}

proto::Table Source::verb_totals() const {
  proto::Question question;
  question.set_verb_totals(true);
  return ask(question).verb_totals();
}

proto::Answer Source::ask(const proto::Question& question) const {
  if (remote_) {
    Network network(remote_->key);
    Client link(network, remote_->address, "ramka", remote_->deadline);
    return converse(link, question, [] { return std::nullopt; });
  }
  if (auto result = ask_store(question)) return std::move(*result);
  Network network;
  Client link(network, Address::in_folder(folder_, std::string(query_socket)), "writer", no_deadline);
  return converse(link, question, [&] {
    // The writer opens its socket to others a moment after it has made it.
    if (link.silence() > 1s && ::access((folder_ / query_socket).c_str(), W_OK) != 0 && errno == EACCES)
      throw PathError(folder_, std::make_error_code(std::errc::permission_denied));
    if (link.silence() > 10s) {
      throw Error(
          "{}: another ramka is writing here and does not answer; if it runs on another machine, use "
          "--connect ADDRESS --key FILE",
          folder_.string());
    }
    return ask_store(question);  // the writer may have ended
  });
}

}  // namespace ramka
