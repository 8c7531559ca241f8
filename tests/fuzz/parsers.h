#pragma once

class QByteArray;

/// Each feeds any bytes to a parser, and uses what it accepts. A refusal is a good outcome. A finding is a
/// crash, a hang or an exception.
namespace lab::fuzz {

void scenario(const QByteArray& bytes);
void lesson(const QByteArray& bytes);
void homework(const QByteArray& bytes);
void playlist(const QByteArray& bytes);
void paste(const QByteArray& bytes);
void log(const QByteArray& bytes);
void console(const QByteArray& bytes);

} // namespace lab::fuzz
