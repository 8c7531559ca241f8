pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// The sandbox's run, the open lesson or a comparison, for a room. It is laid out for 1280×720, and enlarged from there.
Item {
    id: root

    required property Lab sandbox
    required property Course course
    required property Lecture lecture
    required property Bookmarks bookmarks
    required property bool lesson
    // Shown in place of the sandbox, if there is one.
    required property Comparison variants
    readonly property LessonPage page: course.page
    readonly property Lab lab: lesson ? course.player.lab : sandbox
    readonly property Comparison comparison: lesson ? (page.compares ? course.player.comparison : null) : variants
    readonly property bool compares: comparison !== null
    readonly property bool playing: comparison ? comparison.playing : lab.playback.playing
    // The clicker was used last, and not the mouse.
    property bool resting: true
    property bool blank
    // The run was playing when the screen was blanked.
    property bool resumes
    // The arrows then go from event to event, as in the sandbox.
    readonly property bool pausedInRun: lesson && page.running && !playing
    // The clicker paused it, and so will play it again.
    property bool held
    // A notice lies where the title is.
    property bool covered
    property Comparison lastVariants: null
    // Zoom on a comparison enlarges its stages, and then its results.
    property int half: ComparisonView.Half.Both
    property Desk sandboxDesk: null
    property Desk lessonDesk: null
    readonly property Desk desk: lesson ? lessonDesk : variants || carded ? null : sandboxDesk
    // A card of a playlist stands in place of any run.
    readonly property bool carded: lecture.running && !lesson
    // The room's suggestion is being tried, and the clicker stays within that.
    property bool trying
    // In a step that asks for settings, it is tried with those.
    readonly property bool hasLevers: lesson && page.levers.count > 0
    readonly property bool wanders: trying && !hasLevers
    property SpeakerWindow speaker: null
    readonly property int step: lesson ? page.step : -1

    signal exitRequested
    signal notice(string text)

    objectName: "presenter"

    Component.onCompleted: {
        begin();
        offerNotes();
    }
    onBlankChanged: {
        const play = !blank && resumes;
        resumes = blank && playing;
        if (blank || play)
            setPlaying(play);
    }
    onStepChanged: {
        lens.clear();
        trying = false;
    }
    onLessonChanged: begin()
    onVariantsChanged: begin()
    onVisibleChanged: begin()

    Binding {
        property: "quiet"
        target: Theme
        value: root.visible && root.resting
    }
    Binding {
        property: "presenting"
        target: root.course.player
        value: root.visible
    }
    Connections {
        function onMoved(): void {
            root.begin();
        }
        function onRunningChanged(): void {
            root.offerNotes();
        }

        target: root.lecture
    }
    Component {
        id: speakerWindow

        SpeakerWindow {
            lecture: root.lecture
            transientParent: root.Window.window

            onVisibleChanged: root.Window.window?.requestActivate()
        }
    }
    HoverHandler {
        // It also reports a pointer that rests while the frames go by, or while the window fills the screen.
        property point last
        property size lastSize

        onPointChanged: {
            const size = Qt.size(root.width, root.height);
            if (point.position !== last && size === lastSize) {
                awake.restart();
                root.resting = false;
            }
            last = point.position;
            lastSize = size;
        }
    }
    Timer {
        id: awake

        interval: 3000
    }
    Zoom {
        id: screen

        height: Math.floor(root.height / scale)
        scale: Math.max(1, Math.floor(4 * Math.min(root.width / 1280, root.height / 720)) / 4)
        width: Math.floor(root.width / scale)

        // It comes first, so that Tab does.
        PresenterBar {
            id: bar

            awake: awake.running
            bookmarks: root.bookmarks
            clock: root.carded ? "" : root.comparison?.clock ?? root.lab.session.clock
            compares: root.variants !== null
            lens: lens
            hasNotes: root.lecture.running && !Preferences.inBrowser
            lesson: root.lesson || root.compares || root.carded
            subject: root.compares ? null : root.desk?.subject ?? null
            playing: root.playing
            tryText: root.compares || root.carded ? "" : !root.trying ? qsTr("Try it") : root.lesson ? qsTr("Back to the lesson") : qsTr("Close the settings")
            trying: root.trying
            title: root.covered ? "" : root.carded ? root.lecture.view.title : root.lesson ? (root.lecture.running ? root.lecture.speaker.step : qsTr("%1 of %2").arg(root.page.step + 1).arg(root.page.steps)) + " · " + root.page.title : root.sandbox.session.title
            width: screen.width - 2 * x
            x: Theme.margin
            y: screen.height - height

            onBackRequested: root.back()
            onExitRequested: root.exitRequested()
            onForwardRequested: root.forward()
            onPlayToggled: root.togglePlay()
            onHalfRequested: root.nextHalf()
            onNotesToggled: root.toggleNotes()
            onTryToggled: root.toggleTrying()
        }
        Lens {
            id: lens

            height: (board.visible ? board.y : caption.visible ? caption.y : bar.y) - 2
            session: root.lab.session
            stage: root.desk?.stage ?? null
            width: screen.width

            onPartChanged: root.resting = true

            Once {
                wanted: root.visible && !root.lesson && !root.variants && !root.carded

                Desk {
                    id: plain

                    property int needed

                    anchors.fill: parent
                    lab: root.sandbox
                    presenting: true
                    sandboxShown: false
                    shownParts: ["groups", "controls", "offsets", "brokers", "coordinator", "rings", "static", "protocol", root.trying ? "settings" : ""]
                    sparseSize: Qt.size(960 * Theme.growth, needed)
                    visible: !root.lesson && !root.compares && !root.carded

                    Component.onCompleted: {
                        root.sandboxDesk = plain;
                        measure();
                    }
                    onNotice: text => root.notice(text)
                    onVisibleChanged: measure()

                    Connections {
                        function onPublished(): void {
                            plain.measure();
                        }

                        enabled: plain.visible
                        target: root.sandbox.session
                    }

                    function measure(): void {
                        needed = Staging.heightNeeded(lab.session);
                    }
                }
            }
            When {
                active: root.lastVariants !== null

                Zoom {
                    height: Math.floor(lens.height / scale)
                    scale: root.half === ComparisonView.Half.Both ? 1 : root.half === ComparisonView.Half.Stages && compared.count <= 2 ? 1.5 : 1.25
                    visible: !root.lesson && root.compares
                    width: Math.floor(lens.width / scale)

                    ComparisonView {
                        id: compared

                        anchors.fill: parent
                        anchors.margins: Theme.gap
                        comparison: root.lastVariants
                        half: root.half
                        takesKeys: false
                    }
                }
            }
            Once {
                wanted: root.visible && root.lesson

                LessonStage {
                    anchors.fill: parent
                    page: root.page
                    player: root.course.player
                    presenting: true
                    spotlit: !root.trying && !lens.lit && !lens.magnified
                    trying: root.wanders
                    visible: root.lesson

                    Component.onCompleted: root.lessonDesk = desk
                    onNotice: text => root.notice(text)
                }
            }
        }
        RoomCaption {
            id: caption

            playback: root.lab.playback
            visible: !board.visible && !root.compares && !root.carded
            width: bar.width
            x: bar.x
            y: timeline.y - height
        }
        Board {
            id: board

            // While the run moves, its captions do the talking.
            readonly property bool narrated: !root.compares && !root.page.secretive && Array.from(root.page.parts).includes("captions") && (root.page.running || root.lab.playback.playing)

            height: Math.min(implicitHeight, screen.height * 0.56)
            page: root.page
            player: root.course.player
            trying: root.trying
            visible: root.lesson && !narrated && !root.wanders
            width: bar.width
            x: bar.x
            y: timeline.y - height
        }
        RoomCard {
            height: bar.y - y
            lecture: root.lecture
            visible: root.carded
            width: bar.width
            x: bar.x
            y: Theme.margin
        }
        // Challenges are investigated with it.
        Scrubber {
            id: timeline

            height: visible ? implicitHeight : 0
            playback: root.lab.playback
            visible: root.lesson && !root.compares && (root.page.challenge || Array.from(root.page.spots).includes("timeline"))
            width: bar.width
            x: bar.x
            y: bar.y - height
        }
    }
    Rectangle {
        anchors.fill: parent
        // Not a colour of the theme: a projector should give no light.
        color: "black"
        objectName: "presenter/blank"
        visible: root.blank

        MouseArea {
            anchors.fill: parent
            cursorShape: Qt.BlankCursor
            hoverEnabled: true

            onClicked: root.blank = false
        }
    }
    PresenterKeys {
        blank: root.blank || root.carded
        focusElsewhere: root.speaker?.active ?? false
        lab: root.compares ? null : root.lab
        lens: lens
        subject: root.compares ? null : root.desk?.subject ?? null
        pointing: awake.running
        votes: root.lesson && root.page.canAnswer && !root.trying

        onBackRequested: root.back()
        onBlankToggled: root.blank = !root.blank
        onEscaped: root.stepOut()
        onForwardRequested: root.forward()
        onNextRequested: root.next()
        onNotesToggled: root.toggleNotes()
        onPlayToggled: root.togglePlay()
        onPreviousRequested: root.previous()
        onTryToggled: root.toggleTrying()
        onVoted: index => root.vote(index)
        onZoomRequested: root.variants ? root.nextHalf() : lens.toggle(Lens.Magnifier, pointing)
    }

    function vote(answer: int): void {
        course.player.answer(answer);
        if (page.running && page.stepwise)
            lab.playback.step();
    }

    function begin(): void {
        resumes = false;
        blank = false;
        trying = false;
        if (sandboxDesk)
            sandboxDesk.sandboxShown = false;
        lens.clear();
        resting = true;
        half = ComparisonView.Half.Both;
        lastVariants = visible && variants ? variants : lastVariants;
    }

    function toggleTrying(): void {
        if (compares || carded)
            return;
        setPlaying(false);
        trying = !trying;
        desk.sandboxShown = wanders;
        root.forceActiveFocus();
        if (lesson && trying)
            course.player.leaveScript();
        else if (hasLevers && !page.done)
            course.player.goTo(page.step);
        else if (lesson)
            course.player.rejoin();
    }

    // With one screen, the notes would cover the stage, so they wait to be asked for.
    function offerNotes(): void {
        if (lecture.running && !Preferences.inBrowser)
            speaker = speaker ?? speakerWindow.createObject(root) as SpeakerWindow;
        if (speaker)
            speaker.visible = lecture.running && speaker.placeBeside(root.Screen.name);
    }

    function toggleNotes(): void {
        if (speaker && lecture.running)
            speaker.visible = !speaker.visible;
    }

    // On a blank screen a key only brings the picture back, so that nothing passes unseen.
    function wake(): bool {
        const wasBlank = blank;
        blank = false;
        resting = true;
        return wasBlank;
    }

    // It never skips a run. One about single events moves by one, and one about time passing pauses and plays.
    function forward(): void {
        if (wanders && !blank) {
            lab.playback.step();
        } else if (blank || !lesson || !page.running) {
            const begins = !blank && lesson && !page.done;
            next();
            if (begins && page.running && page.stepwise)
                lab.playback.step();
        } else if (!page.stepwise && (playing || held)) {
            const hold = playing;
            setPlaying(!hold);
            held = hold;
        } else if (compares) {
            comparison.step();
        } else {
            lab.playback.step();
        }
    }

    function back(): void {
        if (wanders && !blank)
            lab.playback.stepBack();
        else if (blank || !pausedInRun || course.player.atBeginning())
            previous();
        else if (compares)
            comparison.stepBack();
        else
            lab.playback.stepBack();
    }

    function next(): void {
        if (wake())
            return;
        if (variants)
            variants.step();
        else if (carded)
            leave();
        else if (trying && !page.running && lesson)
            hasLevers && !page.done ? course.player.run() : toggleTrying();
        else if (!lesson)
            lab.playback.step();
        else if (page.canAnswer || (page.hasGoal || page.exercise !== "" && !page.proceedInvites) && !page.running && !page.done)
            course.player.reveal();
        // One click too many must not show the room the course map.
        else if ((page.step + 1 === page.steps || lecture.atItemsEnd()) && !course.player.justEnded() && (page.done || page.kind === ""))
            leave();
        else
            course.player.proceed();
    }

    function leave(): void {
        if (!lecture.next())
            notice(qsTr("That was the last step. Esc leaves."));
    }

    function previous(): void {
        if (wake())
            return;
        if (lecture.atItemsBeginning())
            lecture.previous();
        else if (lesson)
            course.player.back();
        else if (variants)
            variants.stepBack();
        else
            lab.playback.stepBack();
    }

    function togglePlay(): void {
        if (!wake() && !carded)
            setPlaying(!playing);
    }

    function setPlaying(play: bool): void {
        held = false;
        if (compares)
            comparison.playing = play;
        else
            lab.playback.playing = play;
    }

    function nextHalf(): void {
        half = (half + 1) % 3;
    }

    function stepOut(): void {
        if (wake() || lens.stepOut())
            return;
        if (trying)
            toggleTrying();
        else if (half === ComparisonView.Half.Both)
            exitRequested();
        half = ComparisonView.Half.Both;
    }
}
