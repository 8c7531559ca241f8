#pragma once

#include "app/formats/output_file.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <functional>

namespace lab {

/// A file that a teacher is making. Until it is saved, a copy is kept that outlasts the window.
class KeptWork : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It is the base of Author and Lecture.")
    /// Of the copy. Without one, none is kept.
    Q_PROPERTY(QString folder MEMBER m_folder NOTIFY changed)
    Q_PROPERTY(bool shown MEMBER m_shown NOTIFY changed)
    Q_PROPERTY(bool unsaved MEMBER m_unsaved NOTIFY changed)
    /// The last change was a removal.
    Q_PROPERTY(bool canRestore READ canRestore NOTIFY changed)

public:
    [[nodiscard]] bool canRestore() const { return m_restore != nullptr; }
    Q_INVOKABLE void restore();
    Q_INVOKABLE void hide();
    Q_INVOKABLE void open(const QString& path);
    Q_INVOKABLE void browse();
    Q_INVOKABLE bool saveTo(const QString& path);
    Q_INVOKABLE void browseForSave();
    /// The answer to replacing().
    Q_INVOKABLE void discard();

signals:
    void changed();
    /// Unsaved work is in the way.
    void replacing();
    void saved(const QString& path);
    void notice(const QString& text);
    void refused(const QString& cause);

protected:
    KeptWork(OutputFile::Kind kind, QObject* parent) : QObject(parent), m_kind(kind) {}

    /// Throws Diagnostic, and otherwise gives what takes it in.
    [[nodiscard]] virtual std::function<void()> reading(const QByteArray& bytes) = 0;
    /// What to write to that path, or to the copy if it is empty.
    [[nodiscard]] virtual QByteArray bytesFor(const QString& path) = 0;
    [[nodiscard]] virtual QString title() const = 0;

    /// Shows the work that there is, in the window or as a copy. Returns whether there is any.
    bool resume();
    /// Runs a load once unsaved work has been given up.
    void replace(const std::function<void()>& load);
    /// After every change.
    void keep();
    /// After a removal has been kept.
    void offerToRestore(std::function<void()> restore);

private:
    [[nodiscard]] QString copyPath() const;
    void forgetCopy();

    OutputFile::Kind m_kind;
    QString m_folder;
    QString m_path;
    std::function<void()> m_load;
    std::function<void()> m_restore;
    bool m_shown = false;
    bool m_loaded = false;
    bool m_unsaved = false;
    bool m_keepFailed = false;
};

} // namespace lab
