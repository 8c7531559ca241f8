#pragma once

#include "app/kit/view_list.h"

#include <QColor>

namespace lab {

/// A line of a panel: a topic, a producer, a group, a step, or a row of a table.
struct RowFields {
    int id = 0;
    QString name{};
    QString detail{};
    QString value{};
    QStringList cells{};
    QColor color{};
    bool operator==(const RowFields&) const = default;
};

class RowView : public lab::ViewBase, public RowFields {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Views come from view models.")
    Q_PROPERTY(int id MEMBER id NOTIFY changed)
    Q_PROPERTY(QString name MEMBER name NOTIFY changed)
    Q_PROPERTY(QString detail MEMBER detail NOTIFY changed)
    Q_PROPERTY(QString value MEMBER value NOTIFY changed)
    Q_PROPERTY(QStringList cells MEMBER cells NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER color NOTIFY changed)
};

/// One setting in the editor.
struct SettingFields {
    QString key{};
    QString value{};
    QString defaultValue{};
    /// With the default and the bounds.
    QString help{};
    QString error{};
    QStringList choices{};
    int choice = 0;
    /// The heading above it, if it opens a section.
    QString section{};
    bool operator==(const SettingFields&) const = default;
};

class SettingView : public lab::ViewBase, public SettingFields {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Views come from view models.")
    Q_PROPERTY(QString key MEMBER key NOTIFY changed)
    Q_PROPERTY(QString value MEMBER value NOTIFY changed)
    Q_PROPERTY(QString defaultValue MEMBER defaultValue NOTIFY changed)
    Q_PROPERTY(int choice MEMBER choice NOTIFY changed)
    Q_PROPERTY(QString help MEMBER help NOTIFY changed)
    Q_PROPERTY(QString error MEMBER error NOTIFY changed)
    Q_PROPERTY(QStringList choices MEMBER choices NOTIFY changed)
    Q_PROPERTY(QString section MEMBER section NOTIFY changed)
};

} // namespace lab
