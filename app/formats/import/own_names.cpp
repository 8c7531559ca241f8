#include "app/formats/import/own_names.h"

#include "app/formats/import/ignored.h"
#include "app/words/wording.h"

#include <QRegularExpression>

#include <set>

namespace lab::paste {
namespace {

/// What a name may end in, besides Kafka's own words for a setting.
const std::map<QString, QString> otherWords{{"consumer group", "group.id"},
                                            {"consumer group name", "group.id"},
                                            {"group", "group.id"},
                                            {"group name", "group.id"},
                                            {"instance id", "group.instance.id"},
                                            {"offset reset", "auto.offset.reset"},
                                            {"offset reset strategy", "auto.offset.reset"},
                                            {"offsets initial", "auto.offset.reset"},
                                            {"start offset", "auto.offset.reset"},
                                            {"rebalance strategy", "partition.assignment.strategy"},
                                            {"rebalance group strategies", "partition.assignment.strategy"},
                                            {"auto commit", "enable.auto.commit"},
                                            {"auto commit enable", "enable.auto.commit"},
                                            {"auto commit enabled", "enable.auto.commit"},
                                            {"assignment strategy", "partition.assignment.strategy"},
                                            {"partition assignor", "partition.assignment.strategy"},
                                            {"fetch wait max", "fetch.max.wait.ms"}};

/// In lower case, with a space between them.
QString wordsOf(QString name) {
    static const QRegularExpression border(R"([^A-Za-z\d]+|(?<=[a-z\d])(?=[A-Z]))");
    return name.replace(border, " ").toLower().simplified();
}

struct OwnName {
    QString key;
    /// The words before those of the setting.
    QString prefix;
    /// Nothing but a Kafka consumer has such a setting.
    bool distinct = false;
};

std::optional<OwnName> parseName(const QString& name) {
    static const std::map<QString, QString> endings = [] {
        std::map<QString, QString> all = otherWords;
        all["group id"] = "group.id";
        for (const Setting& setting : settingsOf(ConfigScope::Consumer))
            if (const QString key = qs(setting.key); isConsumerSetting(key))
                all[wordsOf(key.endsWith(".ms") ? key.chopped(3) : key)] = key;
        return all;
    }();
    static const QRegularExpression unit("( in)? (ms|millis|milliseconds|s|secs?|seconds|config)$");
    static const QRegularExpression distinct(
        R"(\b(max poll|offset reset|partition assign|group (instance|remote)|enable auto|max partition))");
    const QStringList words = wordsOf(name.right(200)).remove(unit).split(u' ');
    for (qsizetype from = 0; from < words.size(); ++from)
        if (const auto found = endings.find(words.mid(from).join(u' ')); found != endings.end())
            return OwnName{found->second, words.mid(0, from).join(u' '), found->first.contains(distinct)};
    return std::nullopt;
}

/// The prefix without the words that any consumer's has. What is left tells two consumers apart.
QString ownerIn(QString prefix) {
    static const QRegularExpression usual(
        R"(\b(kafka|rdkafka|consumers?|config(uration)?s?|properties|props|cfg|conf|settings|options|default|app|env|client|data|mp|messaging|incoming)\b)");
    return prefix.remove(usual).simplified();
}

bool isOfOthers(const QString& prefix) {
    static const QRegularExpression others(
        R"(\b(producers?|admin|broker|server|connect|zookeeper|schema|registry|streams|outgoing|oauth\w*|sasl|ssl|group|min|max|share|controller|replica|rabbit\w*|redis|pulsar|nats|spring)\b)");
    return prefix.contains(others);
}

/// Sessions, heartbeats and groups are everywhere, so these count only in Kafka's neighbourhood.
bool isOfConsumer(const OwnName& name, const std::set<QString>& surePrefixes, bool namesKafka,
                  bool namesRival) {
    static const QRegularExpression near(R"(\b(kafka|rdkafka|incoming)\b|(^|(?<=app ))consumers?\b)");
    if (isOfOthers(name.prefix))
        return false;
    if (name.distinct || surePrefixes.contains(name.prefix))
        return true;
    if (!namesKafka && namesRival)
        return false;
    if (name.prefix.contains(near))
        return name.key == "group.id" || name.key == "session.timeout.ms" || ownerIn(name.prefix).isEmpty();
    return namesKafka && name.prefix.isEmpty() && name.key != "client.id" && name.key != "request.timeout.ms";
}

QString assignorsIn(const QString& value) {
    static const QRegularExpression known("cooperative[-_ ]?sticky|round[-_ ]?robin|sticky|range",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression ofAProject(R"(^(?!org\.apache\.kafka)[a-z]+\.[a-z]+\.)");
    QStringList names;
    for (const QString& each : value.split(u',')) {
        const QString name = relaxed(known.match(each).captured());
        names << (name.isEmpty() || each.trimmed().contains(ofAProject) || each.contains("org.apache.")
                      ? each.trimmed()
                  : name == "cooperativesticky" ? "cooperative-sticky"
                                                : name);
    }
    return names.join(u',');
}

} // namespace

QString OwnNames::ofField(const QString& name) {
    static const QRegularExpression ofLibrary(
        "^((with|set|config|cfg|conf|consumer|group|offsets|kafka) ?)*$");
    const auto parsed = parseName(name);
    return parsed && parsed->prefix.contains(ofLibrary) && wordsOf(name) != "group" ? parsed->key : QString();
}

QString OwnNames::inKafkasWords(const QString& key, const QString& name, const QString& value) {
    static const QRegularExpression inSeconds(" (s|secs?|seconds)$");
    static const QRegularExpression iso(R"(^PT(\d+[HMS])$)");
    static const QRegularExpression reset(
        "earliest|latest|oldest|newest|smallest|largest|beginning|first|last|none|error",
        QRegularExpression::CaseInsensitiveOption);
    static const QHash<QString, QString> resets{
        {"oldest", "earliest"}, {"smallest", "earliest"}, {"beginning", "earliest"}, {"newest", "latest"},
        {"largest", "latest"},  {"first", "earliest"},    {"last", "latest"},        {"error", "none"}};
    if (Placeholders::areIn(value))
        return value;
    if (key.endsWith(".ms")) {
        const QString text =
            wordsOf(name).contains(inSeconds) ? value + u's' : QString(value).replace(iso, "\\1").toLower();
        const auto length = text::duration(text.toStdString());
        return length ? QString::number(*length / 1ms) : value;
    }
    if (const QString word = reset.match(value).captured().toLower();
        key == "auto.offset.reset" && !word.isEmpty())
        return resets.value(word, word);
    if (key == "partition.assignment.strategy")
        return assignorsIn(value);
    return key.startsWith("enable.") ? asBoolean(value) : value;
}

void OwnNames::spellForJava(Entry& entry) {
    static const QHash<QString, QString> classes{{"range", "Range"},
                                                 {"roundrobin", "RoundRobin"},
                                                 {"sticky", "Sticky"},
                                                 {"cooperative-sticky", "CooperativeSticky"}};
    if (entry.key != "partition.assignment.strategy")
        return;
    QStringList names = entry.value.split(u',');
    for (QString& name : names)
        name =
            classes.contains(name) ? "org.apache.kafka.clients.consumer." + classes[name] + "Assignor" : name;
    entry.value = names.join(u',');
}

std::vector<Document> OwnNames::consumersIn(const Document& entries, Notes& notes) {
    std::vector<std::optional<OwnName>> names;
    std::set<QString> sure;
    bool namesKafka = false;
    for (const Entry& entry : entries) {
        if (const auto& name = names.emplace_back(parseName(entry.key)); name && name->distinct)
            sure.insert(name->prefix);
        namesKafka = namesKafka || relaxed(entry.key).contains("kafka") ||
                     relaxed(entry.key).contains("bootstrapserver");
    }
    static const QRegularExpression rival("(?i)redis|rabbit|pulsar|nats|amqp|kinesis|eventhub");
    const bool namesRival =
        std::ranges::any_of(entries, [](const Entry& entry) { return entry.key.contains(rival); });
    const Placeholders placeholders(entries);
    std::map<QString, Document> byOwner;
    Notes noted;
    bool found = false;
    for (std::size_t at = 0; at < entries.size(); ++at) {
        Entry entry = entries[at];
        if (!names[at] || !isOfConsumer(*names[at], sure, namesKafka, namesRival) || entry.value.isEmpty()) {
            noted.ignore(Ignored::cause(entry), entry.place);
            continue;
        }
        const QString key = names[at]->key;
        const auto value = placeholders.resolve(entry.value.trimmed());
        if (key.endsWith(".ms") && !wordsOf(entry.key).endsWith("ms") && value && value->toInt() > 0 &&
            inKafkasWords(key, entry.key, *value).toLongLong() < 100) {
            noted.ignore(tr("a value for %1 that may be in seconds or in milliseconds").arg(key),
                         entry.place);
            continue;
        }
        if (isSafeToShow(entry.key) && entry.key != key)
            noted.assume(tr("the application hands %1 to its consumer as %2").arg(entry.key, key),
                         entry.place);
        entry.byDefault = placeholders.takesDefault(entry.value);
        entry.value = value ? inKafkasWords(key, entry.key, *value) : Placeholders::unknown;
        entry.key = key;
        byOwner[ownerIn(names[at]->prefix)].push_back(entry);
        found = found || namesASetting(key);
    }
    if (!found)
        return {};
    notes.insert(notes.end(), noted.begin(), noted.end());
    // Those without an owner are for all.
    const Document common = byOwner.size() > 1 ? byOwner[{}] : Document();
    std::vector<Document> consumers;
    for (const auto& [owner, own] : byOwner) {
        if (own.empty() ||
            (owner.isEmpty() && !common.empty() && std::ranges::count(common, "group.id", &Entry::key) == 0))
            continue;
        Document& all = consumers.emplace_back(owner.isEmpty() ? Document() : common);
        all.insert(all.end(), own.begin(), own.end());
    }
    return consumers;
}

} // namespace lab::paste
