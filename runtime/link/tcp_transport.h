#pragma once

#include "runtime/link/link_protocol.h"
#include "runtime/link/link_transport.h"

namespace waygate {

/// A non-blocking socket. The address is numeric, IPv4 or IPv6, because looking up a name would block.
class TcpTransport final : public LinkTransport {
public:
    explicit TcpTransport(std::uint16_t port = defaultLinkPort, std::string address = "127.0.0.1");
    ~TcpTransport() override;
    TcpTransport(const TcpTransport&) = delete;
    TcpTransport& operator=(const TcpTransport&) = delete;

    void connect() override;
    State state() override;
    std::size_t write(std::string_view bytes) override;
    std::size_t read(std::span<char> buffer) override;

private:
    void close();
    std::size_t bytesMoved(std::ptrdiff_t result);

    std::uint16_t port_;
    std::string address_;
    std::intptr_t socket_ = -1;
    State state_ = State::Closed;
};

/// A name for this run of the game, by which the editor knows it again after a reconnection.
std::string newLinkSession();

} // namespace waygate
