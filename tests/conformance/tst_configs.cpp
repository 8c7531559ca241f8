#include "app/words/wording.h"
#include "model/core/base/text.h"
#include "model/core/config/configs.h"
#include "model/core/config/ignored_settings.h"
#include "tests/conformance/recording.h"
#include "tests/support/suites.h"

#include <QRegularExpression>
#include <QTest>

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <array>
#include <limits>

using namespace lab;
using Kind = Problem::Kind;

namespace {

/// One of Kafka's own definitions.
struct Definition {
    std::string type;
    std::string defaultValue;
    QString valid;
};
using Definitions = std::map<std::string, Definition, std::less<>>;

Definitions definitionsOf(const std::vector<std::string>& sections) {
    static const YAML::Node recording =
        YAML::Load(conformance::contents("recordings/configs.yaml").toStdString());
    Definitions definitions;
    for (const std::string& section : sections)
        for (const YAML::Node& entry : recording[section])
            definitions[entry["name"].as<std::string>()] = {entry["type"].as<std::string>(),
                                                            entry["default"].as<std::string>(""),
                                                            qs(entry["valid"].as<std::string>(""))};
    return definitions;
}

/// A group's `config` holds its own settings and those of its consumers.
Definitions definitionsOf(ConfigScope scope) {
    if (scope == ConfigScope::Consumer)
        return definitionsOf(std::vector<std::string>{"consumer", "group"});
    return definitionsOf(std::vector<std::string>{scope == ConfigScope::Broker ? "broker" : "topic"});
}

constexpr std::array kafkaScopes{ConfigScope::Consumer, ConfigScope::Broker, ConfigScope::Topic};

std::vector<Setting> javaSettingsOf(ConfigScope scope) {
    std::vector<Setting> settings;
    std::ranges::copy_if(settingsOf(scope), std::back_inserter(settings),
                         [](const Setting& each) { return each.clients != "librdkafka"; });
    return settings;
}

bool isRefusedAs(Kind kind, ConfigScope scope, const std::string& key, const std::string& value) {
    const Verdict problem = checkSetting(scope, key, value);
    return problem && problem->kind == kind;
}

void checkBounds(ConfigScope scope, const Setting& setting, const Definition& kafka) {
    const std::string key(setting.key);
    const bool isLong = kafka.type == "LONG";
    const QRegularExpressionMatch range =
        QRegularExpression(R"(^\[(-?\d+),\.\.\.(?:,(\d+))?\]$)").match(kafka.valid);
    QCOMPARE(setting.maximum, range.capturedLength(2) > 0 ? range.captured(2).toLongLong()
                              : isLong                    ? std::numeric_limits<std::int64_t>::max()
                              : kafka.type == "SHORT"     ? std::numeric_limits<std::int16_t>::max()
                                                          : std::numeric_limits<int>::max());
    QVERIFY(range.hasMatch() || kafka.valid.isEmpty());
    if (range.hasMatch()) {
        const std::int64_t least = range.captured(1).toLongLong();
        QVERIFY(!checkSetting(scope, key, std::to_string(least)));
        QVERIFY(isRefusedAs(Kind::BelowMinimum, scope, key, std::to_string(least - 1)));
    } else {
        // The lab may be unable to run with such a value, but must not claim that Kafka forbids it.
        const Verdict problem = checkSetting(scope, key, "-2147483648");
        QVERIFY(!problem || problem->kind == Kind::NotSimulatedBelow);
    }
}

void checkChoices(ConfigScope scope, const Setting& setting, const Definition& kafka) {
    QStringList valid = kafka.type == "BOOLEAN" ? QStringList{"true", "false"}
                                                : kafka.valid.section(u'[', 1).chopped(1).split(", ");
    // A pattern, which stands for many values.
    valid.replaceInStrings("PnDTnHnMn.nS", "P1DT2H3M4.5S");
    for (const QString& value : valid)
        QVERIFY2(!checkSetting(scope, std::string(setting.key), value.toStdString()), qPrintable(value));
    for (const std::string& choice : text::list(setting.choices))
        QVERIFY2(!valid.filter(qs(choice).section(u':', 0, 0), Qt::CaseInsensitive).empty(), choice.c_str());
}

} // namespace

/// Holds the lab's catalogue of settings to the definitions that Kafka's own code has.
class ConfigsTest : public QObject {
    Q_OBJECT

private slots:
    static void everySettingOfKafkaIsAccepted() {
        for (const ConfigScope scope : kafkaScopes) {
            QVERIFY(definitionsOf(scope).size() > 30);
            for (const auto& [key, kafka] : definitionsOf(scope)) {
                const Verdict problem = checkSetting(scope, key, std::nullopt);
                QVERIFY2(findSetting(scope, key) ? !problem : problem && problem->isWarning(), key.c_str());
            }
        }
    }

