#include "app/formats/scenario_editor.h"

#include "app/formats/scenario_writer.h"
#include "app/formats/yaml_edits.h"
#include "model/core/base/text.h"

#include <QStringConverter>

#include <algorithm>

namespace lab {
namespace {

/// Compares what the writer makes of the user's text (`before`) with what it makes of the run (`after`), and
/// carries the differences over to that text (`own`). So what the writer leaves out is never touched.
class ScenarioEditor {
public:
    explicit ScenarioEditor(const YamlSource& source) : m_edits(source), m_copies(source) {}

    /// Where a change would reach a value that is used twice, this only gives each use a copy of its own.
    std::string edited(const WrittenNode& own, const WrittenNode& before, const WrittenNode& after) {
        editMap(own, before, after);
        return (m_copies.empty() ? m_edits : m_copies).result();
    }

private:
    using Kind = YamlNode::Kind;
    static constexpr std::size_t none = WrittenNode::nowhere;

    static std::string contentOf(const WrittenNode* node) {
        if (!node)
            return {};
        std::string content = std::to_string(static_cast<int>(node->kind)) +
                              std::to_string(node->text.size()) + '(' + node->text;
        for (const WrittenNode* child : node->children)
            content += contentOf(child);
        return content + ')';
    }

    /// The reader sorts actions and bookmarks by this. It is the same for all other items.
    static Moment momentOf(const WrittenNode& item) {
        const WrittenNode* at = item.resolved().find("at");
        const WrittenNode* step = item.resolved().find("step");
        Moment moment = Moment::endOf(text::duration(at ? at->text : "").value_or(0s));
        moment.steps = text::wholeNumber(step ? step->text : "").value_or(moment.steps);
        return moment;
    }

    /// How much speaks for `after` being `before` with changes. An action is never changed, only removed.
    static std::size_t likeness(const WrittenNode& before, const WrittenNode& after) {
        if (before.kind != Kind::Map || after.kind != Kind::Map || before.find("do") ||
            momentOf(before) != momentOf(after))
            return 0;
        std::size_t alike = 0;
        for (std::size_t index = 0; index < before.size(); ++index) {
            const std::string& name = before.key(index).text;
            const WrittenNode& old = before.value(index);
            const WrittenNode* now = after.find(name);
            if (now && now->kind == Kind::List) {
                for (std::size_t item = 0; item < std::min(old.size(), now->size()); ++item)
                    alike += contentOf(&old.value(item)) == contentOf(&now->value(item)) ? 1 : 0;
            } else if (contentOf(&old) == contentOf(now)) {
                alike += name == "name" || name == "id" ? 1'000'000 : 1;
            }
        }
        return alike;
    }

    /// For each item of `after`, the one of `before` that it was, if any. They keep their order.
    static std::vector<std::size_t> matches(const WrittenNode& before, const WrittenNode& after) {
        std::map<std::string, std::set<std::size_t>> places;
        for (std::size_t index = 0; index < before.size(); ++index)
            places[contentOf(&before.value(index))].insert(index);
        std::vector<std::size_t> was(after.size(), none);
        for (std::size_t index = 0, from = 0; index < after.size(); ++index) {
            const std::set<std::size_t>& equal = places[contentOf(&after.value(index))];
            if (const auto found = equal.lower_bound(from); found != equal.end())
                from = (was[index] = *found) + 1;
        }
        for (std::size_t index = 0, from = 0; index <= after.size(); ++index) {
            const std::size_t gap = index;
            while (index < after.size() && was[index] == none)
                ++index;
            const std::size_t to = index < after.size() ? was[index] : before.size();
            matchChanged(before, {from, to}, after, {gap, index}, was);
            from = to + 1;
        }
        return was;
    }

    using Range = std::pair<std::size_t, std::size_t>;
    /// Takes the best pair first, and goes on to either side of it.
    static void matchChanged(const WrittenNode& before, Range old, const WrittenNode& after, Range now,
                             std::vector<std::size_t>& was) {
        std::size_t most = 0;
        Range best;
        for (std::size_t from = old.first; from < old.second; ++from) {
            for (std::size_t to = now.first; to < now.second && !before.value(from).find("do"); ++to) {
                if (const std::size_t alike = likeness(before.value(from), after.value(to)); alike > most) {
                    most = alike;
                    best = {from, to};
                }
            }
        }
        if (most == 0)
            return;
        was[best.second] = best.first;
        matchChanged(before, {old.first, best.first}, after, {now.first, best.second}, was);
        matchChanged(before, {best.first + 1, old.second}, after, {best.second + 1, now.second}, was);
    }

    void unshare(const WrittenNode& node, bool withChildren) {
        for (const WrittenNode* alias : node.aliases)
            spellOut(*alias);
        for (std::size_t index = 0; withChildren && index < node.children.size(); ++index)
            unshare(*node.children[index], true);
    }
    void spellOut(const WrittenNode& alias) {
        if (m_spelledOut.insert(&alias).second)
            m_copies.spellOut(alias);
    }

