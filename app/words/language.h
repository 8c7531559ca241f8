#pragma once

#include <QStringList>

/// The language of everything that goes through tr(), and of the course.
namespace lab::language {

inline QStringList all() {
    return {"en", "ko"};
}
/// English until set() is called.
QString current();
/// The first of the system's languages that there is, or else English.
QString ofSystem();
/// Takes one of all(). The application then gets a QEvent::LanguageChange.
void set(const QString& code);

} // namespace lab::language
