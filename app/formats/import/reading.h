#pragma once

#include "model/core/base/enums.h"
#include "model/whatif/change.h"

#include <QJsonObject>
#include <QStringList>

#include <map>
#include <optional>
#include <vector>

/// Reading what people paste about a real group. All text in the results is the user's, and plain.
namespace lab::paste {

struct Input {
    /// What messages call it: a path, or a word for the clipboard.
    QString name;
    QByteArray bytes;
};

enum class InputKind {
    Unknown,
    Scenario,
    ToolOutput,
    Properties,
    Spring,
    LogDump,
    Code,
    Deployment,
    Variables,
    Framework,
    // The rest are recognised, but not read.
    Log,
    OtherConfig,
    OtherOutput,
    Prose
};

/// Lines count from 1. Without a file, a note is about the import as a whole.
struct Place {
    QString file{};
    int line = 0;

    bool operator==(const Place&) const = default;
};

struct Note {
    LAB_MEMBER_ENUM(Kind, Dashed, Read, Assumed, Ignored, Error);
    Kind kind = Kind::Error;
    Place place{};
    QString text{};
    /// file:line: text
    [[nodiscard]] QString toString() const;
};

/// What the preview lists: what was read, what was assumed, and what was left out.
struct Notes : std::vector<Note> {
    void read(const QString& what, const Place& at = {}) { push_back({Note::Kind::Read, at, what}); }
    void assume(const QString& what, const Place& at = {}) { push_back({Note::Kind::Assumed, at, what}); }
    void ignore(const QString& what, const Place& at = {}) { push_back({Note::Kind::Ignored, at, what}); }
};

struct Offsets {
    std::optional<qint64> committed{};
    std::optional<qint64> logEnd{};
};

struct Partition {
    QString topic;
    int number = 0;
    Place place{};
    Offsets offsets{};
    /// From the first paste, if the partition came in several.
    std::optional<Offsets> earlier{};
    QString member{};
    [[nodiscard]] QString name() const { return topic + u'-' + QString::number(number); }
    /// Nothing, unless both pastes show that offset.
    [[nodiscard]] std::optional<qint64> growth(std::optional<qint64> Offsets::*offset) const;
};

struct Member {
    QString id;
    QString instanceId{};
    QString clientId{};
    QString host{};
    /// A table had a column for instance ids, so an empty one means a dynamic member.
    bool showsInstanceId = false;
    /// What a classic group's coordinator put before the UUID of the id, or nothing.
    [[nodiscard]] QString stem() const;
};

/// Text that the paste does not give is empty.
struct Group {
    QString id;
    /// From the pasted command's --group, for output that does not name its group, or a placeholder.
    QString askedFor{};
    Place place{};
    QString state{};
    QString assignor{};
    std::optional<qint64> memberCount{};
    bool hasEpochs = false;
    bool share = false;
    std::vector<Partition> partitions{};
    std::vector<Member> members{};
    /// The table of members was pasted, which has the idle ones too.
    bool listsMembers = false;
    /// It was read from its cluster, and not pasted.
    bool sampled = false;
    /// Some of its offsets are known from two moments.
    [[nodiscard]] bool isMeasurable() const {
        return std::ranges::any_of(partitions,
                                   [](const Partition& each) { return each.earlier.has_value(); });
    }
    [[nodiscard]] bool isEmpty() const { return state == "Empty" || state == "Dead" || memberCount == 0; }
};

struct Value {
    QString text;
    Place place{};
};

enum class Library { Unknown, Java, Librdkafka };

/// One consumer's config: group.id and the settings that the model obeys, and so never a secret.
struct Config {
    std::map<QString, Value> settings{};
    /// The keys that a person set, even to what the lab cannot use. A dump lists defaults too, so has none.
    std::map<QString, Place> written{};
    /// The keys whose placeholders have no value.
    std::map<QString, Place> unfilled{};
    Library library = Library::Unknown;
    /// One that the lab does not model, as its source code shows.
    QString otherClient{};
    /// group.instance.id is set, even if to a placeholder without a value.
    bool isStatic = false;
    bool isSpring = false;
    /// A consumer's startup log shows that it runs in Spring.
    bool seenInLog = false;
    [[nodiscard]] bool runsInSpring() const { return isSpring || seenInLog; }
    /// Of Spring's listener container.
    int concurrency = 1;
    /// The lab's `app` settings that Spring's keys stand for.
    std::map<QString, Value> listener{};
    [[nodiscard]] QString ackMode() const {
        return listener.contains("ack-mode") ? listener.at("ack-mode").text : QString();
    }
    [[nodiscard]] QString value(const QString& key) const;
    [[nodiscard]] Place place() const { return settings.empty() ? Place{} : settings.begin()->second.place; }
};

/// A setting that no consumer's config holds, such as how Kubernetes runs the group.
struct Amendment {
    whatif::Change change;
    Place place{};
    /// It is a count of processes, which the members of a described group outrank.
    bool yields = false;
};

struct Reading {
    std::vector<Group> groups;
    /// One for each group.id.
    std::vector<Config> configs;
    /// In order, for the first group.
    std::vector<Amendment> changes;
    Notes notes;
    /// Those that Spring's documents are for, and whether each is active.
    std::map<QString, bool> profiles;
    /// Of the last input that was looked at.
    InputKind kind = InputKind::Unknown;
    /// With an error, the rest is incomplete.
    std::optional<Note> error;
};

/// Later inputs count as later in time. `profiles` replaces Spring's spring.profiles.active.
/// `watched` comes first among the groups.
Reading read(const std::vector<Input>& inputs, const QStringList& profiles = {},
             const std::optional<Group>& watched = {});

/// What an input is meant to be, even if it has a mistake in it.
inline InputKind kindOf(const Input& input) {
    return read({input}).kind;
}
/// Without the blank lines at its end.
int lineCount(const Input& input);

QJsonObject toJson(const Reading& reading, const Notes& moreNotes = {});

} // namespace lab::paste