    /// Returns false if the value must be replaced as a whole.
    bool editWithin(const WrittenNode& own, const WrittenNode* before, const WrittenNode* after) {
        static const WrittenNode emptyMap{Kind::Map};
        static const WrittenNode emptyList{Kind::List};
        const WrittenNode& value = own.resolved();
        // The writer leaves out a map that holds only ignored settings.
        before = before ? before : value.kind == Kind::Map ? &emptyMap : &emptyList;
        after = after ? after : &emptyMap;
        if (value.children.empty() || value.kind != before->kind || value.kind != after->kind ||
            (value.kind == Kind::List && (value.size() != before->size() || after->children.empty())))
            return false;
        unshare(own, false);
        if (own.original)
            spellOut(own);
        else if (own.kind == Kind::Map)
            editMap(own, *before, *after);
        else
            editList(own, *before, *after);
        return true;
    }

    void editMap(const WrittenNode& own, const WrittenNode& before, const WrittenNode& after) {
        static const WrittenNode null;
        YamlEdits::Changes changes;
        YamlEdits::Changes copies;
        // A new key goes behind the last of those that the writer puts before it.
        std::size_t place = 0;
        const auto edit = [&](const WrittenNode& key, const WrittenNode* now) {
            const WrittenNode* old = before.find(key.text);
            const auto index = own.indexOf(key.text);
            const WrittenNode* merged = own.merged(key.text);
            place = index ? std::max(place, *index + 1) : place;
            if (contentOf(old) == contentOf(now))
                return;
            if (!index && merged) {
                copies.added[own.size()].push_back({&key, merged});
            } else if (!index && now) {
                changes.added[place].push_back({&key, now});
            } else if (index && !editWithin(own.value(*index), old, now)) {
                unshare(own.value(*index), true);
                if (now || merged)
                    m_edits.replaceValue(own, *index, now ? *now : null);
                else
                    changes.removed.insert(*index);
            }
        };
        for (std::size_t index = 0; index < after.size(); ++index)
            edit(after.key(index), &after.value(index));
        for (std::size_t index = 0; index < before.size(); ++index)
            if (!after.find(before.key(index).text))
                edit(before.key(index), nullptr);
        m_edits.change(own, changes);
        m_copies.change(own, copies);
    }

    void editList(const WrittenNode& own, const WrittenNode& before, const WrittenNode& after) {
        std::vector<std::pair<Moment, std::size_t>> sorted;
        YamlEdits::Changes changes;
        for (std::size_t index = 0; index < own.size(); ++index) {
            sorted.emplace_back(momentOf(own.value(index)), index);
            changes.removed.insert(index);
        }
        std::ranges::sort(sorted);
        const std::vector<std::size_t> was = matches(before, after);
        std::size_t place = 0;
        for (std::size_t index = 0; index < after.size(); ++index) {
            const WrittenNode& now = after.value(index);
            const WrittenNode* old = was[index] == none ? nullptr : &before.value(was[index]);
            const std::size_t ownIndex = old ? sorted[was[index]].second : none;
            place = old ? ownIndex + 1 : place;
            if (old && (contentOf(old) == contentOf(&now) || editWithin(own.value(ownIndex), old, &now)))
                changes.removed.erase(ownIndex);
            else
                changes.added[place].push_back({nullptr, &now});
        }
        for (const std::size_t index : changes.removed)
            unshare(own.value(index), true);
        m_edits.change(own, changes);
    }

    YamlEdits m_edits;
    YamlEdits m_copies;
    std::set<const WrittenNode*> m_spelledOut;
};

std::optional<QByteArray> editedText(QByteArray text, const QByteArray& wanted) {
    const YamlSource after(wanted.toStdString());
    // A round may only spell out aliases, and the last one only reads the result back.
    for (int round = 0; round < 8; ++round) {
        const ScenarioReading reading = readScenario(text);
        if (!reading.scenario)
            break;
        const QByteArray found = writeScenario(reading);
        if (found == wanted)
            return text;
        const YamlSource own(text.toStdString());
        // Without its first line, so that a text that changes gets the current version too.
        const YamlSource before(found.mid(found.indexOf('\n') + 1).toStdString());
        text = QByteArray::fromStdString(ScenarioEditor(own).edited(own.root(), before.root(), after.root()));
    }
    return std::nullopt;
}

} // namespace

QByteArray editScenario(const QByteArray& source, const ScenarioReading& wanted) {
    QByteArray fresh = writeScenario(wanted);
    if (!readScenario(source).scenario)
        return fresh;
    // A file without a byte-order mark is edited as bytes, so that a comment that is not UTF-8 stays as it
    // is.
    const auto marked = QStringConverter::encodingForData(source);
    QByteArray text = marked ? InputFile::text(source).toUtf8() : source;
    if (const auto edited = editedText(text, fresh))
        text = *edited;
    else // Even then neither the run nor a word of the user's is lost.
        text = fresh + "\n# This file as it was before it was saved:\n# " +
               text.replace("\r\n", "\n").replace('\r', '\n').replace("\n", "\n# ") + '\n';
    return marked ? QStringEncoder(*marked, QStringConverter::Flag::WriteBom)(QString::fromUtf8(text)) : text;
}

} // namespace lab
