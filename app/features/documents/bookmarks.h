#pragma once

#include "app/services/lab/lab.h"

#include <QPointer>

namespace lab {

/// The named moments of the sandbox's run, in the order of time.
class Bookmarks : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Bookmarks belong to a Document.")
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(QStringList names READ names NOTIFY changed)
    /// The time of each, and its branch where there are several.
    Q_PROPERTY(QStringList places READ places NOTIFY changed)

public:
    using QObject::QObject;
    void setLab(Lab* lab);
    [[nodiscard]] std::vector<Bookmark> of(const Branches& run) const;
    void assign(const Branches& run, const std::vector<Bookmark>& bookmarks);

    [[nodiscard]] int count() const { return static_cast<int>(shown().size()); }
    [[nodiscard]] QStringList names() const;
    [[nodiscard]] QStringList places() const;

    /// This moment, under its caption.
    Q_INVOKABLE void add();
    Q_INVOKABLE void remove(int index);
    /// Returns why not, or an empty text.
    Q_INVOKABLE QString rename(int index, const QString& name);
    Q_INVOKABLE void visit(int index);
    Q_INVOKABLE void next();
    Q_INVOKABLE void previous();

signals:
    void changed();
    /// By the user, which is unsaved work.
    void edited();
    void notice(const QString& text);

private:
    [[nodiscard]] const Branches& run() const { return m_lab->session()->branches(); }
    [[nodiscard]] std::vector<Bookmark> shown() const { return m_lab ? of(run()) : std::vector<Bookmark>{}; }
    [[nodiscard]] Moment now() const { return m_lab->session()->history().moment(); }
    [[nodiscard]] bool isVisiting() const;
    void edit(const std::vector<Bookmark>& bookmarks);
    void finishVisit();
    void follow();

    QPointer<Lab> m_lab;
    /// Undo can bring back an earlier scenario, so each has its own.
    std::map<std::weak_ptr<const Scenario>, std::vector<Bookmark>, std::owner_less<>> m_lists;
    /// As they last were, to notice that one was renamed.
    std::weak_ptr<const Scenario> m_scenario;
    QStringList m_branches;
    int m_revision = -1;
    int m_visited = -1;
    /// Of a visit that is under way.
    std::optional<Moment> m_goal;
};

} // namespace lab
