// Catch2's own main is a library for this machine, so a cross build compiles it from the header.
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
