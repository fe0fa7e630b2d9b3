#pragma once

#include <cstddef>
#include <span>
#include <string_view>

namespace waygate {

/// A byte stream to the editor. No call may block. TcpTransport is one; in Unreal, FSocket makes another.
class LinkTransport {
public:
    enum class State { Closed, Connecting, Open };

    virtual ~LinkTransport() = default;

    /// Drops any connection, and begins a new one.
    virtual void connect() = 0;
    /// Closed as soon as the connection has failed or the other end has left.
    virtual State state() = 0;
    /// Both give how many bytes they took or found, which may be none.
    virtual std::size_t write(std::string_view bytes) = 0;
    virtual std::size_t read(std::span<char> buffer) = 0;
};

} // namespace waygate
