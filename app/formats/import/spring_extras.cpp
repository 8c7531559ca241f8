#include "app/formats/import/spring.h"

#include "app/formats/import/frameworks.h"
#include "app/formats/import/ignored.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace lab::paste {
namespace {

/// A location may be a URL with a password in it, so only this much of it is ever shown.
QString importedFile(const QString& location) {
    static const QRegularExpression file(R"((?:^|[:/\\])([\w.-]{0,80}\.(?:ya?ml|properties|env))(\[.*\])?$)");
    return file.match(location.trimmed()).captured(1);
}

bool bringsInSettings(const QString& name) {
    static const QRegularExpression key(
        "^spring(config(import|location|additionallocation)\\d*|cloud(config(uri|name)|"
        "(consul|zookeeper|kubernetes|nacos)config(enabled|name|serveraddr))|applicationjson)$");
    return name.contains(key);
}

/// The relaxed names that the placeholders under spring.kafka lead to.
QSet<QString> namesInUse(const Document& entries) {
    static const QRegularExpression placeholder(R"(\$\{([^:{}]++))");
    QMultiHash<QString, QString> values;
    QStringList open;
    for (const Entry& entry : entries) {
        values.insert(relaxed(entry.key), entry.value);
        if (relaxed(entry.key).startsWith("springkafka"))
            open << entry.value;
    }
    QSet<QString> used;
    while (!open.empty()) {
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(open.takeLast())) {
            const QString name = relaxed(match.captured(1));
            used << name;
            open << values.values(name);
            values.remove(name);
        }
    }
    return used;
}

} // namespace

std::optional<Unread> Spring::followImports(Document& entries, Notes& notes) {
    std::optional<Unread> missing;
    for (const Entry& entry : Document(entries)) {
        if (!bringsInSettings(relaxed(entry.key)))
            continue;
        // Of several imports the last outranks the others, and each goes right behind the importing file.
        QStringList locations = entry.value.split(u',', Qt::SkipEmptyParts);
        std::ranges::reverse(locations);
        bool elsewhere = false;
        for (const QString& location : locations) {
            const QString file = importedFile(location);
            const auto isImported = [&](const Entry& each) {
                return !file.isEmpty() && each.file == file && each.file != entry.file;
            };
            if (std::ranges::any_of(entries, isImported)) {
                const auto end = std::find_if(entries.rbegin(), entries.rend(), [&](const Entry& each) {
                                     return each.file == entry.file;
                                 }).base();
                std::stable_partition(entries.begin(), end, std::not_fn(isImported));
                std::stable_partition(end, entries.end(), isImported);
                notes.read(tr("%1 is imported, and outranks the file that imports it").arg(file),
                           entry.place);
            } else if (!file.isEmpty() || !std::exchange(elsewhere, true)) {
                const QString key = isSafeToShow(entry.key) ? entry.key : "spring.config.import";
                const QString cause =
                    file.isEmpty() ? Foreign::withAdvice(
                                         tr("%1 brings in settings that the lab cannot see, and which may "
                                            "outrank these")
                                             .arg(key))
                                   : tr("%1 brings in %2, whose settings would outrank these; add that file")
                                         .arg(key, file);
                notes.ignore(cause, entry.place);
                missing = missing.value_or(Unread{InputKind::Spring, entry.place, cause});
            }
        }
    }
    return missing;
}

void Spring::dropOtherBindings(Document& entries, Notes& notes) {
    static const QRegularExpression ofBinding(R"(^spring\.cloud\.stream\.bindings\.([^.]+)\.)");
    QHash<QString, QString> values;
    for (const Entry& entry : entries)
        values[relaxed(entry.key)] = entry.value;
    const auto mentions = [&](const char* word) {
        return std::any_of(values.keyBegin(), values.keyEnd(),
                           [&](const QString& key) { return key.contains(word); });
    };
    const QString usual = values.value("springcloudstreamdefaultbinder",
                                       mentions("rabbit") && !mentions("kafka") ? "rabbit" : "kafka");
    std::erase_if(entries, [&](const Entry& entry) {
        const auto binding = ofBinding.match(entry.key);
        const QString binder = values.value(relaxed(binding.captured()) + "binder", usual);
        if (!binding.hasMatch() ||
            values.value("springcloudstreambinders" + relaxed(binder) + "type", binder).contains("kafka"))
            return false;
        if (entry.key.endsWith(".group"))
            notes.ignore(tr("a binding whose binder is not Kafka's"), entry.place);
        return true;
    });
}

void Spring::followBindings(Document& entries, Reading& reading) {
    dropOtherBindings(entries, reading.notes);
    const std::vector<Document> bindings =
        Frameworks::takeConsumers(Frameworks::cloudStream(), entries, reading.notes);
    if (bindings.empty())
        return;
    for (const Document& other : std::span(bindings).subspan(1))
        reading.notes.ignore(tr("another binding; the lab reads the first one that has settings"),
                             other.back().place);
    std::ranges::copy(asProperties(bindings.front()), std::back_inserter(entries));
    const auto group = std::ranges::find(bindings.front(), "group.id", &Entry::key);
    if (group == bindings.front().end() || std::ranges::any_of(entries, [](const Entry& entry) {
            return relaxed(entry.key).endsWith("autooffsetreset");
        }))
        return;
    reading.changes.push_back({{"auto.offset.reset", "earliest"}, group->place});
    reading.notes.assume(
        tr("auto.offset.reset is earliest, as Spring Cloud Stream sets it for a named group"), group->place);
}

std::optional<Unread> Spring::noteOtherKeys(const Document& entries, Notes& notes) {
    static const QRegularExpression readElsewhere("^spring(kafka|profiles|configactivateonprofile)");
    // These have sessions and groups that are not Kafka's.
    static const QRegularExpression ofBoot("^(spring(?!cloudstream)|server|management|logging|eureka|info)");
    const QSet<QString> used = namesInUse(entries);
    std::optional<Unread> ofStreams;
    std::optional<Unread> own;
    std::vector<Place> unrelated;
    for (const Entry& entry : entries) {
        const QString name = relaxed(entry.key);
        if (!ofStreams &&
            (name.startsWith("springkafkastreams") || name.startsWith("springcloudstreamkafkastreams")))
            ofStreams = {InputKind::OtherConfig, entry.place, Foreign::withAdvice(Foreign::streams())};
        if (name.contains(readElsewhere) || setsListener(entry.key) || bringsInSettings(name) ||
            used.contains(name))
            continue;
        if (name.startsWith("springconfigactivate")) {
            notes.assume(tr("this document applies, though it is only for one cloud platform"), entry.place);
        } else if (name.contains(ofBoot)) {
            unrelated.push_back(entry.place);
        } else if (isConsumerSetting(entry.key)) {
            notes.ignore(
                tr("%1, which Spring Boot reads only under spring.kafka.consumer.properties").arg(entry.key),
                entry.place);
        } else {
            notes.ignore(Ignored::cause(entry), entry.place);
            if (!own)
                own = Foreign::otherNames({entry});
        }
    }
    if (ofStreams)
        notes.ignore(Foreign::streams(), ofStreams->place);
    if (!unrelated.empty())
        notes.ignore(tr("Spring Boot's keys for other things than Kafka (%1)").arg(unrelated.size()),
                     unrelated.front());
    return ofStreams ? ofStreams : own;
}

} // namespace lab::paste
