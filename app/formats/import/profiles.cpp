#include "app/formats/import/profiles.h"

#include "app/formats/import/placeholders.h"

#include <QRegularExpression>

#include <algorithm>

namespace lab::paste {
namespace {

const Entry* lastEntry(const Document& document, const QString& key) {
    const auto found = std::find_if(document.rbegin(), document.rend(),
                                    [&](const Entry& entry) { return relaxed(entry.key) == relaxed(key); });
    return found == document.rend() ? nullptr : &*found;
}

const Entry* profileCondition(const Document& document) {
    const Entry* condition = lastEntry(document, "spring.config.activate.on-profile");
    return condition ? condition : lastEntry(document, "spring.profiles");
}

Place firstPlace(const std::vector<Document>& documents) {
    const auto first = std::ranges::find_if_not(documents, &Document::empty);
    return first == documents.end() ? Place{} : first->front().place;
}

} // namespace

QString Profiles::of(const QString& file) {
    static const QRegularExpression named(
        R"((?:^|[/\\ ])application-([\w-]+(?:\.(?!properties|ya?ml|txt)[\w-]+)*)[^/\\]*$)");
    return named.match(file).captured(1);
}

bool Profiles::matches(const Entry& condition, const QStringList& profiles) {
    static const QRegularExpression either("[,|]");
    if (condition.value.contains(u'('))
        refuse(condition.place,
               tr("a profile expression with brackets is not read; paste only the documents that apply"));
    return std::ranges::any_of(condition.value.split(either), [&](const QString& all) {
        return std::ranges::all_of(all.split(u'&'), [&](QString term) {
            const bool negated = term.trimmed().startsWith(u'!');
            return profiles.contains(term.remove(u'!').trimmed()) != negated;
        });
    });
}

QStringList Profiles::active(const Files& files, QStringList chosen, Reading& reading) {
    Document common;
    for (const QString& always : {QString(), environment})
        for (const Document& document : files.contains(always) ? files.at(always) : std::vector<Document>())
            if (!profileCondition(document))
                common.insert(common.end(), document.begin(), document.end());
    const Placeholders placeholders(common);
    const auto listed = [&](const QString& key) {
        const Entry* entry = lastEntry(common, key);
        return placeholders.resolve(entry ? entry->value : QString())
            .value_or("")
            .remove(u' ')
            .split(u',', Qt::SkipEmptyParts);
    };
    const auto expanded = [&](const QStringList& profiles) {
        QStringList all;
        for (const QString& profile : listed("spring.profiles.include") + profiles)
            all << profile << listed("spring.profiles.group." + profile);
        all.removeDuplicates();
        return all;
    };
    if (const Entry* entry = lastEntry(common, "spring.profiles.active");
        chosen.empty() && entry && placeholders.takesDefault(entry->value))
        reading.notes.push_back(Placeholders::noteOfDefault("spring.profiles.active", entry->place));
    for (const QString key : {"spring.profiles.active", "spring.profiles.default"})
        if (chosen.empty())
            chosen = listed(key);
    if (!chosen.empty())
        return expanded(chosen);
    if (const Entry* entry = lastEntry(common, "spring.profiles.active"); entry && !entry->value.isEmpty())
        reading.notes.push_back(Placeholders::noteOfUnfilled("spring.profiles.active", entry->place));

    // The profile is often set where the app is started, and then its file is the only hint.
    QStringList anyway = expanded({"default"});
    for (const auto& [profile, documents] : files)
        if (!profile.isEmpty() && profile != environment && !anyway.contains(profile))
            chosen << profile;
    if (chosen.empty())
        return anyway;
    const Place place = firstPlace(files.at(chosen.first()));
    if (chosen.size() > 1) {
        for (const QString& profile : chosen)
            reading.profiles[profile] = false;
        refuse(place,
               tr("there are files for the profiles %1; choose the active ones").arg(chosen.join(", ")));
    }
    reading.notes.assume(tr("the profile '%1' is active, as its file is given").arg(chosen.first()), place);
    return expanded(chosen);
}

Document Profiles::activeEntries(const Files& files, QStringList chosen, Reading& reading) {
    const QStringList profiles = active(files, std::move(chosen), reading);
    for (const auto& [profile, documents] : files) {
        if (profile.isEmpty() || profile == environment)
            continue;
        reading.profiles[profile] = profiles.contains(profile);
        if (!profiles.contains(profile))
            reading.notes.ignore(tr("the file for '%1', a profile that is not active").arg(profile),
                                 firstPlace(documents));
    }
    Document entries;
    // A profile's file outranks application.yml, and a later profile an earlier one.
    for (const QString& profile : QStringList{QString()} + profiles + QStringList{environment}) {
        if (!files.contains(profile))
            continue;
        for (const Document& document : files.at(profile)) {
            const Entry* condition = profileCondition(document);
            static const QRegularExpression operators(R"([\s,|&!()]+)");
            for (const QString& name :
                 (condition ? condition->value : QString()).split(operators, Qt::SkipEmptyParts))
                reading.profiles[name] = profiles.contains(name);
            if (!condition || matches(*condition, profiles))
                entries.insert(entries.end(), document.begin(), document.end());
            else
                reading.notes.ignore(
                    tr("the document for '%1', a profile that is not active").arg(condition->value),
                    condition->place);
        }
    }
    for (const QString& profile : profiles)
        if (profile != "default" && !reading.profiles.contains(profile))
            reading.notes.assume(
                tr("the active profile '%1' changes nothing, as no file or document for it is given")
                    .arg(profile));
    return entries;
}

} // namespace lab::paste
