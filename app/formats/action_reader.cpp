#include "app/formats/spec_reader.h"
#include "app/words/wording.h"
#include "model/core/scenario/fields.h"

namespace lab {

/// Fills in an action or a spec by its describe().
class SpecReader::Filler {
public:
    Filler(SpecReader& reader, const Field& owner) : m_reader(reader), m_owner(owner) {}

    template <class Spec>
    Spec filled(Spec spec, std::string otherKeys = {}) {
        Outline outline{.keys = std::move(otherKeys)};
        spec.describe(outline);
        m_owner.allowOnly(outline.keys);
        if constexpr (std::is_same_v<Spec, action::Set>)
            needEither("consumer", "group", tr("set takes either a consumer or a group"));
        if constexpr (std::is_same_v<Spec, action::Intercept>)
            needEither("request", "response",
                       tr("name either a request or a response, as in request: Heartbeat"));
        spec.describe(*this);
        return spec;
    }

    Filler& operator()(std::string_view /*verb*/) { return *this; }
    Filler& operator()(std::string_view key, auto& value) {
        read(m_owner.require(key), value);
        return *this;
    }
    Filler& operator()(std::string_view key, auto& value, const auto& /*byDefault*/) {
        return m_owner.find(key) ? (*this)(key, value) : *this;
    }
    template <class Value>
    Filler& operator()(std::string_view key, std::optional<Value>& value) {
        return m_owner.find(key) ? (*this)(key, value.emplace()) : *this;
    }
    Filler& part(std::string_view /*keys*/, auto& value, auto... more) {
        fill(value, more...);
        return *this;
    }

private:
    static void read(const Field& field, std::string& text) { text = field.text(); }
    static void read(const Field& field, int& number) { number = field.smallNumber(); }
    static void read(const Field& field, std::int64_t& number) { number = field.wholeNumber(); }
    static void read(const Field& field, Time& length) { length = field.duration(); }
    template <class Enum>
    static void read(const Field& field, Enum& value) {
        value = field.choice<Enum>();
    }
    void needEither(std::string_view one, std::string_view other, const QString& otherwise) const {
        if (m_owner.find(one).has_value() == m_owner.find(other).has_value())
            m_owner.refuse(otherwise);
    }

    void fill(Rate& rate) const { rate = m_owner.require("rate").millionths(); }
    void fill(Overrides& overrides) { overrides = m_reader.overrides(m_owner); }
    void fill(ConfigPatch& patch, ConfigScope scope) { patch = m_reader.patch(m_owner, "config", scope); }
    void fill(action::Process& process) const {
        const auto from = m_owner.find("from");
        process.fromCoordinator = from && from->oneOf("coordinator, everything") == "coordinator";
    }
    void fill(action::Intercept& intercept) {
        intercept.response = m_owner.find("response").has_value();
        (*this)(intercept.response ? "response" : "request", intercept.api);
    }
    void fill(TopicSpec& topic) {
        (*this)("partitions", topic.partitions, 1);
        const auto labels = m_owner.find("labels");
        for (const Field& label : labels ? labels->items() : std::vector<Field>{})
            topic.labels.push_back(label.text());
        const auto records = m_owner.find("records");
        for (const Field& count : records ? records->items() : std::vector<Field>{})
            topic.records.push_back(count.wholeNumber());
        if (records && records->is(YamlNode::Kind::List) && std::ssize(topic.records) != topic.partitions)
            m_owner.check(Problem{Problem::Kind::RecordsPerPartition, "records",
                                  std::to_string(topic.records.size()), std::to_string(topic.partitions)});
    }
    void fill(KeySpec& spec) const {
        const auto keys = m_owner.find("keys");
        if (keys && keys->is(YamlNode::Kind::Map)) {
            spec.mode = KeySpec::Mode::Weighted;
            for (const Field& entry : keys->entries())
                spec.weights.emplace_back(entry.key(), entry.millionths());
        } else if (const std::string word = keys ? text::lowered(keys->text()) : "even"; word == "none") {
            spec.mode = KeySpec::Mode::None;
        } else if (text::wholeNumber(word)) {
            spec = {KeySpec::Mode::Count, keys->smallNumber()};
        } else if (word != "even") {
            keys->refuse(tr("keys must be even, none, a count of keys, or a map of key to weight"));
        }
        if (const auto shares = m_owner.find("shares")) {
            if (keys)
                shares->refuse(tr("a producer takes either keys or shares, not both"));
            spec.mode = KeySpec::Mode::Shares;
            for (const Field& share : shares->items())
                spec.shares.push_back(share.millionths());
        }
    }
    void fill(action::ResetOffsets& reset) const {
        using To = action::ResetOffsets::To;
        const auto shift = m_owner.find("shift-by");
        if (shift && m_owner.find("to"))
            m_owner.refuse(tr("reset-offsets takes either to or shift-by"));
        const Field where = shift ? *shift : m_owner.require("to");
        const std::string word = text::lowered(where.text());
        reset.to = shift                ? To::Shift
                   : word == "earliest" ? To::Earliest
                   : word == "latest"   ? To::Latest
                                        : To::Offset;
        if (reset.to == To::Offset && text::wholeNumber(word).value_or(-1) < 0)
            where.refuse(
                tr("to must be earliest, latest or an offset, not '%1'").arg(Wording::excerpt(where.text())));
        if (shift || reset.to == To::Offset)
            reset.offset = where.wholeNumber();
        if (m_owner.find("partitions") || m_owner.find("topic"))
            reset.topic = m_owner.require("topic").text();
        fill(reset.partitions);
    }
    void fill(std::vector<int>& partitions) const {
        const auto given = m_owner.find("partitions");
        for (const Field& item : given ? given->items() : std::vector<Field>{})
            partitions.push_back(item.smallNumber());
    }

    SpecReader& m_reader;
    const Field& m_owner;
};

ClusterSpec SpecReader::cluster(const Field& field) {
    return Filler(*this, field).filled(ClusterSpec{});
}

TopicSpec SpecReader::topic(const Field& field) {
    return Filler(*this, field).filled(TopicSpec{});
}

ProducerSpec SpecReader::producer(const Field& field) {
    return Filler(*this, field).filled(ProducerSpec{});
}

TimedAction SpecReader::timedAction(const Field& field) {
    if (!field.is(YamlNode::Kind::Map))
        field.refuse(tr("a timeline entry looks like {at: 30s, do: kill, consumer: c1}"));
    static const std::vector<std::string> verbs = text::list(allVerbs());
    const Field given = field.require("do");
    const std::string verb = text::lowered(given.text());
    const auto known = std::ranges::find(verbs, verb);
    if (known == verbs.end()) {
        const std::string nearest = text::nearest(verb, verbs);
        given.refuse(
            nearest.empty()
                ? Wording::problem({Problem::Kind::NotAChoice, "do", verb, allVerbs()})
                : tr("unknown action '%1'; did you mean '%2'?").arg(Wording::excerpt(verb), qs(nearest)));
    }
    const auto fill = [&](const auto& blank) -> Action {
        return Filler(*this, field).filled(blank, "at, do");
    };
    Action action = std::visit(fill, blankActions()[known - verbs.begin()]);
    return {field.require("at").duration(), std::move(action)};
}

} // namespace lab
