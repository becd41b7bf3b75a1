ramka_folder(runtime/errors USES proto EXPOSES fmt::fmt absl::strings)
ramka_folder(runtime/containers EXPOSES absl::flat_hash_map)
ramka_folder(runtime/threads EXPOSES Threads::Threads)
