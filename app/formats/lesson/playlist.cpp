#include "app/formats/lesson/playlist.h"

#include "app/formats/lesson/lesson.h"
#include "app/formats/scenario_writer.h"
#include "app/formats/yaml_out.h"
#include "app/words/language.h"
#include "app/words/wording.h"

#include <numeric>

namespace lab {
namespace {

Versions versionsIn(const Field& owner, std::string_view key) {
    const auto field = owner.find(key);
    if (!field || !field->is(YamlNode::Kind::Map))
        return field ? Versions{{{QString(), qs(field->text())}}} : Versions{};
    field->allowOnly(language::all().join(", ").toStdString());
    Versions versions;
    for (const Field& entry : field->entries())
        versions.byLanguage[qs(entry.key())] = qs(entry.text());
    return versions;
}

YAML::Node versionsNode(const Versions& versions) {
    if (versions.byLanguage.empty() || versions.byLanguage.contains({}))
        return yaml_out::of(versions.text());
    YAML::Node node;
    for (const auto& [code, text] : versions.byLanguage)
        node[code.toStdString()] = yaml_out::of(text);
    return node;
}

int countIn(const Field& field, int most) {
    if (field.smallNumber() < 1 || field.smallNumber() > most)
        field.refuse(Playlist::tr("%1 must be from 1 to %2").arg(qs(field.key())).arg(most));
    return field.smallNumber();
}

PlaylistItem readItem(const Field& field) {
    PlaylistItem item;
    std::ignore = field.entries();
    if (const auto lesson = field.find("lesson")) {
        field.allowOnly("lesson, from, to, minutes, notes");
        item.lesson = qs(lesson->text());
        if (const auto from = field.find("from"))
            item.from = countIn(*from, mostLessonSteps);
        if (const auto to = field.find("to"))
            item.to = countIn(*to, mostLessonSteps);
    } else if (const auto run = field.find("run")) {
        field.allowOnly("run, minutes, notes");
        item.kind = PlaylistItem::Kind::Run;
        item.run = readScenario(run->node());
        if (!item.run.scenario)
            throw Diagnostic(item.run.error);
    } else if (field.find("card")) {
        field.allowOnly("card, text, countdown, minutes, notes");
        item.kind = PlaylistItem::Kind::Card;
        item.heading = versionsIn(field, "card");
        item.text = versionsIn(field, "text");
        item.countdown = field.find("countdown") && field.require("countdown").oneOf("true, false") == "true";
    } else {
        field.refuse(Playlist::tr("an item begins with lesson, run or card"));
    }
    if (const auto minutes = field.find("minutes"))
        item.minutes = countIn(*minutes, Playlist::mostMinutes);
    item.notes = versionsIn(field, "notes");
    return item;
}

YAML::Node itemNode(const PlaylistItem& item) {
    YAML::Node node;
    if (item.kind == PlaylistItem::Kind::Lesson)
        node["lesson"] = yaml_out::of(item.lesson);
    else if (item.kind == PlaylistItem::Kind::Run)
        node["run"] = YAML::Load(writeScenario(item.run).toStdString());
    else
        node["card"] = versionsNode(item.heading);
    if (item.from > 1)
        node["from"] = item.from;
    if (item.to)
        node["to"] = *item.to;
    if (!item.text.byLanguage.empty())
        node["text"] = versionsNode(item.text);
    if (item.countdown)
        node["countdown"] = true;
    node["minutes"] = item.minutes;
    if (!item.notes.byLanguage.empty())
        node["notes"] = versionsNode(item.notes);
    return node;
}

} // namespace

QString Versions::text() const {
    const auto found = byLanguage.find(language::current());
    return found != byLanguage.end() ? found->second
           : byLanguage.empty()      ? QString()
                                     : byLanguage.begin()->second;
}

void Versions::set(const QString& text) {
    byLanguage[byLanguage.empty() || byLanguage.contains({}) ? QString() : language::current()] = text;
}

Playlist Playlist::read(const QByteArray& bytes) {
    const YamlNode::Ptr tree = parseYaml(bytes);
    const Field root("playlist", tree->line, *tree);
    if (const Field version = root.require("playlist"); version.smallNumber() != playlistVersion)
        version.refuse(tr("this is playlist format version %1, and this program reads version %2")
                           .arg(version.wholeNumber())
                           .arg(playlistVersion));
    root.allowOnly("playlist, title, items");
    Playlist playlist{versionsIn(root, "title")};
    const std::vector<Field> items = root.require("items").items();
    if (std::ssize(items) > mostItems)
        root.require("items").refuse(tr("a playlist has at most %1 items").arg(mostItems));
    std::ranges::transform(items, std::back_inserter(playlist.items), readItem);
    return playlist;
}

bool Playlist::isOne(const QByteArray& bytes) {
    static const QRegularExpression key("^playlist\\s*:", QRegularExpression::MultilineOption);
    return InputFile::text(bytes).contains(key);
}

QStringList Playlist::builtIn() {
    return {":/lessons/playlists/lecture.yaml", ":/lessons/playlists/lab.yaml"};
}

QByteArray Playlist::text() const {
    YAML::Node root;
    root["playlist"] = playlistVersion;
    root["title"] = versionsNode(title);
    root["items"] = YAML::Node(YAML::NodeType::Sequence);
    for (const PlaylistItem& item : items)
        root["items"].push_back(itemNode(item));
    return yaml_out::text(root);
}

int Playlist::minutesBefore(int item) const {
    return std::accumulate(items.begin(), items.begin() + item, 0,
                           [](int sum, const PlaylistItem& each) { return sum + each.minutes; });
}

} // namespace lab
