#include "app/formats/import/environments.h"

#include "app/formats/import/own_names.h"
#include "app/words/wording.h"

#include <QRegularExpression>

namespace lab::paste {
namespace {

/// Writes the shell's and Kubernetes' references as Placeholders reads them.
Entry variable(const QString& name, QString value, const Place& place) {
    static const QRegularExpression reference(R"(\$(?|\(([A-Za-z_][\w.-]*)\)|([A-Z_][A-Z\d_]*)))");
    static const QRegularExpression withoutColon(R"((\$\{\w+)(?:-|:=))");
    value.replace(reference, "${\\1}").replace(withoutColon, "\\1:-");
    // In X=${X:-1}, the second X comes from outside.
    return {name, value.replace("${" + name + u':', "${outer " + name + u':'), place};
}

Document variablesUnder(const YamlNode& list, const Source& source) {
    Document variables;
    const auto add = [&](const std::string& name, const YamlNode* value, int line) {
        // What comes from elsewhere is unknown, unless a ConfigMap among the inputs has it.
        const bool given = value && value->kind == YamlNode::Kind::Scalar;
        Entry& entry = variables.emplace_back(
            variable(qs(name), given ? qs(value->text) : Placeholders::unknown, source.place(line - 1)));
        entry.isNull = !given;
    };
    for (const YamlNode::Entry& entry : list.entries)
        add(entry.key,
            entry.value->entry("value") ? entry.value->entry("value")->value.get() : entry.value.get(),
            entry.line);
    for (const YamlNode::Ptr& item : list.items) {
        const YamlNode::Entry* from = item->entry("valueFrom");
        const YamlNode::Entry* map = from ? from->value->entry("configMapKeyRef") : nullptr;
        const YamlNode::Entry* key = map ? map->value->entry("key") : nullptr;
        if (const YamlNode::Entry* name = item->entry("name");
            name && key && relaxed(qs(key->value->text)) != relaxed(qs(name->value->text)))
            variables.push_back(
                {qs(name->value->text), "${" + qs(key->value->text) + u'}', source.place(item->line - 1)});
        else if (name)
            add(name->value->text, item->entry("value") ? item->entry("value")->value.get() : nullptr,
                item->line);
        else if (const QString pair = qs(item->text); pair.contains(u'='))
            variables.push_back(
                variable(pair.section(u'=', 0, 0), pair.section(u'=', 1), source.place(item->line - 1)));
    }
    return variables;
}

bool isOfKafkasServers(const Document& variables) {
    static const QRegularExpression name(
        "^(KAFKA_(CFG_)?(NODE_ID|BROKER_ID|PROCESS_ROLES|(ADVERTISED_)?LISTENERS|ZOOKEEPER_CONNECT)$|"
        "CONNECT_GROUP_ID|KSQL_|SCHEMA_REGISTRY_(HOST_NAME|KAFKASTORE)|KAFKA_REST_|CONFIG_STORAGE_TOPIC)");
    return std::ranges::any_of(variables, [](const Entry& entry) { return entry.key.contains(name); });
}

/// Spring also takes settings from its arguments, from the JVM's options and from one variable of JSON.
void addSpringOptions(const YamlNode& container, const Source& source, Document& variables) {
    static const QRegularExpression option(R"((?:^|\s)(?:--|-D)(spring\.[\w.-]+)=(\S+))");
    Document texts = variables;
    for (const char* key : {"command", "args"}) {
        if (const YamlNode::Entry* words = container.entry(key)) {
            texts.push_back({key, qs(words->value->text), source.place(words->line - 1)});
            for (const YamlNode::Ptr& word : words->value->items)
                texts.push_back({key, qs(word->text), source.place(word->line - 1)});
        }
    }
    for (const Entry& text : texts) {
        for (const QRegularExpressionMatch& match : option.globalMatch(text.value))
            variables.push_back(variable(match.captured(1), match.captured(2), text.place));
        if (text.key != "SPRING_APPLICATION_JSON" || !text.value.trimmed().startsWith(u'{'))
            continue;
        std::erase_if(variables, [&](const Entry& each) { return each.key == text.key; });
        const Source json(source, text.place.line - source.place(0).line, "application.json", text.value);
        std::ranges::copy(yamlIn(json).at(0), std::back_inserter(variables));
    }
}

void findVariables(const YamlNode& node, const Source& source, std::vector<Document>& found) {
    static const QRegularExpression holder(
        "^(extra|additional|container)?[eE]nv(s|ironment)?(Var(iable)?s)?$");
    Document own;
    for (const YamlNode::Entry& entry : node.entries) {
        if (qs(entry.key).contains(holder))
            std::ranges::copy(variablesUnder(*entry.value, source), std::back_inserter(own));
        else if (entry.key != "initContainers")
            findVariables(*entry.value, source, found);
    }
    addSpringOptions(node, source, own);
    if (!own.empty() && !isOfKafkasServers(own))
        found.push_back(own);
    for (const YamlNode::Ptr& item : node.items)
        findVariables(*item, source, found);
}

} // namespace

Document Environments::takeVariables(Source& source) {
    static const QRegularExpression start(
        R"(^\s*(?:\S*\$ +)?(?:export +|set +|ENV +|declare -x +|\$env:|-e +|--env[ =])?(?=[A-Z][A-Z\d_]* *=))");
    // A value without quotes ends before a comment, or before the next variable of its line.
    static const QRegularExpression assignment(
        R"re(\G(?:[;\s]|&&|export )*+([A-Z][A-Z\d_]*) *= *(?|"((?:[^"\\]|\\.)*+)"|'([^']*)'|)re"
        R"re((.*?)(?=\s+#|\s*[;\\]?\s*$|(?:[;\s]|&&)+(?:export +)?[A-Z][A-Z\d_]*=)))re");
    static const QRegularExpression ofAConfigFile(
        R"(^\s*(spring[.:]|mp\.messaging\.|group\.id|bootstrap\.servers|import |from \w+ import))");
    // A config file or a program may have constants that look the same.
    if (source.findIf([](const QString& each) {
            return each.contains(ofAConfigFile) || isConsumerSetting(each.section(u'=', 0, 0).trimmed());
        }))
        return {};
    Document variables;
    for (qsizetype at = 0; at < source.lines.size(); ++at) {
        const QString line = source.lines.at(at).left(longestLine);
        if (const auto begins = start.match(line); begins.hasMatch()) {
            for (const QRegularExpressionMatch& match : assignment.globalMatch(line, begins.capturedEnd()))
                variables.push_back(variable(match.captured(1), match.captured(2), source.place(at)));
            source.lines[at].clear();
        }
    }
    return isOfKafkasServers(variables) ? Document() : variables;
}

std::vector<Document> Environments::inYaml(const YamlNode& root, const Source& source) {
    std::vector<Document> found;
    findVariables(root, source, found);
    // An excerpt may begin below `env:`.
    if (Document own = variablesUnder(root, source);
        found.empty() && areVariables(own) && !isOfKafkasServers(own))
        found.push_back(std::move(own));
    return found;
}

bool Environments::areVariables(const Document& entries) {
    static const QRegularExpression name(R"(^[A-Z][A-Z\d_]*$)");
    return !entries.empty() &&
           std::ranges::all_of(entries, [](const Entry& entry) { return entry.key.contains(name); });
}

bool Environments::setSpring(const Document& entries) {
    return std::ranges::any_of(entries, [](const Entry& entry) {
        return relaxed(entry.key).startsWith("springkafka") ||
               relaxed(entry.key).startsWith("springcloudstream");
    });
}

bool Environments::setConsumer(const Document& entries) {
    Notes unused;
    return !OwnNames::consumersIn(entries, unused).empty() ||
           std::ranges::any_of(entries, [](const Entry& entry) {
               return setSpring({entry}) &&
                      (namesASetting(entry.key) || relaxed(entry.key).endsWith("group") ||
                       relaxed(entry.key).contains("listener"));
           });
}

std::vector<Document> Environments::all() const {
    const auto over = [](Document lower, const Document& upper) {
        for (const Entry& entry : upper)
            lower.insert(entry.isNull ? lower.begin() : lower.end(), entry);
        return lower;
    };
    std::vector<Document> documents;
    for (const Document& container : containers)
        if (setConsumer(container))
            documents.push_back(over(shared, container));
    if (documents.empty() && !(shared.empty() && containers.empty() && listeners.empty()))
        documents.push_back(containers.empty() ? shared : over(shared, containers.front()));
    if (listeners.empty())
        return documents;
    std::vector<Document> listening;
    listening.reserve(listeners.size());
    for (const Document& listener : listeners)
        listening.push_back(over(documents.front(), listener));
    return listening;
}

} // namespace lab::paste
