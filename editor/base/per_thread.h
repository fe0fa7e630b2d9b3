#pragma once

#include <QThreadStorage>

namespace waygate {

/// As a static variable, it gives each thread a Value of its own. MinGW frees a thread_local object before it runs the
/// object's destructor, so only this may hold one that has a destructor.
template <class Value>
class PerThread {
public:
    Value& operator*() const { return values_->localData(); }
    Value* operator->() const { return &**this; }

private:
    QThreadStorage<Value>* values_ = new QThreadStorage<Value>; ///< never freed: a thread may end after main() does
};

} // namespace waygate
