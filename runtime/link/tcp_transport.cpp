#include "runtime/link/tcp_transport.h"

#include <atomic>
#include <chrono>
#include <utility>

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#include <cerrno>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace waygate {
namespace {

#ifdef _WIN32
using NativeSocket = SOCKET;
using ByteCount = int;
constexpr int sendFlags = 0;

void startSockets() {
    WSADATA data;
    WSAStartup(MAKEWORD(2, 2), &data);
}
void stopSockets() {
    WSACleanup();
}
bool makeNonBlocking(NativeSocket handle) {
    u_long on = 1;
    return ioctlsocket(handle, static_cast<long>(FIONBIO), &on) == 0;
}
void closeSocket(NativeSocket handle) {
    closesocket(handle);
}
bool wouldHaveBlocked() {
    return WSAGetLastError() == WSAEWOULDBLOCK;
}
int pollNow(pollfd& watched) {
    return WSAPoll(&watched, 1, 0);
}
unsigned long processNumber() {
    return GetCurrentProcessId();
}
#else
using NativeSocket = int;
using ByteCount = std::size_t;
// Without it, an editor that goes away would kill the game with SIGPIPE.
constexpr int sendFlags = MSG_NOSIGNAL;

void startSockets() {}
void stopSockets() {}
bool makeNonBlocking(NativeSocket handle) {
    return fcntl(handle, F_SETFL, O_NONBLOCK) == 0 && fcntl(handle, F_SETFD, FD_CLOEXEC) == 0;
}
void closeSocket(NativeSocket handle) {
    ::close(handle);
}
bool wouldHaveBlocked() {
    return errno == EAGAIN || errno == EINPROGRESS || errno == EINTR;
}
int pollNow(pollfd& watched) {
    return poll(&watched, 1, 0);
}
long processNumber() {
    return getpid();
}
#endif

} // namespace

TcpTransport::TcpTransport(std::uint16_t port, std::string address) : port_(port), address_(std::move(address)) {
    startSockets();
}

TcpTransport::~TcpTransport() {
    close();
    stopSockets();
}

void TcpTransport::close() {
    if (socket_ != -1) {
        closeSocket(static_cast<NativeSocket>(std::exchange(socket_, -1)));
    }
    state_ = State::Closed;
}

void TcpTransport::connect() {
    close();
    addrinfo wanted{};
    wanted.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV;
    wanted.ai_socktype = SOCK_STREAM;
    addrinfo* peer = nullptr;
    if (getaddrinfo(address_.c_str(), std::to_string(port_).c_str(), &wanted, &peer) != 0) {
        return;
    }
    const NativeSocket handle = socket(peer->ai_family, SOCK_STREAM, 0);
    socket_ = static_cast<std::intptr_t>(handle);
    const int on = 1;
    if (socket_ != -1 && makeNonBlocking(handle) &&
        setsockopt(handle, IPPROTO_TCP, TCP_NODELAY, reinterpret_cast<const char*>(&on), sizeof on) == 0 &&
        (::connect(handle, peer->ai_addr, static_cast<socklen_t>(peer->ai_addrlen)) == 0 || wouldHaveBlocked())) {
        state_ = State::Connecting;
    } else {
        close();
    }
    freeaddrinfo(peer);
}

LinkTransport::State TcpTransport::state() {
    pollfd watched{static_cast<NativeSocket>(socket_), POLLOUT, 0};
    if (state_ == State::Connecting && pollNow(watched) > 0) {
        state_ = State::Open;
        if ((watched.revents & POLLERR) != 0 || (watched.revents & POLLOUT) == 0) {
            close();
        }
    }
    return state_;
}

std::size_t TcpTransport::bytesMoved(std::ptrdiff_t result) {
    if (result == 0 || (result < 0 && !wouldHaveBlocked())) {
        close();
    }
    return result > 0 ? static_cast<std::size_t>(result) : 0;
}

std::size_t TcpTransport::write(std::string_view bytes) {
    if (state_ != State::Open || bytes.empty()) {
        return 0;
    }
    return bytesMoved(
        send(static_cast<NativeSocket>(socket_), bytes.data(), static_cast<ByteCount>(bytes.size()), sendFlags));
}

std::size_t TcpTransport::read(std::span<char> buffer) {
    if (state_ != State::Open || buffer.empty()) {
        return 0;
    }
    return bytesMoved(
        recv(static_cast<NativeSocket>(socket_), buffer.data(), static_cast<ByteCount>(buffer.size()), 0));
}

std::string newLinkSession() {
    static std::atomic<unsigned> made = 0;
    const auto now = std::chrono::system_clock::now().time_since_epoch().count();
    return std::to_string(now)
        .append("-")
        .append(std::to_string(processNumber()))
        .append("-")
        .append(std::to_string(made++));
}

} // namespace waygate
