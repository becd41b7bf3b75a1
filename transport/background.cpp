#include "transport/background.h"

#include <sys/eventfd.h>

#include "runtime/errors/error.h"

namespace ramka {

Mailbox::Mailbox() : bell_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
  if (bell_.number() < 0) throw std::system_error(errno, std::generic_category());
}

void Mailbox::post(std::function<void()> call) {
  const std::lock_guard lock(mutex_);
  calls_.push_back(std::move(call));
  eventfd_write(bell_.number(), 1);
}

void Mailbox::deliver() {
  std::unique_lock lock(mutex_);
  eventfd_t rings = 0;
  eventfd_read(bell_.number(), &rings);
  const auto calls = std::exchange(calls_, {});
  lock.unlock();
  for (const auto& call : calls) call();
}

Background::Background(Mailbox& mailbox)
    : mailbox_(mailbox), thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Background::post(std::function<void(std::stop_token)> job) {
  const std::lock_guard lock(mutex_);
  jobs_.push_back(std::move(job));
  posted_.notify_one();
}

void Background::work(const std::stop_token& stop) {
  while (true) {
    std::unique_lock lock(mutex_);
    if (!posted_.wait(lock, stop, [&] { return !jobs_.empty(); }) || stop.stop_requested()) return;
    const auto job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    try {
      job(stop);
    } catch (...) {
      mailbox_.post([error = std::current_exception()] { std::rethrow_exception(error); });
    }
  }
}

}  // namespace ramka
