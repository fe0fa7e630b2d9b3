// Links waygate_exchange.
#include "editor/exchange/actors/unreal_text.h"
#include "tests/fuzz/import_fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(data, data + size);
    waygate::parsePlace(text);
    waygate::fuzzImport("actors.t3d", text);
    return 0;
}
