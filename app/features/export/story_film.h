#pragma once

#include "app/features/export/gif_writer.h"
#include "app/services/pictures/export_work.h"
#include "app/services/pictures/exporter.h"
#include "app/session/story_pace.h"

namespace lab {

/// A stretch of the stage as an animated GIF. It plays the stretch three times: to plan the frames, to choose
/// the palette, and to film. No clock is read, so the same scenario gives the same file.
class StoryFilm : public ExportWork {
    Q_DECLARE_TR_FUNCTIONS(StoryFilm)

public:
    static constexpr std::size_t mostFrames = 900;
    static constexpr Time longest = 30min;

    StoryFilm(Exporter& exporter, const Shot& shot);
    std::optional<QByteArray> proceed() override;
    [[nodiscard]] double progress() const override;

private:
    struct Frame {
        Moment moment;
        int centiseconds = 0;
        /// No message is under way, and no caption is being read.
        bool quiet = false;
    };

    void rewind();
    void planFrame();
    void thinQuietFrames();
    void playTo(Moment moment);
    [[nodiscard]] QList<QColor> themeColors() const;

    Exporter& m_exporter;
    LabSession& m_session;
    Shot m_shot;
    StoryPace m_pace;
    std::vector<Frame> m_frames;
    bool m_planned = false;
    std::size_t m_next = 0;
    GifPalette m_palette;
    std::unique_ptr<GifWriter> m_writer;
};

} // namespace lab
