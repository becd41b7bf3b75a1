ramka_folder(transport USES input/text runtime/threads LINKS PkgConfig::libzmq)
