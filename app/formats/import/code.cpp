#include "app/formats/import/code.h"

#include "app/formats/import/expression.h"
#include "app/formats/import/own_names.h"
#include "app/words/secrets.h"

#include <QRegularExpression>

#include <set>

namespace lab::paste {
namespace {

constexpr std::size_t mostSites = 500;

/// The ways in which code sets something. Each captures its name, and ends where the value begins.
const QRegularExpression site(
    // ConsumerConfig.GROUP_ID_CONFIG or "group.id", as an argument or as a key of a map.
    R"re((?:(?<![\w.])(?<constant>(?:\w+\.)*[A-Z][A-Z\d_]*_CONFIG)|(["'])(?<quoted>[a-z]+(?:\.[a-z]+)+)\2))re"
    R"re(\s*(?:,(?:\s*value\s*=)?|:|\]\s*=(?!=)|\bto\b|[-=]>)|)re"
    // GroupId =, group_id= or "groupId":, as an argument or in an initialiser, and config.GroupId =.
    R"re((?:[({,]\s*["']?(?<field>\w+)["']?\s*[:=]|(?<![\w.])\w+\.(?<member>[A-Za-z.]+)\s*=)(?!=)|)re"
    // A builder's withGroupId(, and franz-go's kgo.ConsumerGroup(.
    R"re((?:\.(?=with|set)|\bkgo\.)(?<call>\w+)\(|)re"
    // Sarama's group is an argument.
    R"re(\bsarama\.New(?<argument>ConsumerGroup)\((?:[^,{]|\{[^}]*\})*+,)re");

/// Where the config of another client may begin.
const QRegularExpression blockStart(
    R"((?m)\bnew ?(?:Properties|HashMap|ConsumerConfig|ProducerConfig|\(\))|\bProperties\(\)|\b(?:mapOf|mutableMapOf|Map\.of\w*)\b|)"
    R"(ConfigMap\{|ReaderConfig\{|=\s*\{|(?:Consumer|Producer|\.consumer|\.producer)\(\s*(?:\{|["']|\w+=)|)"
    // A function's head.
    R"(^[ \t]*+(?:def |fun |func |(?!if|for|while|else|try|switch|catch)\w[^\n=;]{0,200}\) *\{))");

const QHash<QString, QString> containerCalls{{"setConcurrency", "spring.kafka.listener.concurrency"},
                                             {"setAckMode", "spring.kafka.listener.ack-mode"}};

bool isKafkasKey(const QString& key) {
    return isConsumerSetting(key) || secrets::isNamed(key.toStdString()) || key.startsWith("sasl.") ||
           key.startsWith("ssl.") ||
           checkSetting(ConfigScope::Consumer, key.toStdString(), "").value_or(Problem{}).isWarning();
}

class CodeReader {
public:
    explicit CodeReader(const Source& source) : m_source(source), m_code(source.lines.join(u'\n')) {}

    Code read() {
        const auto has = [&](const char* pattern) {
            return m_code.text().contains(QRegularExpression(pattern));
        };
        using enum Code::Client;
        m_result.client =
            has(R"(micronaut|\bOffsetReset\.|@Topic\()")               ? Java
            : has(R"(@KafkaListener|ConsumerFactory|springframework)") ? Spring
            : has(R"(_CONFIG\b|\bProperties\b|\.(put|setProperty)\()") ? Java
            : has(R"(confluent|rdkafka|ConfigMap|ConsumerConfig|ConsumerBuilder|["']\w+\.[a-z.]+["']\s*(:|=>))")
                ? Librdkafka
                : Other;
        for (const auto& [mark, name] : {std::pair(R"(\bKafkaConsumer\()", "kafka-python"),
                                         {"AIOKafka", "aiokafka"},
                                         {R"(\.consumer\()", "KafkaJS"},
                                         {"sarama", "Sarama"},
                                         {R"(\bkgo\.)", "franz-go"},
                                         {"ReaderConfig", "kafka-go"}})
            if (m_result.client == Other && has(mark))
                m_result.otherClient = name;
        if (m_result.client == Spring)
            readListeners();
        readSites();
        return m_result;
    }

