#include "editor/triage/reading/digests.h"

#include "editor/project/yaml_writer.h"

#include <QByteArray>

#define XXH_STATIC_LINKING_ONLY
#include <xxhash.h>

namespace waygate {
namespace {

std::string inHexadecimal(XXH128_hash_t hash) {
    XXH128_canonical_t bytes;
    XXH128_canonicalFromHash(&bytes, hash);
    return QByteArray(reinterpret_cast<const char*>(bytes.digest), sizeof bytes.digest).toHex().toStdString();
}

} // namespace

Result<std::string> digestOfLog(const LogFile& log, const std::stop_token& stop) {
    std::array<char, std::size_t{64} << 10> buffer; // NOLINT(*-member-init): clearing it would cost as much as reading
    FileReader reader(log.text);
    if (!reader.isOpen()) {
        return cannotRead(log.name);
    }
    XXH3_state_t state;
    XXH3_INITSTATE(&state);
    XXH3_128bits_reset(&state);
    std::uint64_t offset = log.firstByte;
    for (std::size_t bytes = buffer.size(); bytes == buffer.size(); offset += bytes) {
        if (stop.stop_requested()) {
            return cancelledReading();
        }
        bytes = reader.read(offset, buffer);
        XXH3_128bits_update(&state, buffer.data(), bytes);
    }
    return inHexadecimal(XXH3_128bits_digest(&state));
}

std::string digestOfReading(const LogRules& rules) {
    const std::string text = WAYGATE_VERSION "\n" + toYaml(rules);
    return inHexadecimal(XXH3_128bits(text.data(), text.size()));
}

} // namespace waygate