    static void nothingElseIsCalledASettingOfKafka() {
        for (const ConfigScope scope : kafkaScopes) {
            const Definitions kafka = definitionsOf(scope);
            std::vector<std::string> ours = ignoredSettings(scope);
            for (const Setting& setting : javaSettingsOf(scope))
                ours.emplace_back(setting.key);
            for (const std::string& key : ours)
                QVERIFY2(kafka.contains(key), key.c_str());
            QCOMPARE(ours.size(), kafka.size());
        }
    }

    static void aGroupsOwnSettingsAreThoseOfKafka() {
        std::vector<std::string> ours = ignoredGroupSettings();
        for (const Setting& setting : settingsOf(ConfigScope::Consumer))
            if (isGroupSetting(setting.key))
                ours.emplace_back(setting.key);
        std::ranges::sort(ours);
        std::vector<std::string> kafkas;
        for (const auto& [key, kafka] : definitionsOf(std::vector<std::string>{"group"}))
            kafkas.push_back(key);
        QCOMPARE(ours, kafkas);
    }

    static void aSlipInAnySettingGetsASuggestion() {
        for (const ConfigScope scope : kafkaScopes) {
            for (const auto& [key, kafka] : definitionsOf(scope)) {
                const Problem problem = checkSetting(scope, key + "x", "1").value();
                QCOMPARE(problem.kind, Kind::UnknownSetting);
                QCOMPARE(problem.detail, key);
            }
        }
    }

    /// Kafka reads these by their pattern, so its definitions do not list them.
    static void settingsWithANameInThemAreAccepted() {
        for (const char* key :
             {"listener.name.internal.ssl.keystore.location", "listener.name.sasl_ssl.plain.sasl.jaas.config",
              "config.providers.file.class", "config.providers.vault.param.address",
              "metrics.context.cluster", "rsm.config.storage.root"})
            QVERIFY2(isRefusedAs(Kind::IgnoredSetting, ConfigScope::Broker, key, "1"), key);
        for (const char* key : {"listener.name.internal.ssl.keystor.location", "listener.name.ssl.protocol",
                                "config.providers.file.clas", "metrics.context.", "broker.sesion.timeout.ms"})
            QVERIFY2(isRefusedAs(Kind::UnknownSetting, ConfigScope::Broker, key, "1"), key);
        QVERIFY(isRefusedAs(Kind::IgnoredSetting, ConfigScope::Consumer, "config.providers.file.class", "1"));
        QVERIFY(isRefusedAs(Kind::UnknownSetting, ConfigScope::Topic, "config.providers.file.class", "1"));
        QVERIFY(
            isRefusedAs(Kind::UnknownSetting, ConfigScope::Consumer, "listener.name.a.ssl.protocol", "1"));
    }

    static void typesDefaultsAndBoundsAreKafkas_data() {
        QTest::addColumn<ConfigScope>("scope");
        QTest::addColumn<QString>("key");
        for (const ConfigScope scope : kafkaScopes)
            for (const Setting& setting : javaSettingsOf(scope))
                QTest::addRow("%d %s", static_cast<int>(scope), qPrintable(qs(setting.key)))
                    << scope << qs(setting.key);
    }

    static void typesDefaultsAndBoundsAreKafkas() {
        QFETCH(ConfigScope, scope);
        QFETCH(QString, key);
        const Setting& setting = *findSetting(scope, key.toStdString());
        const Definition kafka = definitionsOf(scope).at(key.toStdString());
        QCOMPARE(setting.type == Setting::Type::Number,
                 kafka.type == "SHORT" || kafka.type == "INT" || kafka.type == "LONG");
        QCOMPARE(setting.type == Setting::Type::Assignors || setting.type == Setting::Type::ServerAssignors,
                 kafka.type == "LIST");
        std::vector<std::string> defaults = text::list(
            setting.type == Setting::Type::Choice ? text::lowered(kafka.defaultValue) : kafka.defaultValue);
        if (setting.type == Setting::Type::Assignors)
            for (std::string& each : defaults)
                each = name(parseAssignor(each).value());
        QCOMPARE(text::list(setting.defaultValue), defaults);
        if (setting.type == Setting::Type::Number)
            checkBounds(scope, setting, kafka);
        else if (kafka.type == "BOOLEAN" || kafka.valid.endsWith(u']'))
            checkChoices(scope, setting, kafka);
    }
};

LAB_SUITE(ConfigsTest)
#include "tst_configs.moc"
