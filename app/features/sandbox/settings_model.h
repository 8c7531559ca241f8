#pragma once

#include "app/kit/panel_views.h"
#include "app/services/lab/lab_view.h"
#include "app/services/lab/sandbox.h"

namespace lab {

/// Edits the settings of a consumer, a group or the brokers. Changes gather in a draft, so that several
/// of them cost one restart.
class SettingsModel : public lab::LabView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::Sandbox* sandbox MEMBER m_sandbox NOTIFY changed)
    Q_PROPERTY(bool open READ open NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    LAB_LIST(rows);
    Q_PROPERTY(bool canApply MEMBER m_canApply NOTIFY changed)
    /// Says whom applying will restart.
    Q_PROPERTY(QString applyText MEMBER m_applyText NOTIFY changed)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY changed)

public:
    Q_INVOKABLE void editConsumer(int consumer) { begin(Target::Consumer, consumer); }
    Q_INVOKABLE void editGroup(int group) { begin(Target::Group, group); }
    Q_INVOKABLE void editCluster() { begin(Target::Cluster, 0); }
    Q_INVOKABLE void close() { begin(Target::None, 0); }
    /// An empty value stands for the default.
    Q_INVOKABLE void set(const QString& key, const QString& value);
    Q_INVOKABLE void apply();

    [[nodiscard]] bool open() const { return m_target != Target::None; }
    [[nodiscard]] QString title() const;

protected:
    void refresh() override;

private:
    enum class Target { None, Consumer, Group, Cluster };

    void begin(Target target, int id);
    void rebuild();
    [[nodiscard]] bool targetExists() const;
    [[nodiscard]] std::string targetName() const;
    /// All of the target's values in one map, its subscription among them.
    [[nodiscard]] ConfigMap current() const;
    [[nodiscard]] Action draftAction() const;
    [[nodiscard]] SettingFields row(ConfigScope scope, const Setting& setting, const ConfigMap& values) const;

    Sandbox* m_sandbox = nullptr;
    Target m_target = Target::None;
    int m_id = 0;
    std::string m_name;
    ConfigPatch m_draft;
    bool m_canApply = false;
    QString m_applyText;
    QString m_error;
    std::pair<std::size_t, int> m_madeFrom{0, -1};
};

} // namespace lab
