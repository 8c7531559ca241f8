#include "app/formats/import/frameworks.h"

#include <QRegularExpression>

namespace lab::paste {
namespace {

// clang-format off
const std::array standalone{
    Framework{"Quarkus", R"(^(%[\w,-]+\.)?(mp\.messaging|quarkus)\.)",
              {{R"(quarkus\.application\.name)", "group.id"},
               {R"(kafka\.(?<key>.+))"},
               {R"(mp\.messaging\.connector\.smallrye-kafka\.(?<key>.+))"},
               {R"(mp\.messaging\.incoming\.(?<consumer>"[^"]+"|[^.]+)\.(?<key>.+))"}}},
    Framework{"Micronaut", R"(^(micronaut\.|kafka\.consumers\.default\.))",
              {{R"(kafka\.(?!consumers\.|producers\.|streams\.)(?<key>.+))"},
               {R"(kafka\.consumers\.(?<consumer>[^.]+)\.(?<key>.+))"}},
              "default"},
};

const Framework springCloudStream{"Spring Cloud Stream", R"(^spring[._]cloud[._]stream[._])",
    {{R"(spring\.cloud\.stream\.(binders\..+\.stream\.)?kafka\.binder\.configuration[.\[](?<key>.+?)\]?)"},
     {R"(spring\.cloud\.stream\.(binders\..+\.stream\.)?kafka\.binder\.consumer[-.]?properties[.\[](?<key>.+?)\]?)"},
     {R"(spring\.cloud\.stream\.kafka\.default\.consumer\.configuration[.\[](?<key>.+?)\]?)"},
     {R"(spring\.cloud\.stream\.default\.group)", "group.id"},
     {R"(spring\.cloud\.stream\.default\.consumer\.concurrency)", "spring.kafka.listener.concurrency"},
     {R"(spring\.cloud\.stream\.kafka\.bindings\.(?<consumer>.+?)\.consumer\.configuration[.\[](?<key>.+?)\]?)"},
     {R"(spring\.cloud\.stream\.kafka\.bindings\.(?<consumer>.+?)\.consumer\.start[-.]?offset)", "auto.offset.reset"},
     {R"(spring\.cloud\.stream\.kafka\.bindings\.(?<consumer>.+?)\.consumer\.ack[-.]?mode)", "spring.kafka.listener.ack-mode"},
     {R"(spring\.cloud\.stream\.bindings\.(?<consumer>(?!.*[-.]out[-.]\d).+?)\.group)", "group.id"},
     {R"(spring\.cloud\.stream\.bindings\.(?<consumer>.+?)\.consumer\.concurrency)", "spring.kafka.listener.concurrency"}}};
// clang-format on

/// A variable has underscores for the dots.
QString dotted(const QString& key) {
    return key.isUpper() ? key.toLower().replace(u'_', u'.') : key;
}

} // namespace

const Framework& Frameworks::cloudStream() {
    return springCloudStream;
}

const Framework* Frameworks::of(const Document& entries) {
    for (const Framework& framework : standalone)
        if (std::ranges::any_of(entries, [mark = QRegularExpression(framework.mark)](const Entry& entry) {
                return entry.key.contains(mark);
            }))
            return &framework;
    return nullptr;
}

void Frameworks::chooseProduction(Document& entries, Notes& notes) {
    const auto profiled = std::ranges::stable_partition(
        entries, [](const Entry& entry) { return !entry.key.startsWith(u'%'); });
    for (Entry& entry : profiled) {
        if (entry.key.section(u'.', 0, 0).mid(1).split(u',').contains("prod"))
            entry.key = entry.key.section(u'.', 1);
        else if (isSafeToShow(entry.key))
            notes.ignore(tr("%1, which is not for the production profile").arg(entry.key), entry.place);
    }
    std::erase_if(entries, [](const Entry& entry) { return entry.key.startsWith(u'%'); });
}

std::vector<Document> Frameworks::takeConsumers(const Framework& framework, Document& entries, Notes& notes) {
    chooseProduction(entries, notes);
    Document common;
    std::vector<std::pair<QString, Document>> consumers;
    for (const Framework::Rule& rule : framework.rules) {
        const QRegularExpression pattern(QRegularExpression::anchoredPattern(rule.pattern),
                                         QRegularExpression::CaseInsensitiveOption);
        std::erase_if(entries, [&](const Entry& given) {
            const auto match = pattern.match(dotted(given.key));
            if (!match.hasMatch())
                return false;
            Entry entry = given;
            entry.key = rule.key ? rule.key : match.captured("key");
            if (const QString withDots = QString(entry.key).replace(u'-', u'.');
                framework.standIn && isConsumerSetting(withDots))
                entry.key = withDots;
            const QString name = match.captured("consumer");
            auto own = std::ranges::find(consumers, relaxed(name),
                                         [](const auto& each) { return relaxed(each.first); });
            if (own == consumers.end() && !name.isEmpty())
                own = consumers.insert(own, {name, {}});
            (name.isEmpty() ? common : own->second).push_back(entry);
            return true;
        });
    }
    std::ranges::stable_sort(consumers, {}, [](const auto& each) {
        return std::ranges::min(each.second, {}, [](const Entry& entry) { return entry.place.line; })
            .place.line;
    });
    std::vector<Document> documents;
    for (const auto& [name, own] : consumers) {
        const auto connector = std::ranges::find(own, "connector", &Entry::key);
        const bool standsIn = framework.standIn && name == framework.standIn;
        if ((connector != own.end() && !connector->value.contains("kafka")) ||
            (standsIn && consumers.size() > 1 && std::ranges::count(own, "group.id", &Entry::key) == 0)) {
            notes.ignore(tr("settings for something else than the Kafka consumers that this config names"),
                         own.front().place);
            continue;
        }
        Document& all = documents.emplace_back(common);
        if (framework.standIn && !standsIn)
            all.push_back({"group.id", name, own.front().place});
        all.insert(all.end(), own.begin(), own.end());
    }
    // A Quarkus application has a name even if it consumes nothing.
    const auto setsMore = [](const Entry& entry) {
        return entry.key != "group.id" && namesASetting(entry.key);
    };
    if (consumers.empty() &&
        (&framework == &springCloudStream ? !common.empty() : std::ranges::any_of(common, setsMore)))
        documents.push_back(common);
    return documents;
}

} // namespace lab::paste
