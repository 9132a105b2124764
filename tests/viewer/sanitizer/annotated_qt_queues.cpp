// Debian's Qt is not built for the thread sanitizer, which so cannot see that work is posted to a
// thread before it is done there. The linker sends our posts through here, to tell it.
#include <QDeadlineTimer>
#include <QEvent>
#include <QObject>
#include <functional>

using Work = std::function<void()>;

void note_post(void* queue) asm("__tsan_release");
void note_delivery(void* queue) asm("__tsan_acquire");
const char* sanitizer_options() asm("__tsan_default_options");
const char* sanitizer_suppressions() asm("__tsan_default_suppressions");

bool real_invoke(QObject*, void*, Qt::ConnectionType, void*) asm("__real_" INVOKE);
bool watched_invoke(QObject*, void*, Qt::ConnectionType, void*) asm("__wrap_" INVOKE);
void real_emit(QObject*, const QMetaObject*, int, void**) asm("__real_" EMIT);
void watched_emit(QObject*, const QMetaObject*, int, void**) asm("__wrap_" EMIT);
void real_start(QObject*, Work, int) asm("__real_" START);
void watched_start(QObject*, Work, int) asm("__wrap_" START);
void real_quit(QObject*) asm("__real_" QUIT);
void watched_quit(QObject*) asm("__wrap_" QUIT);
bool real_wait(QObject*, QDeadlineTimer) asm("__real_" WAIT);
bool watched_wait(QObject*, QDeadlineTimer) asm("__wrap_" WAIT);

namespace {

char event_queues;
char pool_queue;

bool before_any_event(void** data) {
  if (static_cast<QEvent*>(data[1])->type() == QEvent::MetaCall) note_delivery(&event_queues);
  return false;
}

[[maybe_unused]] const bool is_watching =
    QInternal::registerCallback(QInternal::EventNotifyCallback, before_any_event);

}  // namespace

// A suppression needs both stacks of a race, and so a long history.
const char* sanitizer_options() { return "history_size=7:die_after_fork=0"; }

const char* sanitizer_suppressions() {
  // Qt copies a signal's arguments after its post has been noted, and its own unseen counts decide
  // which thread destroys a call or a string. The rest are libraries whose locks are unseen too.
  return "race:QMetaTypeForType\n"
         "race:QMetaObject::invokeMethodImpl\n"
         "race:QTypedArrayData<*>::deallocate\n"
         "race:_dl_deallocate_tls\n"
         "called_from_lib:swrast_dri.so\n"
         "called_from_lib:libQt6Core.so\n"
         "called_from_lib:libQt6DBus.so\n"
         "called_from_lib:libQt6Gui.so\n"
         "called_from_lib:libQt6XcbQpa.so\n"
         "called_from_lib:libglib-2.0.so\n"
         "mutex:libX11.so\n"
         "called_from_lib:libxcb.so\n";
}

bool watched_invoke(QObject* receiver, void* call, Qt::ConnectionType type, void* result) {
  note_post(&event_queues);
  return real_invoke(receiver, call, type, result);
}

void watched_emit(QObject* sender, const QMetaObject* type, int signal, void** arguments) {
  note_post(&event_queues);
  real_emit(sender, type, signal, arguments);
}

void watched_start(QObject* pool, Work work, int priority) {
  Work watched = [work = std::move(work)] {
    note_delivery(&pool_queue);
    work();
  };
  note_post(&pool_queue);
  real_start(pool, std::move(watched), priority);
}

void watched_quit(QObject* thread) {
  note_post(thread);
  real_quit(thread);
}

bool watched_wait(QObject* thread, QDeadlineTimer deadline) {
  const bool has_ended = real_wait(thread, deadline);
  note_delivery(thread);
  return has_ended;
}
