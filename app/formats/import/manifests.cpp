#include "app/formats/import/manifests.h"

#include "app/formats/scorecard.h"
#include "app/words/wording.h"

#include <QRegularExpression>

namespace lab::paste {
namespace {

const YamlNode* nodeAt(const YamlNode* node, const QString& path) {
    for (const QString& part : path.split(u'.')) {
        if (!node)
            break;
        if (part != "*") {
            const YamlNode::Entry* entry = node->entry(part.toStdString());
            node = entry ? entry->value.get() : nullptr;
            continue;
        }
        const auto fits = std::ranges::find_if(node->items, [](const YamlNode::Ptr& item) {
            return !item->entry("type") || item->entry("type")->value->text.ends_with("kafka");
        });
        node = fits == node->items.end() ? nullptr : fits->get();
    }
    return node;
}

std::string textAt(const YamlNode& root, const QString& path) {
    const YamlNode* node = nodeAt(&root, path);
    return node ? node->text : std::string();
}

} // namespace

void Manifests::add(const std::string& key, const std::string& value, const Place& place, bool yields) {
    const whatif::Change change = whatif::changeOf(key, value);
    if (const Verdict problem = whatif::checkChange(change))
        refuse(place, ScoreWords::problem(*problem));
    m_reading.changes.push_back({change, place, yields});
    m_reading.notes.read(ScoreWords::change(change), place);
}

bool Manifests::takeDirectives(Source& source) {
    const auto before = m_reading.changes.size();
    for (qsizetype at = 0; at < source.lines.size(); ++at) {
        const QString line = source.lines.at(at).trimmed();
        if (!line.startsWith(qs(config_keys::directive)))
            continue;
        const QString setting = line.mid(std::ssize(config_keys::directive));
        add(setting.section(u'=', 0, 0).trimmed().toStdString(),
            setting.section(u'=', 1).trimmed().toStdString(), source.place(at));
        source.lines[at].clear();
    }
    return m_reading.changes.size() > before;
}

bool Manifests::take(Source& source, bool overrides) {
    static const QRegularExpression topKey("^(apiVersion|kind|metadata|spec|status):");
    static const QRegularExpression within(R"(^(\s|#|$))");
    std::vector<std::pair<YamlNode::Ptr, Source>> manifests;
    for (qsizetype from = 0; from < source.lines.size(); ++from) {
        if (!source.lines.at(from).contains(topKey))
            continue;
        Source part(source, from, source.file);
        for (qsizetype at = from; at < source.lines.size(); ++at) {
            const QString& line = source.lines.at(at);
            if (!line.contains(within) &&
                (!line.contains(topKey) || part.has(u'^' + line.section(u':', 0, 0) + u':')))
                break;
            part.lines << line;
        }
        const auto lines = source.lines.begin() + from;
        from += part.lines.size() - 1;
        // A Helm chart's template is not YAML yet.
        if (!part.has(R"(^kind:\s*["']?(?i)(Deployment|StatefulSet|ScaledObject)\b)") ||
            part.has(R"(\{\{[ .-])"))
            continue;
        YamlNode::Ptr root;
        try {
            root = parseYaml(part.lines.join(u'\n').toUtf8());
        } catch (const Diagnostic& error) {
            // Its words may quote a password.
            refuse(part.place(std::max(error.line, 1) - 1),
                   tr("this Kubernetes manifest is cut short or malformed"));
        }
        manifests.emplace_back(root, part);
        std::fill_n(lines, part.lines.size(), QString());
    }
    // A broker or a database may stand before the consumer.
    std::ranges::stable_partition(manifests, [](const auto& each) {
        return std::ranges::any_of(Environments::inYaml(*each.first, each.second), Environments::setConsumer);
    });
    for (const auto& [root, part] : manifests)
        read(*root, part, overrides);
    const bool found = !manifests.empty();
    // What is left may end in the lines that parted it from them.
    for (auto line = source.lines.rbegin();
         found && line != source.lines.rend() && (line->isEmpty() || line->startsWith("---")); ++line)
        line->clear();
    return found;
}

void Manifests::read(const YamlNode& root, const Source& part, bool overrides) {
    const std::string kind = textAt(root, "kind");
    const std::string name = textAt(root, "metadata.name");
    m_place = m_place.value_or(part.place(0));
    if (text::lowered(kind) == "scaledobject") {
        if (!overrides && !nodeAt(&root, "spec.triggers.*"))
            return m_reading.notes.ignore(tr("a ScaledObject without a Kafka trigger"), part.place(0));
        add("autoscaler", "true", part.place(0));
        for (const auto& [theirs, ours] : config_keys::ofKafkaTrigger)
            if (const YamlNode* node = nodeAt(&root, theirs))
                m_hints.push_back({ours, qs(node->text), part.place(node->line - 1)});
        return readKeys(root, config_keys::ofScaledObject, part, overrides);
    }
    std::ranges::copy(Environments::inYaml(root, part), std::back_inserter(m_environments.containers));
    if (!overrides && m_workload.value_or(name) != name)
        return m_reading.notes.ignore(
            tr("how another workload is run; the first one is taken to run the consumers"), part.place(0));
    m_workload = name;
    add("kind", kind, part.place(0));
    readKeys(root, config_keys::ofWorkload, part, overrides);
    if (const YamlNode* container = nodeAt(&root, "spec.template.spec.containers.*"))
        readContainer(*container, part);
}

void Manifests::readKeys(const YamlNode& root, std::span<const config_keys::Key> keys, const Source& part,
                         bool overrides) {
    for (const auto& [theirs, ours] : keys) {
        const YamlNode* node = nodeAt(&root, theirs);
        const bool replicas = std::string_view(ours) == "consumers";
        if (node && node->kind != YamlNode::Kind::Null && (!replicas || node->text != "0"))
            add(ours, node->kind == YamlNode::Kind::Map ? "true" : node->text, part.place(node->line - 1),
                replicas && !overrides);
    }
}

void Manifests::readContainer(const YamlNode& container, const Source& part) {
    static const QRegularExpression sleep(R"(\bsleep (\d+)\b)");
    if (const YamlNode* command = nodeAt(&container, "lifecycle.preStop.exec.command")) {
        QStringList words;
        for (const YamlNode::Ptr& item : command->items)
            words << qs(item->text);
        if (const auto match = sleep.match(words.join(u' ')); match.hasMatch())
            add("preStop.sleep.seconds", match.captured(1).toStdString(), part.place(command->line - 1));
        else
            m_reading.notes.ignore(tr("a preStop command that does not just sleep"),
                                   part.place(command->line - 1));
    }
    // Until it has passed, a pod is not ready, and its liveness is not probed.
    if (const YamlNode* probe = nodeAt(&container, "startupProbe")) {
        add("readinessProbe", "true", part.place(probe->line - 1));
        if (container.entry("livenessProbe"))
            add("livenessProbe.initialDelaySeconds", "60", part.place(probe->line - 1));
        m_reading.notes.assume(tr("the startupProbe passes within a minute"), part.place(probe->line - 1));
    }
    if (const YamlNode::Entry* variables = container.entry("envFrom"))
        m_reading.notes.assume(
            tr("envFrom brings in no setting of the consumer, beyond the ConfigMaps that are given"),
            part.place(variables->line - 1));
}

bool Manifests::isOtherDeployment(const Source& source) {
    if (source.has(R"(^spring[.:])"))
        return false;
    return (source.has(R"((^|[{,])\s*(- )?"?apiVersion"?:)") &&
            source.has(R"((^|[{,])\s*(- )?"?kind"?:\s*"?(?!ConfigMap\b|List\b)[A-Z])")) ||
           (source.has(R"(^\s*(- |\{ *)?"?name"?:\s*["']?[A-Z][A-Z\d_]+\b)") &&
            source.has(R"(\bvalue(From)?"?:)")) ||
           source.has(R"(^\s*(environment|env):\s*$|^\s*- ["']?[A-Z][A-Z\d_]+=)") ||
           (source.has(R"(^services:\s*$)") && source.has(R"([\s{](image|build):)")) ||
           source.has(R"(^(replicaCount|nameOverride|extraEnv\w*):|^image:\s*$)");
}

bool Manifests::readOtherDeployment(const Source& source) {
    static const QRegularExpression divider(R"(^---\s*(#.*)?$)");
    bool found = false;
    for (qsizetype from = 0; from < source.lines.size(); ++from) {
        Source part(source, from, source.file);
        for (; from < source.lines.size() && !source.lines.at(from).contains(divider); ++from)
            part.lines << source.lines.at(from);
        YamlNode::Ptr root;
        try {
            root = parseYaml(part.lines.join(u'\n').toUtf8());
        } catch (const Diagnostic& error) {
            refuse(part.place(std::max(error.line, 1) - 1),
                   tr("this deployment file is cut short or malformed"));
        }
        // As kubectl prints them in JSON, or several in a list.
        const YamlNode* list = nodeAt(root.get(), "items");
        bool isWorkload = false;
        for (const YamlNode::Ptr& each : list ? list->items : std::vector{root}) {
            if (QStringList{"Deployment", "StatefulSet", "ScaledObject"}.contains(
                    qs(textAt(*each, "kind")))) {
                read(*each, part, false);
                found = isWorkload = true;
            }
        }
        const std::vector<Document> containers =
            isWorkload ? std::vector<Document>() : Environments::inYaml(*root, part);
        std::ranges::copy(containers, std::back_inserter(m_environments.containers));
        found = std::ranges::any_of(containers, Environments::setConsumer) || found;
        if (const YamlNode::Entry* services = root->entry("services")) {
            readServices(*services->value, part);
        } else if (part.has(R"(^(replicaCount|replicas|nameOverride|image|kafka):)") &&
                   !root->entry("apiVersion")) {
            found = readValues(*root, part) || found;
        }
    }
    return found;
}

void Manifests::readServices(const YamlNode& services, const Source& source) {
    bool first = true;
    for (const YamlNode::Entry& service : services.entries) {
        if (std::ranges::none_of(Environments::inYaml(*service.value, source), Environments::setConsumer))
            continue;
        if (std::exchange(first, false))
            readKeys(*service.value, config_keys::ofComposeService, source, false);
        else
            m_reading.notes.ignore(
                tr("how another workload is run; the first one is taken to run the consumers"),
                source.place(service.line - 1));
    }
}

bool Manifests::readValues(const YamlNode& root, const Source& source) {
    static const QRegularExpression ofVariables(
        R"((^|\.)\w*[eE]nv(s|ironment)?(Var(iable)?s)?[.\[]|^(replicaCount|replicas|strategy\..*|terminationGracePeriodSeconds)$)");
    static const QRegularExpression aboveSpring(R"(^.*\.(?=spring\.))");
    m_place = m_place.value_or(source.place(0));
    m_reading.changes.push_back({{"kind", "Deployment"}, source.place(0)});
    m_reading.notes.assume(tr("the chart makes a Deployment"), source.place(0));
    readKeys(root, config_keys::ofHelmValues, source, false);
    Document values = yamlIn(source).at(0);
    std::erase_if(values, [](const Entry& entry) { return entry.key.contains(ofVariables); });
    for (Entry& entry : values)
        entry.key.remove(aboveSpring);
    m_environments.shared.insert(m_environments.shared.end(), values.begin(), values.end());
    return Environments::setConsumer(values);
}

} // namespace lab::paste
