#include "cli/options/command.h"
#include "cli/terminal/console.h"
#include "storage/folder.h"
#include "transport/key.h"

namespace ramka {
namespace {

struct Keygen {
  std::string path;

  void declare(Command& command) {
    command.option("FILE", "", path, "A file that does not exist yet").required();
  }

  [[nodiscard]] int run() const {
    if (belongs_to_a_store(path)) throw Error("{}: is part of a store; choose another name", path);
    write_new_key(path);
    say("wrote " + path + "; copy it to every machine of the cluster, and keep it from everyone else");
    return done;
  }
};

}  // namespace

void add_keygen(Command& program) {
  program.add<Keygen>("keygen", "Write a cluster key that only its owner can read");
}

}  // namespace ramka
