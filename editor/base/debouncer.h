#pragma once

#include <QTimer>

namespace waygate {

/// Calls a member function once, when start() has not been called for a while.
/// It is its owner's child, so a test can find it and wait until nothing is due.
class Debouncer : public QTimer {
public:
    template <class Owner>
    Debouncer(Owner* owner, int delayMs, void (Owner::*work)()) : QTimer(owner) {
        setSingleShot(true);
        setInterval(delayMs);
        connect(this, &QTimer::timeout, owner, work);
    }

    /// Makes that signal call start().
    template <class Sender, class Signal>
    void follow(const Sender& sender, Signal signal) {
        connect(&sender, signal, this, qOverload<>(&QTimer::start));
    }
};

} // namespace waygate
