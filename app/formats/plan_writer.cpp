#include "app/formats/plan_writer.h"

#include "model/core/base/text.h"

#include <QLocale>

#include <yaml-cpp/emitter.h>

namespace lab {
namespace {

class PlanWriter {
public:
    QByteArray write(const whatif::Plan& plan) {
        m_out << YAML::BeginMap;
        key("what-if") << YAML::BeginMap;
        if (!plan.group.empty())
            key("group") << plan.group;
        if (!plan.trials.empty()) {
            key("trials") << YAML::Flow << YAML::BeginSeq;
            for (const whatif::Trial trial : plan.trials)
                m_out << std::string(lab::name(trial));
            m_out << YAML::EndSeq;
        }
        length("downtime", plan.downtime);
        length("duration", plan.length);
        length("changes-at", plan.changesAt > 0s ? std::optional(plan.changesAt) : std::nullopt);
        if (!plan.variations.empty()) {
            key("variants") << YAML::BeginSeq;
            for (const whatif::Variation& each : plan.variations) {
                m_out << YAML::Flow << YAML::BeginMap;
                fields(each);
                m_out << YAML::EndMap;
            }
            m_out << YAML::EndSeq;
        }
        if (plan.sweep)
            sweep(*plan.sweep);
        m_out << YAML::EndMap << YAML::EndMap;
        return QByteArray(m_out.c_str()) + '\n';
    }

private:
    YAML::Emitter& key(const std::string& name) { return m_out << YAML::Key << name << YAML::Value; }

    void length(const std::string& name, std::optional<Time> value) {
        if (value)
            key(name) << writtenLength(*value).toStdString();
    }

    void value(const whatif::Change& change) {
        if (change.value)
            m_out << *change.value;
        else
            m_out << YAML::Null;
    }

    void fields(const whatif::Variation& variation) {
        if (variation.way)
            key("way") << std::string(lab::name(*variation.way));
        if (variation.changes.empty())
            return;
        key("with") << YAML::Flow << YAML::BeginMap;
        for (const whatif::Change& change : variation.changes) {
            key(change.key);
            value(change);
        }
        m_out << YAML::EndMap;
    }

    void sweep(const whatif::SweepPlan& plan) {
        key("sweep") << YAML::BeginMap;
        fields(plan.base);
        key("set") << plan.key;
        key("values") << YAML::Flow << YAML::BeginSeq;
        for (const std::string& each : plan.values)
            value(whatif::changeOf(plan.key, each));
        m_out << YAML::EndSeq;
        if (plan.seeds != whatif::SweepPlan{}.seeds)
            key("seeds") << plan.seeds;
        m_out << YAML::EndMap;
    }

    YAML::Emitter m_out;
};

} // namespace

QByteArray writePlan(const whatif::Plan& plan) {
    return PlanWriter().write(plan);
}

QString writtenLength(Time length) {
    for (const auto& [unit, name] : {std::pair<Time, char>(24h, 'd'), {1h, 'h'}, {1min, 'm'}})
        if (length > unit && length % unit == 0s)
            return QString::number(length / unit) + QLatin1Char(name);
    return QString::number(static_cast<double>(length.count()) / 1e6, 'f', QLocale::FloatingPointShortest) +
           u's';
}

} // namespace lab
