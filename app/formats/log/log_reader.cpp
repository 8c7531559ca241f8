#include "app/formats/log/log_reader.h"

#include "app/formats/input_file.h"
#include "app/formats/log/line_reader.h"

#include <QBuffer>
#include <QFileInfo>
#include <QTextStream>

#include <set>

namespace lab::logs {
namespace {

/// In letters. The rest of a longer line is passed over.
constexpr qsizetype blockSize = qsizetype{128} * 1024;
/// In bytes, roughly.
constexpr std::size_t mostKept = std::size_t{48} * 1024 * 1024;

std::size_t sizeOf(const incident::Fact& fact) {
    std::size_t size = sizeof fact + fact.quote.size() + fact.source.size() + fact.client.size() +
                       fact.group.size() + fact.memberId.size();
    for (const NamedPartition& each : fact.partitions)
        size += sizeof each + each.topic.size();
    return size;
}

/// Keeps the facts within their memory. The groups with the most lose the first half of what a file says
/// of them, so that what is left has no holes.
class Store {
public:
    void settle() {
        for (; m_counted < facts.size(); ++m_counted)
            m_size += sizeOf(facts[m_counted]);
        while (m_size > mostKept)
            halve();
    }

    incident::Facts facts;
    std::set<std::string> shortened;

private:
    void halve() {
        std::map<std::pair<int, std::string>, std::size_t> sizes;
        for (const incident::Fact& fact : facts)
            sizes[{fact.file, fact.group}] += sizeOf(fact);
        const std::size_t average = m_size / sizes.size();
        for (auto& [part, size] : sizes)
            size = size >= average ? size / 2 : 0;
        std::erase_if(facts, [&](const incident::Fact& fact) {
            std::size_t& excess = sizes[{fact.file, fact.group}];
            if (excess == 0)
                return false;
            excess -= std::min(excess, sizeOf(fact));
            if (shortened.size() < 1000)
                shortened.insert(fact.group);
            return true;
        });
        m_size = 0;
        for (const incident::Fact& fact : facts)
            m_size += sizeOf(fact);
        m_counted = facts.size();
    }

    std::size_t m_size = 0;
    std::size_t m_counted = 0;
};

/// Hands on whole lines, a block at a time.
class Blocks {
public:
    explicit Blocks(QIODevice& device) : m_stream(&device) {}

    /// Null at the end.
    QString next() {
        QString block = m_stream.read(blockSize);
        letters += block.size();
        const qsizetype end = block.lastIndexOf(u'\n') + 1;
        if (block.isEmpty())
            return std::exchange(m_rest, {});
        if (end == 0) {
            m_rest += m_rest.size() < blockSize ? block : QString();
            return QLatin1String("");
        }
        QString rest = block.sliced(end);
        block.truncate(end);
        return std::exchange(m_rest, std::move(rest)) + block;
    }

    qint64 letters = 0;

private:
    QTextStream m_stream;
    QString m_rest;
};

/// A member without a pod's name is named after its file, so the folder counts only where it must.
QString writerFor(const Log& log, const std::vector<Log>& logs) {
    const auto nameOf = [](const Log& each) { return QFileInfo(each.path).completeBaseName(); };
    return std::ranges::count(logs, nameOf(log), nameOf) == 1 && nameOf(log).size() > 0 ? nameOf(log)
                                                                                        : log.path;
}

} // namespace

QString LogReader::tooLarge() {
    return tr("the log is over the limit of 1 GiB; cut out the hours around the trouble");
}

std::unique_ptr<QIODevice> LogReader::open(const Log& log) {
    std::unique_ptr<QIODevice> device;
    if (log.text) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(*log.text);
        buffer->open(QIODevice::ReadOnly);
        device = std::move(buffer);
    } else if (auto input = std::make_unique<QFile>();
               log.path == "-" && input->open(stdin, QIODevice::ReadOnly)) {
        device = std::move(input);
    } else {
        device = InputFile::open(log.path);
    }
    if (device->size() > largestLog)
        throw Diagnostic{0, tooLarge()};
    for (const char* magic : {"\x1f\x8b", "PK\x03\x04", "\x28\xb5\x2f\xfd", "\3757zXZ", "BZh9"})
        if (device->peek(5).startsWith(magic))
            throw Diagnostic{0, tr("this file is compressed; unpack it first")};
    return device;
}

whatif::Task<Reading> LogReader::read(std::vector<Log> logs) {
    Reading reading;
    Store store;
    std::optional<Time> zone;
    qint64 total = 1;
    qint64 done = 0;
    for (const Log& log : logs)
        total += log.text ? log.text->size() : QFileInfo(log.path).size();
    try {
        for (const Log& log : logs) {
            reading.files << log.path;
            const std::unique_ptr<QIODevice> device = open(log);
            LineReader lines(static_cast<int>(reading.files.size()) - 1, writerFor(log, logs), store.facts);
            Blocks blocks(*device);
            for (QString block = blocks.next(); !block.isNull(); block = blocks.next()) {
                if (blocks.letters > largestLog)
                    throw Diagnostic{0, tooLarge()};
                removeColours(block);
                lines.read(block);
                store.settle();
                co_yield allRead* std::min(done + device->pos(), total) / total;
            }
            done += device->pos();
            zone = zone ? zone : lines.zone();
        }
    } catch (const Diagnostic& error) {
        reading.error = error.toString(reading.files.last());
        co_return reading;
    }
    if (store.facts.empty())
        reading.error =
            tr("No line here is about a consumer group. Bring a consumer's or a broker's log at the "
               "level INFO, or librdkafka's with debug=cgrp.");
    reading.zone = zone.value_or(0s);
    reading.incidents = incident::explain(std::move(store.facts));
    for (const std::string& group : store.shortened)
        reading.shortened << QString::fromStdString(group);
    co_return reading;
}

} // namespace lab::logs
