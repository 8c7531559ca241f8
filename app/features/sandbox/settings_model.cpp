#include "app/features/sandbox/settings_model.h"

#include "app/words/names.h"
#include "app/words/setting_help.h"
#include "app/words/wording.h"
#include "model/core/base/text.h"

#include <QRegularExpression>

namespace lab {
namespace {

constexpr Setting subscription{"subscribe", Setting::Type::Text};
/// Stands for no value, among the choices of a setting that has no default.
constexpr auto unset = "–";

/// Kafka refuses to start a consumer that has a setting of the other protocol.
bool isForbidden(std::string_view key, const ConfigMap& values) {
    if (key == "group.remote.assignor")
        return resolveProtocol(values) == GroupProtocol::Classic;
    return resolveProtocol(values) == GroupProtocol::Consumer &&
           patchFor(RebalanceStyle::Consumer).contains(key);
}

ConfigScope scopeOf(std::string_view key) {
    return findSetting(ConfigScope::App, key)          ? ConfigScope::App
           : findSetting(ConfigScope::Kubernetes, key) ? ConfigScope::Kubernetes
                                                       : ConfigScope::Consumer;
}

/// A value that is half typed counts as not given.
KubernetesConfig kubernetesIn(ConfigMap values) {
    std::erase_if(values, [](const auto& entry) {
        return scopeOf(entry.first) != ConfigScope::Kubernetes ||
               checkSetting(ConfigScope::Kubernetes, entry.first, entry.second);
    });
    return resolveKubernetesConfig(values);
}

} // namespace

void SettingsModel::begin(Target target, int id) {
    m_target = target;
    m_id = id;
    m_draft.clear();
    if (!targetExists())
        m_target = Target::None;
    m_name = targetName();
    // A fresh editor starts from fresh rows, without the last one's half-typed text.
    m_rows.assign<SettingView>(std::vector<SettingFields>{});
    rebuild();
}

bool SettingsModel::targetExists() const {
    const Setup& setup = world().setup();
    const int count = m_target == Target::Consumer ? setup.consumers().count()
                      : m_target == Target::Group  ? setup.groups().count()
                                                   : 1;
    return m_id >= 0 && m_id < count;
}

std::string SettingsModel::targetName() const {
    const Setup& setup = world().setup();
    return m_target == Target::Consumer ? setup.consumers()[ConsumerId{m_id}].name
           : m_target == Target::Group  ? setup.groups()[GroupId{m_id}].name
                                        : std::string();
}

QString SettingsModel::title() const {
    return m_target == Target::Cluster ? tr("Broker settings") : tr("Settings of %1").arg(qs(m_name));
}

void SettingsModel::refresh() {
    const std::pair source(world().actionsTaken(), session().revision());
    if (std::exchange(m_madeFrom, source) == source || !open())
        return;
    // Rewinding or opening another scenario can take the target away.
    if (targetExists() && targetName() == m_name)
        rebuild();
    else
        close();
}

ConfigMap SettingsModel::current() const {
    const Setup& setup = world().setup();
    if (m_target == Target::Cluster)
        return setup.brokerConfig();
    const Settings& settings = m_target == Target::Group ? setup.groups()[GroupId{m_id}].defaults
                                                         : setup.consumers()[ConsumerId{m_id}].settings;
    ConfigMap values = settings.config;
    values.insert(settings.app.begin(), settings.app.end());
    if (m_target == Target::Group)
        values.merge(ConfigMap(setup.groups()[GroupId{m_id}].kubernetes));
    std::string& topics = values[std::string(subscription.key)];
    for (const TopicId topic : settings.subscribe)
        topics.append(topics.empty() ? "" : ", ").append(setup.topics()[topic].name);
    return values;
}

void SettingsModel::set(const QString& key, const QString& value) {
    if (!open())
        return;
    const std::string name = key.toStdString();
    const std::string given = value == unset ? std::string() : value.trimmed().toStdString();
    if (current()[name] == given)
        m_draft.erase(name);
    else
        m_draft[name] = given.empty() ? std::nullopt : std::optional(given);
    // Another client hides some rows, whose edits could then not be taken back.
    ConfigMap values = current();
    applyPatch(values, m_draft);
    std::erase_if(m_draft, [&](const auto& entry) {
        const Setting* setting = findSetting(scopeOf(entry.first), entry.first);
        return setting && !appliesTo(*setting, values);
    });
    rebuild();
}

Action SettingsModel::draftAction() const {
    if (m_target == Target::Cluster)
        return action::SetCluster{m_draft};
    action::Set change;
    (m_target == Target::Group ? change.group : change.consumer) = m_name;
    for (const auto& [key, value] : m_draft) {
        if (key == subscription.key)
            change.overrides.subscribe = value ? text::list(*value) : std::vector<std::string>{};
        else
            (scopeOf(key) == ConfigScope::App          ? change.overrides.app
             : scopeOf(key) == ConfigScope::Kubernetes ? change.overrides.kubernetes
                                                       : change.overrides.config)[key] = value;
    }
    return change;
}

void SettingsModel::apply() {
    if (!m_canApply)
        return;
    const Action action = draftAction();
    const auto* change = std::get_if<action::Set>(&action);
    if (const Verdict problem = change ? m_sandbox->reconfigure(*change) : session().act({action})) {
        m_error = Wording::problem(*problem);
        emit changed();
        return;
    }
    m_draft.clear();
    rebuild();
}

SettingFields SettingsModel::row(ConfigScope scope, const Setting& setting, const ConfigMap& values) const {
    const auto value = values.find(setting.key);
    SettingFields fields{qs(setting.key), value == values.end() ? QString() : qs(value->second),
                         qs(setting.defaultValue)};
    const auto ofBroker = [&](const std::string& key) {
        return qs(valueOf(ConfigScope::Broker, world().setup().brokerConfig(), key));
    };
    if (const ConfigMap own = clientDefaults(values);
        scope == ConfigScope::Consumer && own.contains(setting.key))
        fields.defaultValue = qs(own.find(setting.key)->second);
    if (scope == ConfigScope::Kubernetes && fields.value.isEmpty())
        if (const auto on = kubernetesIn(values).isOn(setting.key))
            fields.defaultValue = *on ? "true" : "false";
    const bool bounded = isGroupSetting(setting.key) && !brokerSynonyms(setting.key).empty();
    if (bounded)
        fields.defaultValue = ofBroker(brokerSynonyms(setting.key).front());
    QStringList help{SettingHelp::of(setting.key)};
    if (!setting.defaultValue.empty())
        help << tr("Default %1.").arg(fields.defaultValue);
    if (setting.key == "session.timeout.ms")
        help << tr("The brokers allow %1 to %2.")
                    .arg(world().brokerConfig().minSessionTimeout / 1ms)
                    .arg(world().brokerConfig().maxSessionTimeout / 1ms);
    else if (bounded)
        help << tr("The brokers allow %1 to %2.")
                    .arg(ofBroker(boundOf(setting.key, "min")), ofBroker(boundOf(setting.key, "max")));
    else if (setting.type == Setting::Type::Number)
        help << tr("At least %1.").arg(setting.minimum);
    else if (setting.type == Setting::Type::Assignors || setting.type == Setting::Type::ServerAssignors)
        help << tr("One or more of %1.").arg(qs(setting.choices));
    fields.help = help.join(u' ');
    if (setting.type == Setting::Type::Choice) {
        fields.choices = qs(setting.choices).split(", ");
        if (setting.defaultValue.empty())
            fields.choices.prepend(unset);
        const QString chosen = (fields.value.isEmpty() ? fields.defaultValue : fields.value).trimmed();
        // by_duration takes any duration, so the list cannot hold them all.
        if (!chosen.isEmpty() && !fields.choices.contains(chosen, Qt::CaseInsensitive))
            fields.choices << chosen;
        fields.choice =
            std::max(0, static_cast<int>(fields.choices.indexOf(QRegularExpression(
                            QRegularExpression::escape(chosen), QRegularExpression::CaseInsensitiveOption))));
    }
    if (const auto draft = m_draft.find(setting.key);
        draft != m_draft.end() && setting.key != subscription.key)
        if (const Verdict problem = checkSetting(scope, draft->first, draft->second))
            fields.error = Wording::problem(*problem);
    return fields;
}

void SettingsModel::rebuild() {
    std::vector<SettingFields> rows;
    m_error.clear();
    m_canApply = false;
    m_applyText = tr("Apply");
    if (open()) {
        ConfigMap values = current();
        applyPatch(values, m_draft);
        const KubernetesConfig kubernetes = kubernetesIn(values);
        const auto addSection = [&](const QString& heading, ConfigScope scope, bool ofGroup = false) {
            const std::size_t first = rows.size();
            if (scope == ConfigScope::Consumer && !ofGroup)
                rows.push_back(row(scope, subscription, values));
            for (const Setting& setting : settingsOf(scope))
                if (!SettingHelp::of(setting.key).isEmpty() && !isForbidden(setting.key, values) &&
                    (m_target == Target::Cluster || suits(setting.key, typeOf(values))) &&
                    appliesTo(setting, values) &&
                    (scope == ConfigScope::Consumer && isGroupSetting(setting.key)) == ofGroup &&
                    (scope != ConfigScope::Kubernetes || matters(setting.key, kubernetes)))
                    rows.push_back(row(scope, setting, values));
            rows.at(first).section = heading;
        };
        if (m_target == Target::Cluster) {
            addSection(tr("For every group"), ConfigScope::Broker);
        } else {
            addSection(tr("Kafka's settings: need a restart"), ConfigScope::Consumer);
            if (m_target == Target::Group && resolveProtocol(values) != GroupProtocol::Classic)
                addSection(tr("The group's own: change at once"), ConfigScope::Consumer, true);
            addSection(tr("The application"), ConfigScope::App);
            if (m_target == Target::Group)
                addSection("Kubernetes", ConfigScope::Kubernetes);
        }
        const Action action = draftAction();
        const Verdict problem = world().check(action);
        m_error = problem ? Wording::problem(*problem) : QString();
        m_canApply = !problem && !m_draft.empty();
        // Kafka lets such a consumer start, so the lab does too.
        if (const auto session = text::wholeNumber(values["session.timeout.ms"]); session && !problem) {
            const BrokerConfig& broker = world().brokerConfig();
            if (*session < broker.minSessionTimeout / 1ms || *session > broker.maxSessionTimeout / 1ms)
                m_error = tr("The brokers will refuse this session.timeout.ms, and the consumer will fail.");
        }
        if (const auto* change = std::get_if<action::Set>(&action)) {
            const auto restarted = m_sandbox->restartedBy(*change);
            if (restarted.size() == 1)
                m_applyText = tr("Apply and restart %1").arg(Names(world().setup()).of(restarted.front()));
            else if (!restarted.empty())
                m_applyText = tr("Apply and restart %1 consumers").arg(restarted.size());
        }
    }
    m_rows.assign<SettingView>(rows);
    emit changed();
}

} // namespace lab
