// A distribution's Qt is not built for the thread sanitizer, which therefore cannot see that Qt orders what it hands
// from one thread to another. These stand in for the two such calls that Waygate makes, and tell it.
#include <QThreadPool>

#include <dlfcn.h>

#include <atomic>

namespace {

/// Whatever came before send() on one thread is seen to precede arrive() on another.
class Parcel {
public:
    void send() { passes_.fetch_add(1, std::memory_order_release); }
    void arrive() const { static_cast<void>(passes_.load(std::memory_order_acquire)); }

private:
    std::atomic<int> passes_ = 0;
};

class PooledWork : public QRunnable {
public:
    explicit PooledWork(std::function<void()> work) : work_(std::move(work)) { parcel_.send(); }

    void run() override {
        parcel_.arrive();
        std::exchange(work_, nullptr)();
    }

private:
    Parcel parcel_;
    std::function<void()> work_;
};

using Slot = QtPrivate::QSlotObjectBase;

class QueuedCall : public Slot {
public:
    QueuedCall(Slot* inner, std::shared_ptr<Parcel> reply)
        : Slot(&QueuedCall::act), inner_(inner), reply_(std::move(reply)) {
        parcel_.send();
    }

private:
    static void act(int operation, Slot* base, QObject* receiver, void** arguments, bool* /*equal*/) {
        auto* self = static_cast<QueuedCall*>(base);
        self->parcel_.arrive();
        if (operation == Call) {
            self->inner_->call(receiver, arguments);
            self->reply_->send();
        } else if (operation == Destroy) {
            self->inner_->destroyIfLastRef();
            delete self;
        }
    }

    Parcel parcel_;
    Slot* inner_;
    std::shared_ptr<Parcel> reply_;
};

} // namespace

void QThreadPool::start(std::function<void()> work, int priority) {
    start(new PooledWork(std::move(work)), priority);
}

bool QMetaObject::invokeMethodImpl(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) {
    using Invoke = bool (*)(QObject*, Slot*, Qt::ConnectionType, void*);
    static const auto qts = reinterpret_cast<Invoke>(
        dlsym(RTLD_NEXT,
              "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"));
    const auto reply = std::make_shared<Parcel>();
    const bool invoked = qts(receiver, new QueuedCall(slot, reply), type, result);
    if (type == Qt::BlockingQueuedConnection) {
        reply->arrive();
    }
    return invoked;
}
