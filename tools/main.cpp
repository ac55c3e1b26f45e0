#include <string>
#include <vector>

#include "tools/commands/program.hpp"

int main(int argc, char** argv) {
    return static_cast<int>(
        outflank::cli::run_program(std::vector<std::string>(argv, argv + argc)));
}
