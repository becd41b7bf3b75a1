ramka_folder(cli/terminal USES grammar/engine query/output)
ramka_folder(cli/options USES cli/terminal coordinator EXPOSES CLI11::CLI11)
target_compile_definitions(ramka_cli_options PUBLIC RAMKA_VERSION="${PROJECT_VERSION}")
ramka_folder(cli/commands USES aggregator cli/options web worker)

add_executable(ramka main.cpp)
target_link_libraries(ramka PRIVATE ramka_cli_commands)
set_target_properties(ramka PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
