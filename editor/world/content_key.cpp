#include "editor/world/content_key.h"

#include <xxhash.h>

namespace waygate {

ContentKey ContentKey::ofBytes(std::span<const std::byte> bytes) {
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return {hash.low64, hash.high64};
}

} // namespace waygate
