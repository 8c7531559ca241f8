#include "app/formats/parted_secret.h"

#include "app/words/secrets.h"
#include "app/words/wording.h"

#include <QRegularExpression>

#include <algorithm>

namespace lab::secrets {
namespace {

bool endsInASecret(const YamlNode::Entry& entry) {
    const YamlNode* value = entry.value.get();
    while (!value->items.empty())
        value = value->items.back().get();
    const QString text = qs(value->text);
    return isNamed(entry.key) || cutOff(text) != text ||
           (!value->entries.empty() && endsInASecret(value->entries.back()));
}

/// A setting that is only misspelt has a name of words, and a value.
bool looksLikeASetting(const YamlNode::Entry& entry) {
    static const QRegularExpression words(R"(\A[A-Za-z][a-z]*+([._-][a-z]++)*+\z)");
    return entry.value->kind != YamlNode::Kind::Null && words.match(qs(entry.key)).hasMatch();
}

} // namespace

bool mayContinue(const std::vector<YamlNode::Entry>& entries, std::string_view key) {
    auto entry = std::ranges::find(entries, key, &YamlNode::Entry::key);
    while (entry != entries.end() && entry != entries.begin() && !looksLikeASetting(*entry))
        if (endsInASecret(*--entry))
            return true;
    return false;
}

QString partedSecret() {
    return QCoreApplication::translate("Secrets", "this looks like a part of a secret, so it "
                                                  "is not shown; put the whole value in single quotes");
}

} // namespace lab::secrets
