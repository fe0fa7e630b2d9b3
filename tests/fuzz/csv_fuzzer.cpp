// Links waygate_exchange. Text in square brackets is read as a JSON table.
#include "tests/fuzz/import_fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    waygate::fuzzImport("table.csv", {data, data + size});
    return 0;
}
