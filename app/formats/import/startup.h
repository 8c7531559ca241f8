#pragma once

#include "app/formats/import/entries.h"

namespace lab::paste {

/// The checks that a real consumer makes of its config before it starts. All throw a Note.
class Startup {
    Q_DECLARE_TR_FUNCTIONS(Startup)

public:
    /// Going by the keys that only one of the two has.
    static Library libraryOf(const Document& entries);

    [[noreturn]] static void fail(const Place& place, const QString& cause);
    /// For what the Java consumer refuses, and librdkafka or a shell may take. If it is not known which
    /// client this is, the result is a note.
    static void failInJava(Library library, const Place& place, const QString& cause, Notes& notes);

    /// For the Java consumer's settings that the model does not obey.
    static void checkOthers(const Document& entries, Library library, Notes& notes);
    /// For settings that exclude each other. `shownAsKip848` is what the group's own output says.
    static void checkTogether(const Config& config, bool shownAsKip848);

    /// The settings that the given protocol has no use for.
    static QStringList unusedUnder(bool classic);

private:
    static void checkOther(const Entry& entry, Library library, Notes& notes);
};

} // namespace lab::paste
