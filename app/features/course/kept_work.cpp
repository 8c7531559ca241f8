#include "app/features/course/kept_work.h"

#include "app/formats/input_file.h"
#include "app/formats/own_file.h"
#include "app/kit/file_picker.h"
#include "app/words/wording.h"

#include <QDir>
#include <QRegularExpression>

namespace lab {

QString KeptWork::copyPath() const {
    return m_folder.isEmpty() ? QString() : m_folder + "/unsaved-" + qs(name(m_kind)) + ".yaml";
}

void KeptWork::hide() {
    m_shown = false;
    emit changed();
}

bool KeptWork::resume() {
    if (!m_loaded && !m_folder.isEmpty()) {
        own_file::refresh(copyPath());
        try {
            if (QFileInfo::exists(copyPath())) {
                reading(InputFile::read(copyPath()))();
                m_loaded = m_unsaved = true;
            }
        } catch (const Diagnostic& error) {
            const QString aside =
                copyPath() + ".damaged-" + QString::number(QDateTime::currentSecsSinceEpoch());
            own_file::rename(copyPath(), aside);
            emit refused(tr("Your unsaved work cannot be read, and has been kept as it is: %1")
                             .arg(error.toString(QDir::toNativeSeparators(aside))));
        }
    }
    m_shown = m_loaded;
    emit changed();
    return m_loaded;
}

void KeptWork::replace(const std::function<void()>& load) {
    m_load = load;
    if (resume() && m_unsaved)
        emit replacing();
    else
        discard();
}

void KeptWork::discard() {
    const auto load = std::exchange(m_load, nullptr);
    if (!load)
        return;
    m_path.clear();
    m_restore = nullptr;
    load();
    m_shown = m_loaded = true;
    forgetCopy();
}

void KeptWork::keep() {
    m_unsaved = true;
    m_restore = nullptr;
    if (!m_folder.isEmpty()) {
        QDir().mkpath(m_folder);
        const QString problem = own_file::write(copyPath(), bytesFor({}));
        if (!std::exchange(m_keepFailed, !problem.isEmpty()) && m_keepFailed)
            emit notice(tr("Save your work, as closing the window would lose it: %1").arg(problem));
    }
    emit changed();
}

void KeptWork::offerToRestore(std::function<void()> restore) {
    m_restore = std::move(restore);
    emit changed();
}

void KeptWork::restore() {
    if (const auto putBack = std::exchange(m_restore, nullptr))
        putBack();
}

void KeptWork::forgetCopy() {
    if (std::exchange(m_unsaved, false) && !m_folder.isEmpty())
        own_file::remove(copyPath());
    emit changed();
}

void KeptWork::open(const QString& path) {
    try {
        replace([this, path, take = reading(InputFile::read(path))] {
            take();
            m_path = path.startsWith(":/") ? QString() : path;
        });
    } catch (const Diagnostic& error) {
        emit refused((m_kind == OutputFile::Kind::Lesson ? tr("Only a lesson that was made in this window "
                                                              "can be edited here. Edit others as text.\n%1")
                                                         : QStringLiteral("%1"))
                         .arg(error.toString(QDir::toNativeSeparators(path))));
    }
}

void KeptWork::browse() {
    FilePicker{this, tr("Open"), tr("YAML files (*.yaml *.yml);;All files (*)")}.openFile(
        [this](const QString& path) { open(path); });
}

bool KeptWork::saveTo(const QString& path) {
    if (const QString problem = OutputFile::save(path, m_kind, bytesFor(path)); !problem.isEmpty()) {
        emit refused(tr("%1 cannot be written: %2").arg(QDir::toNativeSeparators(path), problem));
        return false;
    }
    m_path = path;
    forgetCopy();
    emit notice(tr("Saved as %1.").arg(QFileInfo(path).fileName()));
    emit saved(path);
    return true;
}

void KeptWork::browseForSave() {
    static const QRegularExpression gaps(R"([^\p{L}\p{N}]+)");
    const QString words = title().toLower().left(60).split(gaps, Qt::SkipEmptyParts).join(u'-');
    FilePicker{this, tr("Save"), tr("YAML files (*.yaml *.yml)"),
               m_path.isEmpty()
                   ? (words.isEmpty() ? qs(name(m_kind)) : words + u'-' + qs(name(m_kind))) + ".yaml"
                   : m_path}
        .save([this](const QString& path) { saveTo(path); });
}

} // namespace lab