private:
    [[nodiscard]] Entry entryFor(const QString& key, const QString& name, const std::optional<QString>& value,
                                 qsizetype at) const {
        Entry entry{key, value ? OwnNames::inKafkasWords(key, name, *value) : Placeholders::unknown,
                    m_source.place(QStringView(m_code.text()).left(at).count(u'\n'))};
        if (m_result.client <= Code::Client::Spring)
            OwnNames::spellForJava(entry);
        return entry;
    }

    void readListeners() {
        static const QRegularExpression annotation(R"(@KafkaListener\s*\()");
        for (const QRegularExpressionMatch& match : annotation.globalMatch(m_code.text())) {
            if (m_result.listeners.size() == 20)
                return;
            std::map<QString, std::pair<qsizetype, QString>> attributes;
            qsizetype end = match.capturedEnd();
            for (const auto& [at, item] : m_code.itemsAt(end - 1)) {
                const qsizetype value = item.indexOf(u'=') + 1;
                attributes[item.left(value - 1).trimmed()] = {at + value, item.mid(value)};
                end = at + item.size();
            }
            m_annotations.emplace_back(match.capturedStart(), end);
            m_result.listeners.push_back(listenerWith(attributes));
        }
    }

    [[nodiscard]] Document
    listenerWith(const std::map<QString, std::pair<qsizetype, QString>>& attributes) const {
        static const QRegularExpression property(R"(^\s*([\w.]+)\s*[:= ]\s*(.*)$)");
        Document entries;
        const bool idIsGroup =
            !attributes.contains("groupId") &&
            !(attributes.contains("idIsGroup") && attributes.at("idIsGroup").second.contains("false"));
        for (const auto& [name, attribute] : attributes) {
            const auto& [at, expression] = attribute;
            if (name == "groupId" || (name == "id" && idIsGroup))
                entries.push_back(entryFor("group.id", name, m_code.valueOf(expression), at));
            else if (name == "concurrency")
                entries.push_back(
                    entryFor(containerCalls["setConcurrency"], name, m_code.valueOf(expression), at));
            else if (name == "batch" && m_code.valueOf(expression) == "true")
                entries.push_back(entryFor("spring.kafka.listener.type", name, "batch", at));
            if (name != "properties")
                continue;
            const QString list = expression.trimmed();
            const bool several = list.startsWith(u'{') || list.startsWith(u'[');
            for (const auto& [place, item] :
                 several ? m_code.itemsAt(m_code.text().indexOf(list.front(), at)) : std::vector{attribute})
                if (const auto pair = property.match(m_code.valueOf(item).value_or("")); pair.hasMatch())
                    entries.push_back(entryFor(pair.captured(1), {}, pair.captured(2), place));
        }
        return entries;
    }

    /// Empty if it sets nothing of a consumer's.
    [[nodiscard]] QString keyAt(const QRegularExpressionMatch& match) const {
        static const QRegularExpression ofOthers(
            R"((Producer|Streams|AdminClient|Topic|Serde|Deserializer)Configs?\.)");
        if (std::ranges::any_of(m_annotations, [&](const auto& span) {
                return span.first <= match.capturedEnd() && match.capturedEnd() <= span.second;
            }))
            return {};
        if (const QString constant = match.captured("constant"); !constant.isEmpty())
            return !constant.contains(ofOthers) && isKafkasKey(Expressions::keyOfConstant(constant))
                       ? Expressions::keyOfConstant(constant)
                       : QString();
        if (const QString quoted = match.captured("quoted"); !quoted.isEmpty())
            return isKafkasKey(quoted) || match.captured().endsWith(u':') ? quoted : QString();
        const QString name = nameAt(match);
        return m_result.client == Code::Client::Spring && containerCalls.contains(name)
                   ? containerCalls[name]
                   : OwnNames::ofField(name);
    }

    static QString nameAt(const QRegularExpressionMatch& match) {
        return match.captured("field") + match.captured("member") + match.captured("call") +
               match.captured("argument");
    }

    void readSites() {
        std::vector<qsizetype> openings;
        for (const QRegularExpressionMatch& match : blockStart.globalMatch(m_code.text()))
            openings.push_back(match.capturedStart());
        std::map<std::ptrdiff_t, Document> blocks;
        std::size_t sites = 0;
        for (const QRegularExpressionMatch& match : site.globalMatch(m_code.text())) {
            const QString key = keyAt(match);
            if (key.isEmpty() || ++sites > mostSites)
                continue;
            const QString name = nameAt(match);
            const QString expression = m_code.expressionAt(match.capturedEnd());
            const auto value =
                secrets::isNamed(key.toStdString()) ? std::nullopt : m_code.valueOf(expression);
            // A parameter or a field of the program's own may be named like a setting.
            if (value || name.isEmpty() || key == "group.instance.id")
                blocks[std::ranges::upper_bound(openings, match.capturedEnd()) - openings.begin()].push_back(
                    entryFor(key, name, value, match.capturedEnd() - 1));
        }
        join(blocks);
    }

    /// A producer's block goes. A block without a group is for all groups.
    void join(const std::map<std::ptrdiff_t, Document>& blocks) {
        Document common;
        std::vector<Document>& consumers = m_result.consumers;
        for (const auto& [number, block] : blocks) {
            if (std::ranges::none_of(block, [](const Entry& entry) {
                    return namesASetting(entry.key) || entry.key.startsWith("spring.");
                }))
                continue;
            if (std::ranges::count(block, "group.id", &Entry::key) > 0)
                consumers.push_back(block);
            else
                common.insert(common.end(), block.begin(), block.end());
        }
        if (consumers.empty() && !common.empty())
            consumers.emplace_back();
        for (Document& consumer : consumers) {
            consumer.insert(consumer.begin(), common.begin(), common.end());
            std::ranges::stable_sort(consumer, {}, [](const Entry& entry) { return entry.place.line; });
        }
    }

    const Source& m_source;
    Expressions m_code;
    Code m_result;
    /// Where the listeners' annotations begin and end.
    std::vector<std::pair<qsizetype, qsizetype>> m_annotations;
};

} // namespace

bool Code::isIn(const Source& source) {
    return source.has(
        R"re(\b(?:ConsumerConfig\b(?! values)|[A-Z_]+_CONFIG\s*(?:,|to\b)|confluent[_-]kafka|kafka\.(?:ConfigMap|ReaderConfig)|sarama\.NewCon|kgo\.|)re"
        R"re(\w*Consumer(?:<.*>)?\()|@KafkaListener|\.consumer\(|\.(?:put|setProperty|setConcurrency)\(|"group\.id"\s*(?:to\b|[-=]>|\]\s*=)|)re"
        R"re((?:^|[{,])\s*'(?:group\.id|bootstrap\.servers)'\s*:|=\s*(?:dict\(|\{\s*(?:$|")))re");
}

Code Code::read(const Source& source) {
    return CodeReader(source).read();
}

} // namespace lab::paste
